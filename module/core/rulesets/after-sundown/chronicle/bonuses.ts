import { line, say, type Line } from "../../../kernel";
import type { ChronicleState, PowerData } from "./schema";
import type { Discipline, Stat } from "./vocabulary";

interface Bearer {
  gear: readonly { type: string; data: object }[];
  state: ChronicleState;
}

const TIERS = { basic: 1, advanced: 2, devotion: 2, elder: 3 };

/** AS-04. 0 to 3, by the highest power known in the discipline. */
export function tier(character: Bearer, discipline: Discipline): number {
  let best = 0;
  for (const { type, data } of character.gear) {
    const power = data as PowerData;
    if (type === "power" && power.disciplines.includes(discipline)) best = Math.max(best, TIERS[power.level]);
  }
  return best;
}

const DISCIPLINE_BONUSES: Partial<Record<Stat, Partial<Record<Discipline, number>>>> = {
  strength: { clout: 1 },
  perception: { discernment: 2 },
  soak: { fortitude: 2 },
  physicalResistance: { fortitude: 2 },
  deathThreshold: { lureOfDestruction: 2 },
  healing: { lureOfDestruction: 2 },
};

/** What powers add. `soak` and `physicalResistance` each include Fortitude, so a roll takes only one of them. */
export function bonuses(character: Bearer, on: Stat): Line[] {
  const lines: Line[] = [];
  for (const [discipline, step] of Object.entries(DISCIPLINE_BONUSES[on] ?? {})) {
    const value = step * tier(character, discipline as Discipline);
    if (value) lines.push(line(discipline, value, "AS-04", say(`SUNDOWN.choice.discipline.${discipline}`)));
  }
  return lines;
}
