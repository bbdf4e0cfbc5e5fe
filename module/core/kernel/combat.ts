import { members, type Character, type Fight, type Game } from "./fight";
import { LIMITS } from "./limits";
import { manoeuvreOf, type Manoeuvre } from "./manoeuvre";
import { refuse } from "./refusal";
import { amount, group } from "./schema";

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

/** A game's `passTime`: it moves the clock, then `elapse` plays what has fallen due. */
export function passTimeOf<G extends Game>(elapse?: (fight: Fight<G>, seconds: number) => void): Manoeuvre<G> {
  return manoeuvreOf<G>()({
    id: "passTime",
    icon: "clock",
    options: group({ seconds: amount(0, { min: 0, max: 1e10 }) }),
    gmOnly: true,
    quiet: true,
    plan: () => ({}),
    run({ fight, options }): undefined {
      fight.clock += options.seconds;
      elapse?.(fight, options.seconds);
    },
  });
}
