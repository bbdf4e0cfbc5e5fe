import { choice, flag, has, maybe, refuse, who, type Line, type Values } from "../../kernel";
import { EFFORT } from "./effort";
import type { Battle, Deed, Fighter, Weapon } from "./game";
import { mod, type Lines } from "./lines";
import { COVER, LIGHT, type Location } from "./schema";
import { isVulnerable } from "./status";
import { scaleOf } from "./traits";
import { isOffHand } from "./weapons";

/** SW-92. */
export const COVER_PENALTY = { none: 0, light: -2, medium: -4, heavy: -6, nearTotal: -8 };

/** SW-93. */
const LIGHT_PENALTY = { normal: 0, dim: -2, dark: -4, pitchDark: -6 };

/** SW-96. */
const SPEED_PENALTY = { slow: 0, mph60: -1, mph120: -2, mph240: -4, mach1: -6, mach2: -8, nearLight: -10 };

/** SW-94. */
const CALLED_SHOTS = {
  none: { penalty: 0, damage: 0, location: "torso" },
  arm: { penalty: -2, damage: 0, location: "arms" },
  leg: { penalty: -2, damage: 0, location: "legs" },
  hand: { penalty: -4, damage: 0, location: "arms" },
  head: { penalty: -4, damage: 4, location: "head" },
  vitals: { penalty: -4, damage: 4, location: "torso" },
} as const;

/** The options of an attack on someone, in melee or at range. */
export const SITUATION = {
  ...EFFORT,
  calledShot: choice("calledShot", ["none", "arm", "leg", "hand", "head", "vitals"], "none"),
  cover: maybe(COVER),
  light: maybe(LIGHT),
  speed: choice("speed", ["slow", "mph60", "mph120", "mph240", "mach1", "mach2", "nearLight"], "slow"),
  drop: maybe(flag()),
};
export type Situation = Values<typeof SITUATION>;

export function requireVictim(act: Deed, target: Fighter): void {
  if (target === act.by) refuse("SAVAGE.refusal.self");
  if (has(target, "dead")) act.object("SAVAGE.refusal.dead", { who: who(target) });
}

export function lightLine(fight: Battle, light: Situation["light"] = null): Line | null {
  return mod("light", LIGHT_PENALTY[light ?? fight.scene.light], "SW-93");
}

export function vulnerableLine(fight: Battle, target: Fighter): Line | null {
  return mod("vulnerable", isVulnerable(fight, target) && 2, "SW-113");
}

export function scaleLine(by: Fighter, target: Fighter): Line | null {
  return mod("scale", scaleOf(target) - scaleOf(by), "SW-95");
}

export function offHandLine(by: Fighter, weapon: Weapon | undefined): Line | null {
  return mod("offHand", weapon !== undefined && isOffHand(weapon) && !by.traits.ambidextrous && -2, "SW-53");
}

export function isOffGuard(target: Fighter): boolean {
  return has(target, "unaware") || has(target, "helpless");
}

/** SW-119. The GM grants it in the dialog, or by marking the target. */
export function hasDrop({ options }: Deed<Situation>, target: Fighter): boolean {
  return options.drop ?? isOffGuard(target);
}

/** The penalties, beside range and cover, that Aim can cancel. */
export function markLines({ by, options }: Deed<Situation>, target: Fighter): Lines {
  return [
    mod("calledShot", CALLED_SHOTS[options.calledShot].penalty, "SW-94"),
    scaleLine(by, target),
    mod("speed", SPEED_PENALTY[options.speed], "SW-96"),
  ];
}

/** SW-113, SW-119. The two do not add up. */
export function openingLine(act: Deed<Situation>, target: Fighter): Line | null {
  return hasDrop(act, target) ? mod("drop", 4, "SW-119") : vulnerableLine(act.fight, target);
}

/** Where the blow falls, and what that and The Drop add to its damage. */
export function placement(act: Deed<Situation>, target: Fighter): { location: Location; drop: boolean; lines: Lines } {
  const { location, damage } = CALLED_SHOTS[act.options.calledShot];
  const drop = hasDrop(act, target);
  return { location, drop, lines: [mod("calledShot", damage, "SW-94"), mod("drop", drop && 4, "SW-119")] };
}
