import { gearOf, refuse, say, tell, verbatim, who, type Text } from "../../kernel";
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

export function shieldsOf(fighter: Fighter): Shield[] {
  return gearOf(fighter, "savageShield").filter(inHand);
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
  if (isLost(item)) act.object("SAVAGE.refusal.lost", { weapon, hand: say(`SAVAGE.choice.hand.${item.data.hand}`) });
  const needsBoth = item.data.twoHanded || item.data.hand === "off";
  if (needsBoth && injured(act.fight, by, "arm") > 0) act.object("SAVAGE.refusal.oneArm", { who: who(by), weapon });
  return item;
}

/** SW-88. Drawing a weapon is free, and puts away what that hand held. */
export function draw(fight: Battle, by: Fighter, weapon: Weapon | undefined): void {
  if (weapon?.data.hand !== "stowed" || isNatural(weapon)) return;
  for (const other of [...weaponsOf(by).filter((each) => !isNatural(each)), ...shieldsOf(by)]) {
    if (other.data.hand === "main" || (weapon.data.twoHanded && inHand(other))) other.data.hand = "stowed";
  }
  weapon.data.hand = "main";
  tell(fight, say("SAVAGE.tell.draws", { who: who(by), weapon: weapon.name }), { tone: "quiet" });
}

export function weaponName(item: { name: string } | undefined): Text {
  return item ? verbatim(item.name) : say("SAVAGE.sheet.unarmed");
}
