import { convert, distance, touch, who, type Line } from "../../kernel";
import type { Battle, Deed, Fighter } from "./game";
import { mod } from "./lines";
import { isOut, isSenseless } from "./status";

/** Neutral figures are the crowd: they neither threaten nor gang up. */
export function areFoes(a: Fighter, b: Fighter): boolean {
  return a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";
}

/** One square, diagonals included, for figures that have no footprint. */
const REACH = 1.5;

export function adjacent(fight: Battle, a: Fighter, b: Fighter): boolean {
  if (a === b || !a.place || !b.place) return false;
  return a.place.width && b.place.width ? touch(fight, a, b) : (distance(fight, a, b, "in") ?? Infinity) <= REACH;
}

/** A hidden token is not yet in play: to threaten or gang up would give it away. */
function neighbours(fight: Battle, fighter: Fighter): Fighter[] {
  return [...fight.cast.values()].filter((each) => !each.hidden && adjacent(fight, fighter, each));
}

export function engagedWith(fight: Battle, fighter: Fighter): Fighter[] {
  return neighbours(fight, fighter).filter((each) => areFoes(fighter, each) && !isOut(each));
}

/** Off the map, everyone is taken to be in reach. */
export function isApart(fight: Battle, a: Fighter, b: Fighter): boolean {
  return a !== b && a.place !== null && b.place !== null && !adjacent(fight, a, b);
}

export function requireReach(act: Deed, target: Fighter): void {
  if (isApart(act.fight, act.by, target)) act.object("SAVAGE.refusal.outOfReach", { who: who(target) });
}

/** SW-39, SW-40. */
export function gangUp(fight: Battle, attacker: Fighter, defender: Fighter): Line | null {
  const around = neighbours(fight, defender).filter((each) => each !== attacker && !isSenseless(each));
  const mobs = (each: Fighter): boolean =>
    each.side === attacker.side && defender.side === "neutral" && each.side !== "neutral";
  const helping = around.filter((each) => areFoes(each, defender) || mobs(each)).length;
  const guarding = around.filter((each) => each.side === defender.side && adjacent(fight, each, attacker)).length;
  return mod("gangUp", Math.min(4, Math.max(0, helping - guarding)), guarding > 0 ? "SW-40" : "SW-39");
}

/** A length in inches, in the map's units. */
export function onMap({ map }: Battle, inches: number): number | null {
  return map.units && convert(inches, "in", map.units);
}
