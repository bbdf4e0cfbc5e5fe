import { distance, members, touch } from "../../kernel";
import type { Conflict, Fighter } from "./game";
import { captiveOf, holderOf } from "./holds";
import { outOfFight } from "./tracks";

/** In metres. */
export const REACH = 2;

/** Without a map, everyone is within reach. */
export function inReach(fight: Conflict, a: Fighter, b: Fighter): boolean {
  return touch(fight, a, b) || (distance(fight, a, b, "m") ?? 0) <= REACH;
}

/** Those with whom someone is in close combat: in a hold, or still in reach after a recent exchange. */
export function opponentsOf(fight: Conflict, fighter: Fighter): Fighter[] {
  const fought = members(fight, Object.keys(fight.combat?.seats[fighter.id]?.foes ?? {}));
  const recent = fought.filter((foe) => !outOfFight(foe) && inReach(fight, fighter, foe));
  return [holderOf(fight, fighter), captiveOf(fight, fighter), ...recent].filter((foe) => foe !== undefined);
}

export function engage({ combat }: Conflict, a: Fighter, b: Fighter): void {
  const [ours, theirs] = [combat?.seats[a.id], combat?.seats[b.id]];
  if (!combat || !ours || !theirs) return;
  ours.foes[b.id] = combat.round;
  theirs.foes[a.id] = combat.round;
}

export const SCUFFLES = ["free", "opponent", "outsider"] as const;
export type Scuffle = (typeof SCUFFLES)[number];

/** V5-45, V5-46. What the target is to a shooter who may be in close combat. */
export function scuffleOf(fight: Conflict, shooter: Fighter, target: Fighter): Scuffle {
  const opponents = opponentsOf(fight, shooter);
  return opponents.length === 0 ? "free" : opponents.includes(target) ? "opponent" : "outsider";
}
