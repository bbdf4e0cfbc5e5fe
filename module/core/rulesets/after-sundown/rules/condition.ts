import { gearOf, has, sameName } from "../../../kernel";
import type { Combat, Person, Scene, Wounds } from "../schema";

export const BOXES = 10;

export function knows(person: Person, name: string): boolean {
  return person.gear.some((item) => (item.type === "power" || item.type === "trait") && sameName(item.name, name));
}

export function baneOf(person: Person): string | null {
  return gearOf(person, "creature")[0]?.data.aggravatedBy ?? null;
}

/** The combat, if this character is in it. Outside combat nothing is counted. */
export function combatOf(fight: Scene, person: Person): Combat | null {
  return fight.combat && fight.combatants.includes(person.id) ? fight.combat : null;
}

/** AS-13. Whether what happens to this character now waits for the end of a shared step. */
export function sheltered(fight: Scene, person: Person): boolean {
  return fight.combat?.onset[person.id] !== undefined;
}

/** Whether a condition hinders the character now. */
export function suffers(fight: Scene, person: Person, condition: string): boolean {
  if (person.state.running.some(({ changes }) => changes.some(({ what }) => what === condition))) return true;
  return has(person, condition) && (fight.combat?.onset[person.id]?.conditions.includes(condition) ?? true);
}

export function isHeld(fight: Scene, person: Person): boolean {
  return person.state.hold !== null && (fight.combat?.onset[person.id]?.conditions.includes("abducted") ?? true);
}

/** AS-56. Stimulation puts Fatigue off. */
export function fatigued(fight: Scene, person: Person): boolean {
  return suffers(fight, person, "fatigue") && !has(person, "stimulation");
}

export function filledBoxes({ slashes, backslashes, dashes }: Wounds): number {
  return Math.max(slashes, backslashes, dashes);
}

export function trackFull(person: Person): boolean {
  return filledBoxes(person.state.wounds) >= BOXES;
}

/** AS-44, AS-45. */
export function incapacitated(person: Person): boolean {
  return trackFull(person) && !knows(person, "Indomitability");
}

export function isDown(person: Person): boolean {
  return has(person, "dead") || incapacitated(person);
}

/** AS-44. It follows the track, so that a track changed by hand needs nothing else. */
export function isDying(person: Person): boolean {
  const { wounds, dyingUntil, stable } = person.state;
  if (has(person, "dead") || !trackFull(person)) return false;
  return dyingUntil !== null || (wounds.backslashes >= BOXES && !stable);
}

/** Whether the character can act and resist now. */
export function able(fight: Scene, person: Person): boolean {
  if (suffers(fight, person, "dead") || suffers(fight, person, "sleep")) return false;
  const onset = fight.combat?.onset[person.id];
  return !incapacitated(person) || (onset !== undefined && filledBoxes(onset.wounds) < BOXES);
}

export const COVERS = ["none", "cover", "heavyCover"] as const;
export type Cover = (typeof COVERS)[number];

/** AS-24. 0 to 2. */
export function coverOf(person: Person): number {
  return has(person, "heavyCover") ? 2 : Number(has(person, "cover"));
}

export function takeCover(person: Person, cover: string): void {
  person.conditions = person.conditions.filter((each) => each !== "cover" && each !== "heavyCover");
  if (cover !== "none") person.conditions.push(cover);
}
