import { members } from "../../kernel";
import type { Conflict, Fighter, V5 } from "./game";

// Blows struck before a combat begins, or by someone who is not on its tracker.

type Skirmish = NonNullable<V5["state"]["skirmish"]>;

/** After this long without a blow, it is forgotten. */
const SECONDS = 60;

export function skirmishOf({ clock }: Conflict, { state }: Fighter): Skirmish | undefined {
  return state.skirmish && Math.abs(clock - state.skirmish.at) < SECONDS ? state.skirmish : undefined;
}

export function joinSkirmish(fight: Conflict, fighter: Fighter): Skirmish {
  return (fighter.state.skirmish = { foes: [], fired: false, ...skirmishOf(fight, fighter), at: fight.clock });
}

/** It is real only while both name each other. */
export function skirmishFoes(fight: Conflict, fighter: Fighter): Fighter[] {
  const foes = members(fight, skirmishOf(fight, fighter)?.foes ?? []);
  return foes.filter((foe) => skirmishOf(fight, foe)?.foes.includes(fighter.id));
}

export function leaveSkirmish({ state }: Fighter, foe: Fighter): void {
  if (state.skirmish) state.skirmish.foes = state.skirmish.foes.filter((id) => id !== foe.id);
}
