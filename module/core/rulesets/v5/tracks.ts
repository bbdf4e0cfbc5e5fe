import { has, say, type Track } from "../../kernel";
import type { Fighter, Marks, V5 } from "./game";

export type TrackName = "health" | "willpower";

export function isVampire(fighter: Fighter): boolean {
  return fighter.traits.nature === "vampire";
}

/** V5-52. */
export function hungerOf(fighter: Fighter): number {
  return isVampire(fighter) ? fighter.state.hunger : 0;
}

/** V5-53. */
export function boxesOf(traits: V5["traits"], track: TrackName): number {
  return track === "health" ? traits.stamina + 3 : traits.composure + traits.resolve;
}

export function emptyBoxes({ traits, state }: Pick<Fighter, "traits" | "state">, track: TrackName): number {
  return Math.max(0, boxesOf(traits, track) - state[track].superficial - state[track].aggravated);
}

/** V5-79. */
export function impaired(fighter: Fighter, track: TrackName): boolean {
  return emptyBoxes(fighter, track) === 0;
}

export function allAggravated(fighter: Fighter, track: TrackName): boolean {
  return fighter.state[track].aggravated >= boxesOf(fighter.traits, track);
}

/** V5-79 to V5-81. */
export function outOfFight(fighter: Fighter): boolean {
  return allAggravated(fighter, "health") || has(fighter, "dead") || has(fighter, "staked") || has(fighter, "takenOut");
}

/** V5-78. Points fill the empty boxes, Aggravated first; each that is left turns a Superficial box Aggravated. */
export function marked(before: Marks, boxes: number, hit: Marks): Marks {
  const old = Math.min(boxes, before.aggravated);
  const used = Math.min(boxes, old + before.superficial);
  const overflow = Math.max(0, hit.aggravated + hit.superficial - (boxes - used));
  const filled = Math.min(boxes, used + hit.aggravated + hit.superficial);
  const aggravated = Math.min(boxes, old + Math.min(hit.aggravated, boxes - used) + overflow);
  return { superficial: filled - aggravated, aggravated };
}

export function mark(fighter: Fighter, track: TrackName, hit: Marks): void {
  fighter.state[track] = marked(fighter.state[track], boxesOf(fighter.traits, track), hit);
}

/** Drops whatever is marked past the last box, as after Stamina has fallen. */
export function fitTrack(fighter: Fighter, track: TrackName): void {
  mark(fighter, track, { superficial: 0, aggravated: 0 });
}

/** V5-61. Never halved. */
export function spendWillpower(fighter: Fighter): void {
  mark(fighter, "willpower", { superficial: 1, aggravated: 0 });
}

export function trackOf(fighter: Fighter, track: TrackName): Track {
  const { superficial, aggravated } = fighter.state[track];
  const box = (at: number): string => (at < aggravated ? "/\\" : at < aggravated + superficial ? "/" : "");
  return {
    label: say(`V5.field.${track}`),
    boxes: Array.from({ length: boxesOf(fighter.traits, track) }, (_, at) => box(at)),
  };
}
