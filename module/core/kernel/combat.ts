import { members, type Character, type Fight, type Game } from "./fight";
import { LIMITS } from "./limits";
import { refuse } from "./refusal";

// What the games' turn machines have in common.

export function combatants<G extends Game>(fight: Fight<G>): Character<G>[] {
  return members(fight, fight.combatants);
}

export function runningCombat<G extends Game>(fight: Fight<G>): G["combat"] {
  return fight.combat ?? refuse("FIGHT.refusal.noCombat");
}

/** The plan of every `startCombat`. */
export function planStart({ fight }: { fight: Fight }): object {
  if (fight.combat) refuse("FIGHT.refusal.started");
  const { length } = combatants(fight);
  if (length === 0) refuse("FIGHT.refusal.noCombatants");
  if (length > LIMITS.combatants)
    refuse("FIGHT.refusal.tooManyCombatants", { count: length, limit: LIMITS.combatants });
  return {};
}
