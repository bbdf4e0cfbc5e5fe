import { line, type Command, type Line } from "../../../kernel";
import { outcomes, type Trial } from "../rules/dice";
import { edgeScoreLine, poolOf, skillPool } from "../rules/pools";
import { attributeLines, total } from "../rules/scores";
import type { Person, Scene } from "../schema";
import { bonuses } from "./bonuses";
import { creatureOf } from "./known";
import type { Pairing } from "./schema";
import type { Source } from "./vocabulary";

/** AS-C03. An attribute alone is a resistance, with Edge; with a skill it is an ordinary test. */
function defenceLines(fight: Scene, person: Person, { attribute, skill }: Pairing): Line[] {
  if (skill) return skillPool(fight, person, [[attribute, skill]]);
  const edge = edgeScoreLine(person);
  const fortitude = attribute === "strength" ? bonuses(person, "physicalResistance") : [];
  return [...attributeLines(fight, person, attribute), ...(edge ? [edge] : []), ...fortitude];
}

/** The best of `pairings`, with 3 more dice against the defender's own kind of sorcery (AS-C56). */
export function defenceTrial(
  fight: Scene,
  command: Command,
  person: Person,
  pairings: readonly Pairing[],
  sorcery: Source | null = null,
): Trial {
  const best = pairings
    .map((pairing) => defenceLines(fight, person, pairing))
    .reduce((most, each) => (total(each) > total(most) ? each : most));
  const kin = sorcery !== null && creatureOf(person)?.powerSource === sorcery && line("sameSource", 3, "AS-C56");
  return { name: "resist", pool: poolOf(command, person, [...best, kin], { id: "resistance", of: person.id }) };
}

/** The chance that two rolls, `a`'s and `b`'s, come out so that `holds`. */
export function chanceThat(
  fight: Scene,
  [a, trialA]: [Person, Trial],
  [b, trialB]: [Person, Trial],
  holds: (hitsA: number, hitsB: number) => boolean,
): number {
  const theirs = outcomes(fight, b, trialB.pool);
  let sum = 0;
  for (const [hitsA, p] of outcomes(fight, a, trialA.pool)) {
    for (const [hitsB, q] of theirs) if (holds(hitsA, hitsB)) sum += p * q;
  }
  return sum;
}

/** A defender is asked to reroll only when they are losing, and the outcome waits for the answer. */
export function against(trial: Trial, hits: number): Trial {
  const losing = (rolled: number): boolean => rolled < hits;
  return { ...trial, urgent: losing, improvable: losing };
}
