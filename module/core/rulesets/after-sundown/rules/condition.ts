import { has } from "../../../kernel";
import { knows } from "../chronicle/known";
import { madeSo } from "../chronicle/running";
import type { Combat, Person, Scene, Wounds } from "../schema";
import { together } from "./range";

export const BOXES = 10;

/** The combat, if this character is in it. Outside combat nothing is counted. */
export function combatOf(fight: Scene, person: Person): Combat | null {
  return fight.combat && fight.combatants.includes(person.id) ? fight.combat : null;
}

/** AS-13. Whether what happens to this character now waits for the end of a shared step. */
export function sheltered(fight: Scene, person: Person): boolean {
  return fight.combat?.onset[person.id] !== undefined;
}

/** What a power can do to stop someone acting or moving. */
const BINDINGS = ["stunned", "fleeing", "held"] as const;

/** AS-13. All that hinders a character as a shared step begins, for `hasTakenHold`. */
export function hindrancesAtOnset(person: Person): string[] {
  const bound = BINDINGS.filter((binding) => madeSo(person, binding));
  return [...person.conditions, ...bound, ...(person.state.hold ? ["abducted"] : [])];
}

function hasTakenHold(fight: Scene, person: Person, hindrance: string): boolean {
  return fight.combat?.onset[person.id]?.conditions.includes(hindrance) ?? true;
}

/** Whether a condition hinders the character now. */
export function suffers(fight: Scene, person: Person, condition: string): boolean {
  return has(person, condition) && hasTakenHold(fight, person, condition);
}

/** The name of the power that binds the character so now, if one does. */
function boundBy(fight: Scene, person: Person, binding: (typeof BINDINGS)[number]): string | undefined {
  const power = madeSo(person, binding);
  return power !== undefined && hasTakenHold(fight, person, binding) ? power : undefined;
}

/** The name of the power that keeps the character from acting, if one does. They still resist. */
export function stunnedBy(fight: Scene, person: Person): string | undefined {
  return boundBy(fight, person, "stunned") ?? boundBy(fight, person, "fleeing");
}

/** Able, and not paralysed (AS-56). */
export function hasUseOfLimbs(fight: Scene, person: Person): boolean {
  return able(fight, person) && !suffers(fight, person, "paralysis");
}

/** The hold of an Abduct (AS-33) lasts while the abductor can keep it up and the two are together. */
export function holdOn(fight: Scene, victim: Person): Person["state"]["hold"] {
  const { hold } = victim.state;
  const abductor = hold && fight.cast.get(hold.by);
  if (!abductor) return hold;
  return together(fight, abductor, victim) && hasUseOfLimbs(fight, abductor) ? hold : null;
}

/** AS-33, AS-56. */
export function immobile(fight: Scene, person: Person): boolean {
  if (holdOn(fight, person) && hasTakenHold(fight, person, "abducted")) return true;
  const bound = ["dead", "paralysis", "netted", "sleep"].some((condition) => suffers(fight, person, condition));
  return bound || boundBy(fight, person, "held") !== undefined;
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

export function canReact(fight: Scene, person: Person): boolean {
  return hasUseOfLimbs(fight, person) && stunnedBy(fight, person) === undefined;
}
