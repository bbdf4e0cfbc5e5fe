import type { Command, Line } from "../../../kernel";
import type { Trial } from "../rules/dice";
import { total } from "../rules/lines";
import { poolOf, resistanceLines, sameSourceLine, skillPool } from "../rules/pools";
import type { Person, Scene } from "../schema";
import type { Pool } from "./schema";
import type { Source } from "./vocabulary";

/** AS-C03. An attribute alone is a resistance, with Edge; with a skill it is an ordinary test. */
function defenceLines(fight: Scene, person: Person, { attribute, skill }: Pool): Line[] {
  return skill ? skillPool(fight, person, [[attribute, skill]]) : resistanceLines(fight, person, attribute);
}

/** The best of `pairings`, with 3 more dice against the defender's own kind of sorcery (AS-C56). */
export function defenceTrial(
  fight: Scene,
  command: Command,
  person: Person,
  pairings: readonly Pool[],
  sorcery: Source | null = null,
): Trial {
  const best = pairings
    .map((pairing) => defenceLines(fight, person, pairing))
    .reduce((most, each) => (total(each) > total(most) ? each : most));
  const kin = sameSourceLine(person, sorcery);
  return { name: "resist", pool: poolOf(command, person, [...best, kin], { id: "resistance", of: person.id }) };
}
