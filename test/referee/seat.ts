import * as v from "valibot";
import {
  diff,
  INPUT,
  lastTurnEnded,
  Referee,
  workingCopy,
  type Answer,
  type Command,
  type Fight,
  type Ruleset,
  type User,
} from "../../module/core";
import { gm, HERE, MemoryPlatform, World } from "./memory";

export const GM = gm();

/** A world and its referee, with inputs passed as the socket passes them. */
export class Seat {
  readonly world: World;
  platform!: MemoryPlatform;
  referee!: Referee;
  private serial = 0;

  constructor(
    readonly ruleset: Ruleset,
    opening: Fight,
    seed = 1,
  ) {
    this.world = new World(ruleset, opening, seed);
    this.reload();
  }

  /** A new referee, who remembers nothing. */
  reload(user = GM) {
    if (this.platform) this.platform.alive = false;
    this.platform = new MemoryPlatform(this.world, user);
    this.referee = new Referee(this.platform);
  }

  get fight() {
    return this.world.fight;
  }

  character(id: string) {
    return this.fight.cast.get(id)!;
  }

  state(id: string) {
    return this.character(id).state as Record<string, never>;
  }

  card(id: string) {
    return this.world.card(id)!;
  }

  /** Gives a function that lists what has changed since. */
  mark() {
    const before = workingCopy(this.fight);
    return () => diff(before, this.fight);
  }

  declaration(command: Partial<Command> | object, more: object = {}) {
    const card = String(++this.serial).padStart(16, "c");
    return { kind: "declare", card, ruleset: this.ruleset.id, venue: HERE, mode: "public", command, dice: [], ...more };
  }

  submit(input: object, user: User = GM) {
    return this.referee.submit(v.parse(INPUT, JSON.parse(JSON.stringify(input))), user);
  }

  /** `faces` are the next dice that the referee rolls. */
  async declare(command: object, faces: number[] = [], user: User = GM, more: object = {}) {
    this.world.loaded.push(...faces);
    const input = this.declaration(command, more);
    const verdict = await this.submit(input, user);
    return { id: input.card, refused: verdict.refusal?.key };
  }

  on(id: string, input: object, user: User = GM) {
    return this.submit({ card: id, revision: this.card(id).revision, ...input }, user);
  }

  answer(id: string, answer: Answer, user: User = GM, offer?: number) {
    return this.on(id, { kind: "answer", answer, offer, dice: [] }, user);
  }

  undo(id: string, more: object = {}, user: User = GM) {
    return this.on(id, { kind: "undo", ...more }, user);
  }

  spare(id: string, victim: string, spared = true, more: object = {}) {
    return this.on(id, { kind: "spare", victim, spared, ...more });
  }

  amend(id: string, command: object, more: object = {}) {
    return this.on(id, { kind: "amend", command, ...more });
  }

  lastTurn(beforeRound?: number) {
    return lastTurnEnded(HERE.combat!, this.world.cards(), this.fight.combatants, beforeRound);
  }

  /** Previous turn. */
  back(more: object = {}) {
    return this.undo(this.lastTurn()!.id, more);
  }
}
