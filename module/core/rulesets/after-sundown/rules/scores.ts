import { line, type Line } from "../../../kernel";
import { bonuses, gained } from "../chronicle/bonuses";
import { knows, tier } from "../chronicle/known";
import type { Attribute, Person, Scene, Skill } from "../schema";
import { BOXES, fatigued, suffers } from "./condition";
import { total } from "./lines";

/** An attribute in play, with its reasons. */
export function attributeLines(fight: Scene, person: Person, name: Attribute): Line[] {
  const lines = [line(name, person.traits[name])];
  for (const bonus of bonuses(person, name)) lines.push(bonus);
  if (name === "strength" && fatigued(fight, person)) lines.push(line("fatigue", -1, "AS-56"));
  if (name === "agility" && suffers(fight, person, "paralysis")) lines.push(line("paralysis", -total(lines), "AS-56"));
  return lines;
}

export function attribute(fight: Scene, person: Person, name: Attribute): number {
  return Math.max(0, total(attributeLines(fight, person, name)));
}

export function rating(person: Person, skill: Skill): number {
  return person.traits[skill] + gained(person, skill);
}

/** AS-03. Spending never lowers it. */
export function edgeScore(person: Person): number {
  return person.traits.role === "extra"
    ? 0
    : person.traits.edge + gained(person, "edge") + total(bonuses(person, "edge"));
}

export function edgeLeft(person: Person): number {
  return Math.max(0, edgeScore(person) - person.state.edgeSpent);
}

/** AS-16. */
export function powerReserve(person: Person): number {
  return 10 + 3 * person.traits.potency;
}

export function powerLeft(person: Person): number {
  return Math.max(0, powerReserve(person) - person.state.powerSpent);
}

/** A weakness suspends what was paid for in Power. */
export function celerityOn({ state }: Person): boolean {
  return state.celerity && !state.weakened;
}

/** AS-16. 0 while Celerity is off, else 1 to 3. */
export function celerityTier(person: Person): number {
  return celerityOn(person) ? tier(person, "celerity") : 0;
}

/** AS-16. A Celerity power holds only while Celerity is on. */
export function quickened(person: Person, power: string): boolean {
  return celerityOn(person) && knows(person, power);
}

/** AS-45, AS-56. */
export function woundPenalty(fight: Scene, person: Person): number {
  const now = person.state.wounds.slashes;
  let boxes = Math.min(now, fight.combat?.onset[person.id]?.wounds.slashes ?? now);
  if (suffers(fight, person, "agony")) boxes = Math.min(BOXES, boxes + 2);
  if (suffers(fight, person, "anesthetic")) boxes -= 2;
  if (boxes <= 0 || knows(person, "Indomitability")) return 0;
  return Math.max(0, boxes - Math.max(0, attribute(fight, person, "willpower") - 2));
}

/** AS-22. */
export function closeDefence(fight: Scene, person: Person): number {
  return Math.ceil((attribute(fight, person, "agility") + rating(person, "combat")) / 2);
}
