import { gearOf, has, line, secretLines, tally, type Command, type Id, type Line, type Tally } from "../../kernel";
import type { Battle, Fighter } from "./game";
import { mod, type Lines } from "./lines";
import type { Location } from "./schema";
import { isProne } from "./status";
import { traitDie } from "./traits";
import { inHand, isOffHand, shieldBonus, weaponsOf } from "./weapons";

/** Only a modifier on top of a d12 counts. */
function half(fight: Battle, fighter: Fighter, trait: "fighting" | "vigor"): number {
  if (fighter.traits[trait] === "unskilled") return 0;
  const sides = traitDie(fight, fighter, trait);
  return sides / 2 + (sides === 12 ? Math.floor(Math.max(0, fighter.traits.plus[trait]) / 2) : 0);
}

/** SW-81, SW-54. */
function parryLines(fight: Battle, fighter: Fighter, melee: boolean): Lines {
  const guard = weaponsOf(fighter)
    .filter((weapon) => inHand(weapon) && (!isOffHand(weapon) || fighter.traits.ambidextrous))
    .reduce((sum, { data }) => sum + data.parry, 0);
  return [
    ...secretLines(
      fighter,
      line("parry", 2 + half(fight, fighter, "fighting") + fighter.traits.parryBonus, "SW-81"),
      mod("shield", shieldBonus(fighter), "SW-81"),
      mod("weapon", guard, "SW-54"),
    ),
    mod("defending", melee && has(fighter, "defending") && 4, "SW-36"),
    mod("prone", isProne(fighter) && -2, "SW-118"),
  ];
}

export function parryOf(fight: Battle, fighter: Fighter, command: Command | null = null, of?: Id): Tally {
  return tally(command, "target", parryLines(fight, fighter, true), { of });
}

/** Defend (SW-36) helps against melee attacks alone, and a shot or a throw is none, however close. */
export function parryAgainstShots(fight: Battle, fighter: Fighter, command: Command, of?: Id): Tally {
  return tally(command, "target", parryLines(fight, fighter, false), { of });
}

/** SW-83. */
export function armorOf(fighter: Fighter, location: Location = "torso"): number {
  const [best = 0, second = 0] = gearOf(fighter, "savageArmor")
    .filter(({ data }) => data.worn && data[location])
    .map(({ data }) => data.armor)
    .sort((a, b) => b - a);
  return best + Math.floor(second / 2) + fighter.traits.naturalArmor;
}

/** SW-82, SW-83. */
export function toughnessLines(fight: Battle, fighter: Fighter, location: Location = "torso", ap = 0): (Line | null)[] {
  const armor = armorOf(fighter, location);
  return [
    line("vigor", 2 + half(fight, fighter, "vigor") + fighter.traits.toughnessBonus, "SW-82"),
    mod("size", fighter.traits.size, "SW-82"),
    mod("armor", armor, "SW-83"),
    mod("ap", -Math.min(ap, armor), "SW-83"),
  ];
}

export function toughnessOf(fight: Battle, fighter: Fighter): Tally {
  return tally(null, "toughness", toughnessLines(fight, fighter));
}
