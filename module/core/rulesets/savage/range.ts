import {
  choice,
  convert,
  flag,
  maybe,
  measure,
  refuse,
  say,
  tenths,
  who,
  type Line,
  type Note,
  type Place,
} from "../../kernel";
import type { Battle, Deed, Fighter, Weapon } from "./game";
import { damageOf, type Damage } from "./damage";
import { isReeling, isProne } from "./status";
import { mod, type Lines } from "./lines";
import { engagedWith } from "./position";
import { COVER_PENALTY, offHandLine, type Situation } from "./situation";
import { sidesOf, traitDie } from "./traits";
import { firesShot, rangedSkill } from "./weapons";

/** SW-29, SW-91. */
const RANGE_PENALTY = { adjacent: 0, short: 0, medium: -2, long: -4, extreme: -8 };
export type Band = keyof typeof RANGE_PENALTY;

/** The options of anything fired or thrown. */
export const FIRING = {
  range: maybe(choice("range", ["adjacent", "short", "medium", "long", "extreme"], "short")),
  unstable: flag(),
};
type Firing = Deed<{ range: Band | null; unstable: boolean }>;

export interface Range {
  band: Band;
  /** Null when the band was chosen by hand. */
  inches: number | null;
}

export function inchesTo({ map }: Battle, from: Fighter, to: Place | null): number | null {
  return from.place && to && map.units && convert(measure(map, from.place, to), map.units, "in");
}

/** SW-08, SW-09. */
function bandAt(act: Firing, { name, data }: Weapon, inches: number): Band {
  if (inches <= data.short) return "short";
  if (inches <= data.medium) return "medium";
  if (inches <= data.long) return "long";
  const most = 4 * data.long;
  if (inches > most) act.object("SAVAGE.refusal.outOfRange", { weapon: name, inches: tenths(inches), most });
  return "extreme";
}

/** SW-09, SW-11, SW-21, SW-23. */
export function rangeTo(act: Firing, weapon: Weapon, spot: Place | null, aimed = false): Range {
  const chosen = act.options.range;
  const inches = chosen ? null : inchesTo(act.fight, act.by, spot);
  const band = chosen ?? (inches === null ? refuse("SAVAGE.refusal.chooseRange") : bandAt(act, weapon, inches));
  if (band === "extreme") {
    if (rangedSkill(weapon) === "athletics") act.object("SAVAGE.refusal.extremeThrow");
    if (firesShot(weapon)) act.object("SAVAGE.refusal.extremeShot");
    if (!aimed) act.object("SAVAGE.refusal.extremeUnaimed");
  }
  return { band, inches };
}

export function rangeLine({ band, inches }: Range): Line {
  const name = say(`SAVAGE.choice.range.${band}`);
  const label = inches === null ? name : say("SAVAGE.line.measured", { band: name, inches: tenths(inches) });
  return { id: "range", value: RANGE_PENALTY[band], rule: "SW-91", label };
}

/** SW-92, SW-118. Lying Prone is cover from three inches out. */
export function coverLine(target: Fighter, { band, inches }: Range, chosen: Situation["cover"] = null): Line | null {
  const cover = COVER_PENALTY[chosen ?? target.state.cover];
  const flat = isProne(target) && (inches === null ? band !== "adjacent" : inches >= 3);
  return flat && cover > -4 ? mod("proneTarget", -4, "SW-118") : mod("cover", cover, "SW-92");
}

/** SW-02. */
export function isAimed(by: Fighter, weapon: Weapon, target: Fighter): boolean {
  const { aim } = by.state;
  return aim?.target === target.id && aim.weapon === weapon.id && !isReeling(by);
}

/** SW-01, SW-10. */
export function aimLine(fight: Battle, band: Band, cancellable: Lines): Line | null {
  if (band === "extreme") return null;
  const penalties = cancellable.reduce((sum, each) => sum + Math.max(0, -(each?.value ?? 0)), 0);
  return mod("aim", Math.max(Math.min(4, penalties), fight.settings.aimFlatBonus ? 2 : 0), "SW-01");
}

/** SW-15, SW-25. */
export function recoilLine(by: Fighter, weapon: Weapon, rule: string): Line | null {
  return mod("recoil", !weapon.data.braced && !by.traits.ignoresRecoil && -2, rule);
}

/** What the weapon and the shooter's footing add, whatever the target. */
export function weaponLines({ fight, by, options }: Firing, weapon: Weapon): Lines {
  const { data } = weapon;
  const stepsShort = Math.max(0, sidesOf(data.minStrength) - traitDie(fight, by, "strength")) / 2;
  return [
    mod("shotgun", firesShot(weapon) && 2, "SW-20"),
    mod("unstable", (options.unstable || data.mounted) && !data.stabilised && -2, data.mounted ? "SW-32" : "SW-31"),
    mod("minStrength", data.skill !== "fighting" && -stepsShort, "SW-98"),
    data.skill === "shooting" ? offHandLine(by, weapon) : null,
  ];
}

/** SW-61. Whether the shooter is in melee. */
export function requireRoom(act: Firing, weapon: Weapon): boolean {
  const engaged = act.options.range === "adjacent" || engagedWith(act.fight, act.by).length > 0;
  if (engaged && !fitsMelee(weapon)) act.object("SAVAGE.refusal.tooBig", { who: who(act.by), weapon: weapon.name });
  return engaged;
}

export function fitsMelee({ data }: Weapon): boolean {
  return data.pistol && !data.twoHanded;
}

/** SW-21, SW-23. */
export function rangedDamage(fight: Battle, by: Fighter, weapon: Weapon, band: Band): Damage {
  const damage = damageOf(fight, by, weapon);
  if (!weapon.data.shotgun) return damage;
  const pellets = { adjacent: 3, short: 3, medium: 2, long: 1, extreme: 1 }[band];
  return { ...damage, dice: weapon.data.slug ? [10, 10] : Array<number>(pellets).fill(6) };
}

export function ammunitionNote(weapon: Weapon, rounds: number): Note[] {
  return rounds > 0 ? [{ text: say("SAVAGE.note.rounds", { rounds, loaded: weapon.data.loaded }), rule: "SW-12" }] : [];
}
