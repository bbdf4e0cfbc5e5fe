import { gearOf, refuse, say, verbatim, who, type Text } from "../../kernel";
import type { Battle, Deed, Fighter, Gear, Shield, Weapon } from "./game";
import { injured } from "./injuries";
import { sidesOf } from "./traits";

export function isWeapon(item: Gear | undefined): item is Weapon {
  return item?.type === "savageWeapon";
}

export function isMelee(item: Gear | undefined): boolean {
  return isWeapon(item) && item.data.skill === "fighting";
}

/** A melee weapon with a range can be thrown. */
export function isRanged(item: Gear | undefined): boolean {
  return isWeapon(item) && item.data.template === "none" && (item.data.skill !== "fighting" || item.data.long > 0);
}

/** SW-100. */
export function blasts(item: Gear | undefined): boolean {
  return isWeapon(item) && item.data.template !== "none";
}

export function isSprayed({ data }: Weapon): boolean {
  return data.template === "cone" || data.template === "stream";
}

export function isNatural({ data }: Weapon): boolean {
  return data.natural !== "none";
}

/** SW-30. */
export function rangedSkill({ data }: Weapon): "shooting" | "athletics" {
  return data.skill === "shooting" ? "shooting" : "athletics";
}

/** SW-20, SW-23. */
export function firesShot({ data }: Weapon): boolean {
  return data.shotgun && !data.slug;
}

export function inHand({ data }: Weapon | Shield): boolean {
  return data.hand === "main" || data.hand === "off";
}

export function isTwoHanded(item: Weapon | Shield): boolean {
  return isWeapon(item) && item.data.twoHanded;
}

/** A two-handed weapon is never in the off hand alone (SW-53). */
export function isOffHand({ data }: Weapon): boolean {
  return data.hand === "off" && !data.twoHanded;
}

export function isLost({ data }: Weapon): boolean {
  return data.hand === "dropped" || data.hand === "broken";
}

export function weaponsOf(fighter: Fighter): Weapon[] {
  return gearOf(fighter, "savageWeapon");
}

/** SW-47. Natural weapons are always at hand. */
export function meleeArms(fighter: Fighter): Weapon[] {
  return weaponsOf(fighter).filter((weapon) => isMelee(weapon) && (inHand(weapon) || isNatural(weapon)));
}

export function bestMelee(fighter: Fighter): Weapon | undefined {
  const heft = ({ data }: Weapon): number => data.dice * sidesOf(data.die) - (data.hand === "off" ? 99 : 0);
  return meleeArms(fighter).toSorted((a, b) => heft(b) - heft(a))[0];
}

/** A weapon in each hand, of any kind. */
export function wieldsTwo(fight: Battle, fighter: Fighter): boolean {
  const held = weaponsOf(fighter).filter((each) => inHand(each) && !isNatural(each) && !each.data.twoHanded);
  return new Set(held.map(({ data }) => data.hand)).size === 2 && injured(fight, fighter, "arm") === 0;
}

/** Those in use. A two-handed weapon leaves no hand for one. */
export function shieldsOf(fighter: Fighter): Shield[] {
  const shields = gearOf(fighter, "savageShield").filter(inHand);
  return shields.length > 0 && weaponsOf(fighter).some((each) => inHand(each) && isTwoHanded(each)) ? [] : shields;
}

export function shieldBonus(fighter: Fighter): number {
  return Math.max(0, ...shieldsOf(fighter).map(({ data }) => data.parry));
}

/** The act's weapon, if it is of the right kind and can be used. */
export function wielded(act: Deed, suits: (item: Gear) => boolean): Weapon {
  const { item, by } = act;
  if (!isWeapon(item)) return refuse("SAVAGE.refusal.noWeapon");
  const weapon = item.name;
  if (!suits(item)) refuse("SAVAGE.refusal.wrongWeapon", { weapon });
  if (item.data.hand === "dropped") act.object("SAVAGE.refusal.dropped", { weapon });
  else if (isLost(item))
    act.object("SAVAGE.refusal.lost", { weapon, hand: say(`SAVAGE.choice.hand.${item.data.hand}`) });
  const needsBoth = item.data.twoHanded || item.data.hand === "off";
  if (needsBoth && injured(act.fight, by, "arm") > 0) act.object("SAVAGE.refusal.oneArm", { who: who(by), weapon });
  return item;
}

export function weaponName(item: { name: string } | undefined): Text {
  return item ? verbatim(item.name) : say("SAVAGE.sheet.unarmed");
}
