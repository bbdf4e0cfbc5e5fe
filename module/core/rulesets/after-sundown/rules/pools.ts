import { line, tally, type Command, type Line, type Tally } from "../../../kernel";
import { bonuses } from "../chronicle/bonuses";
import { creatureOf } from "../chronicle/known";
import { SKILL_GROUPS, type Source } from "../chronicle/vocabulary";
import type { Attribute, Person, Scene, Skill } from "../schema";
import { suffers } from "./condition";
import { total, type Lines } from "./lines";
import { attributeLines, edgeLeft, edgeScore, rating, woundPenalty } from "./scores";

export type Pairing = readonly [Attribute, Skill | null];

/** AS-49, AS-50. What throwing and dodging are rolled with. */
export const NIMBLE: Pairing[] = [
  ["agility", "combat"],
  ["agility", "athletics"],
];

function inGroup(skill: string, group: keyof typeof SKILL_GROUPS): boolean {
  return (SKILL_GROUPS[group] as readonly string[]).includes(skill);
}

export function hasSpecialization(person: Person, skill: Skill): boolean {
  const won = person.state.gains.some(({ gain, stat }) => gain === "specialization" && stat === skill);
  return rating(person, skill) > 0 && (won || person.traits.specializations[skill].trim() !== "");
}

/** AS-02. */
export function skillLines(person: Person, skill: Skill, specialized = false, paired?: Attribute): Line[] {
  const trained = rating(person, skill);
  const lines = [line(skill, trained), ...bonuses(person, skill, paired)];
  if (specialized && hasSpecialization(person, skill)) lines.push(line("specialization", 2, "AS-02"));
  else if (trained === 0 && !inGroup(skill, "physical")) lines.push(line("untrained", -1, "AS-02"));
  else if (inGroup(skill, "technical")) lines.push(line("unspecialized", -1, "AS-02"));
  return lines;
}

export function isPhysical(trait: Attribute | null): boolean {
  return trait === "strength" || trait === "agility";
}

/** AS-45, AS-56. What weighs on every skill test. */
export function hindrances(fight: Scene, person: Person, [trait, skill]: Pairing): Line[] {
  const lines = bonuses(person, "actions");
  const wounds = woundPenalty(fight, person);
  if (wounds) lines.push(line("wounds", -wounds, "AS-45"));
  if (suffers(fight, person, "amnesia")) lines.push(line("amnesia", -2, "AS-56"));
  if ((skill === "perception" || skill === "empathy") && suffers(fight, person, "anesthetic")) {
    lines.push(line("anesthetic", -2, "AS-56"));
  }
  if (isPhysical(trait) && suffers(fight, person, "overstimulation")) {
    lines.push(line("overstimulation", -2, "AS-56"));
  }
  return lines;
}

/** A skill test's dice, by the best of the pairings allowed. Pace is the caller's to add. */
export function skillPool(fight: Scene, person: Person, pairings: readonly Pairing[], specialized = false): Line[] {
  const pools = pairings.map((pairing) => [
    ...attributeLines(fight, person, pairing[0]),
    ...(pairing[1] ? skillLines(person, pairing[1], specialized, pairing[0]) : []),
    ...hindrances(fight, person, pairing),
  ]);
  return pools.reduce((best, each) => (total(each) > total(best) ? each : best));
}

export function isSocial(pool: Tally): boolean {
  return pool.lines.some(({ id }) => inGroup(id, "social"));
}

export const RESISTED_BY = { physical: "strength", mental: "intuition", social: "willpower" } as const;

export function edgeScoreLine(person: Person): Line | false {
  const score = edgeScore(person);
  return score > 0 && line("edgeScore", score, "AS-04");
}

/** AS-04. Wounds and pace never count. */
export function resistanceLines(fight: Scene, person: Person, trait: Attribute): Line[] {
  const edge = edgeScoreLine(person);
  const fortitude = trait === "strength" ? bonuses(person, "physicalResistance") : [];
  return [...attributeLines(fight, person, trait), ...(edge ? [edge] : []), ...fortitude];
}

/** The lines that a point of Edge pays for. `test` spends the point when it finds them in a pool. */
export const EDGE_LINES = ["edgeDice", "edgeFloor"];

/** AS-03. With a pool of 0 or less, Edge rolls just its own dice. */
export function poolOf(
  command: Command | null,
  person: Person,
  lines: Lines,
  { edge = false, id = "pool", of }: { edge?: boolean; id?: string; of?: string } = {},
): Tally {
  const about = { secret: person.id, of };
  const plain = tally(command, id, lines, about);
  if (!edge || edgeLeft(person) === 0) return plain;
  const floor = plain.total < 0 && line("edgeFloor", -plain.total, "AS-03");
  return tally(command, id, [...lines, floor, line("edgeDice", edgeScore(person), "AS-03")], about);
}

/** AS-C56. `sorcery` is null for all else, Universal powers included. */
export function sameSourceLine(person: Person, sorcery: Source | null): Line | false {
  return sorcery !== null && creatureOf(person)?.powerSource === sorcery && line("sameSource", 3, "AS-C56");
}
