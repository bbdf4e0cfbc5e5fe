import { findManoeuvre, refuse, Refusal, say, who } from "../kernel";
import { neededFor, type Card } from "./card";
import { abandonWriting, finishWriting, store } from "./commit";
import type { Input, InputOf } from "./input";
import { mayAnswer, mayGive, mayUndo } from "./permissions";
import type { Platform, User, Verdict } from "./ports";
import { settle } from "./settle";
import { answeredTake, checkRevisable, firstTake, questionFor, rulesetNamed, situationOf, turnOf } from "./takes";
import { undo } from "./undo";
import { vetted } from "./vet";

/** Takes inputs one at a time. It never waits on a person, and keeps nothing that a reload would lose. */
export class Referee {
  private queue: Promise<unknown> = Promise.resolve();
  private jobs = 0;

  constructor(private readonly platform: Platform) {}

  /** Rejects only if the platform fails; what was saved by then is finished before the next input. */
  submit(input: Input, user: User): Promise<Verdict> {
    return this.between(async () => {
      await this.finishInterrupted();
      try {
        return (await this.take(input, user)) ?? {};
      } catch (thrown) {
        if (thrown instanceof Refusal) return { refusal: thrown.reason };
        throw thrown;
      }
    });
  }

  /** For a referee who has just taken over. */
  recover(): Promise<void> {
    return this.between(() => this.finishInterrupted());
  }

  /** Whether the world may be in the middle of an action's writes. */
  get busy(): boolean {
    return this.jobs > 0;
  }

  /** Runs a job in the queue, so that it never sees an action half written. */
  between<T>(job: () => Promise<T>): Promise<T> {
    this.jobs += 1;
    const result = this.queue.then(job).finally(() => (this.jobs -= 1));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async finishInterrupted(): Promise<void> {
    for (const card of this.platform.cards()) {
      // A card that is stuck says so and waits for the GM, and play goes on.
      if (card.writing && !card.problem) await finishWriting(this.platform, card).catch(() => undefined);
    }
  }

  private async take(input: Input, user: User): Promise<Verdict | undefined> {
    const card = this.platform.card(input.card);
    if (input.kind === "declare") {
      if (!card) await this.declare(input, user);
      return undefined;
    }
    if (!card) refuse("FIGHT.refusal.noCard");
    if (card.revision !== input.revision) return undefined;
    if (card.writing) {
      await this.unstick(card, input, user);
      return undefined;
    }
    if (input.kind === "answer") {
      await this.answer(card, input, user);
      return undefined;
    }
    const ownersRight =
      input.kind === "cancel" || (input.kind === "undo" && !input.conflicts && input.only === undefined);
    if (!(ownersRight ? mayUndo(user, card) : user.gm)) refuse("FIGHT.refusal.notYours");
    if (input.kind === "undo") return undo(this.platform, card, input);
    if (input.kind === "cancel") await this.cancel(card);
    else await this.rerun(card, input, user);
    return undefined;
  }

  private async unstick(card: Card, { kind }: Input, user: User): Promise<void> {
    if (!user.gm || (kind !== "resume" && kind !== "cancel")) refuse("FIGHT.refusal.halfWritten");
    await (kind === "resume" ? finishWriting(this.platform, card, true) : abandonWriting(this.platform, card));
  }

  private async declare(input: InputOf<"declare">, user: User): Promise<void> {
    const ruleset = await rulesetNamed(this.platform, input.ruleset);
    if (!mayGive(user, ruleset, input.command)) refuse("FIGHT.refusal.notYours");
    const { card: id, venue, mode, command, dice } = user.gm ? input : vetted(this.platform, ruleset, input, user);
    // One open action for each character. Bookkeeping, and what the GM does, is held up only by its like.
    const independent = command.by === undefined || findManoeuvre(ruleset, command.do)?.quiet;
    const open = this.platform.cards().find(({ status, command: other }) => {
      return status === "waiting" && other.by === command.by && (!independent || other.do === command.do);
    });
    if (open?.question) refuse("FIGHT.refusal.busy", { action: open.title, who: who(open.question.who) });
    const live = this.platform.snapshot(ruleset, venue, neededFor({ command }));
    const turn = turnOf(ruleset, live);
    // Two people who press Next at once mean the same turn.
    if (command.do === "endTurn" && command.by === undefined && (input.turn ?? turn) !== turn)
      refuse("FIGHT.refusal.turnOver");
    const card: Card = {
      id,
      ruleset: ruleset.id,
      venue,
      user: user.id,
      mode,
      command,
      title: say(""),
      status: "waiting",
      revision: 0,
      journal: [],
      places: {},
      story: [],
      offers: [],
      patches: [],
    };
    const take = firstTake(this.platform, card, turn);
    await settle(this.platform, card, { ruleset, live, opening: live }, take, { user, dice });
  }

  private async answer(card: Card, input: InputOf<"answer">, user: User): Promise<void> {
    if (!mayAnswer(user, questionFor(card, input.offer))) refuse("FIGHT.refusal.notYourQuestion");
    const take = answeredTake(this.platform, card, input);
    const situation = await situationOf(this.platform, card);
    checkRevisable(this.platform, card, situation.live);
    try {
      await settle(this.platform, card, situation, take, { user, dice: input.dice });
    } catch (thrown) {
      if (!(thrown instanceof Refusal) || card.status !== "waiting") throw thrown;
      const journal = [...take.journal, ...take.spare];
      await store(this.platform, {
        ...card,
        status: "stale",
        journal,
        spare: undefined,
        question: undefined,
        offers: [],
        problem: thrown.reason,
      });
    }
  }

  /** Plays the action again from the same dice, as it was or as the GM has amended it. */
  private async rerun(card: Card, input: InputOf<"amend"> | InputOf<"resume">, user: User): Promise<void> {
    const amended = input.kind === "amend";
    if (amended ? card.status === "undone" || card.status === "cancelled" : card.status !== "stale") return;
    const command = amended ? input.command : card.command;
    const situation = await situationOf(this.platform, card, command);
    checkRevisable(this.platform, card, situation.live);
    const take = { command, journal: [], spare: [...card.journal, ...(card.spare ?? [])] };
    await settle(this.platform, amended ? { ...card, amended, unvouched: undefined } : card, situation, take, {
      user,
      dice: [],
    });
  }

  private async cancel(card: Card): Promise<void> {
    if (card.status !== "waiting" && card.status !== "stale") return;
    await store(this.platform, {
      ...card,
      status: "cancelled",
      spare: undefined,
      question: undefined,
      offers: [],
      places: {},
      problem: undefined,
    });
  }
}
