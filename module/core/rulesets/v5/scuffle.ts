import { distance, members, touch } from "../../kernel";
import type { Conflict, Fighter } from "./game";
import { captiveOf, holderOf } from "./holds";
import { joinSkirmish, leaveSkirmish, skirmishFoes } from "./skirmish";
import { outOfFight } from "./tracks";

/** In metres. */
export const REACH = 2;

/** Without a map, everyone is within reach. */
export function inReach(fight: Conflict, a: Fighter, b: Fighter): boolean {
  return touch(fight, a, b) || (distance(fight, a, b, "m") ?? 0) <= REACH;
}

/** Those with whom someone is in close combat: in a hold, or still in reach after a recent exchange. */
export function opponentsOf(fight: Conflict, fighter: Fighter): Fighter[] {
  const tracked = members(fight, Object.keys(fight.combat?.seats[fighter.id]?.foes ?? {}));
  const fought = [...tracked, ...skirmishFoes(fight, fighter)];
  const recent = fought.filter((foe) => !outOfFight(foe) && inReach(fight, fighter, foe));
  return [holderOf(fight, fighter), captiveOf(fight, fighter), ...recent].filter((foe) => foe !== undefined);
}

function faceFoe(fight: Conflict, fighter: Fighter, foe: Fighter): void {
  const { combat } = fight;
  const seat = combat?.seats[fighter.id];
  leaveSkirmish(fighter, foe);
  if (combat && seat && combat.seats[foe.id]) seat.foes[foe.id] = combat.round;
  else joinSkirmish(fight, fighter).foes.push(foe.id);
}

/** A close exchange begins a scuffle, or keeps one going. */
export function engage(fight: Conflict, a: Fighter, b: Fighter): void {
  faceFoe(fight, a, b);
  faceFoe(fight, b, a);
}

/** Everyone who is joined to a fighter by a chain of close combats, the fighter included. */
function scuffleAround(fight: Conflict, fighter: Fighter): Set<Fighter> {
  const found = new Set([fighter]);
  for (const each of found) for (const foe of opponentsOf(fight, each)) found.add(foe);
  return found;
}

export const SCUFFLES = ["free", "opponent", "outsider"] as const;
export type Scuffle = (typeof SCUFFLES)[number];

/** V5-45, V5-46. What the target is to a shooter who may be in close combat. */
export function scuffleOf(fight: Conflict, shooter: Fighter, target: Fighter): Scuffle {
  const opponents = opponentsOf(fight, shooter);
  if (opponents.length === 0) return "free";
  const inside =
    opponents.includes(target) || (inReach(fight, shooter, target) && scuffleAround(fight, shooter).has(target));
  return inside ? "opponent" : "outsider";
}
