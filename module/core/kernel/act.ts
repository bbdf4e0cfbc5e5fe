import type { Command } from "./command";
import type { Character, Fight, Game, Item } from "./fight";
import { convert, travel, type Place, type Unit } from "./geometry";
import { refuse, Refusal } from "./refusal";
import { say, type Slot } from "./text";

/** A command with its names looked up. Reading a part that is missing refuses the action and asks for it. */
export class Act<G extends Game = Game, O = unknown> {
  constructor(
    readonly fight: Fight<G>,
    readonly command: Command,
    /** Absent when the GM or the clock acts. */
    readonly actor: Character<G> | undefined,
    readonly targets: Character<G>[],
    /** Absent is bare hands. */
    readonly item: Item<G> | undefined,
    readonly options: O,
  ) {}

  get by(): Character<G> {
    return this.actor ?? refuse("FIGHT.refusal.noActor");
  }

  get target(): Character<G> {
    if (this.targets.length > 1) refuse("FIGHT.refusal.oneTarget");
    return this.targets[0] ?? refuse("FIGHT.refusal.noTarget");
  }

  /** Where a move ends. */
  get destination(): Place {
    return this.command.to ?? refuse("FIGHT.refusal.nowhere");
  }

  /** The length of a move; 0 when it cannot be measured. */
  travelled(unit: Unit): number {
    const { map } = this.fight;
    const from = this.command.from ?? this.by.place;
    return from && map.units ? convert(this.command.path ?? travel(map, from, this.destination), map.units, unit) : 0;
  }

  /** The same act with other options, for a manoeuvre that builds on another's. */
  given<T>(options: T): Act<G, T> {
    return new Act(this.fight, this.command, this.actor, this.targets, this.item, options);
  }

  /** Refuses, unless the GM has overruled. For every rule that the action could go ahead without. */
  object(key: string, data?: Record<string, Slot>): void {
    if (!this.command.force) throw new Refusal(say(key, data), true);
  }
}
