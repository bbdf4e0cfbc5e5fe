import { line, type Script, type Tally } from "../../../kernel";
import type { Person, Scene } from "../schema";
import { test, type Outcome, type Trial } from "./dice";
import { plus } from "./lines";

export interface Teammate {
  person: Person;
  pool: Tally;
}

/** The first leads. */
export type Team = [leader: Teammate, ...helpers: Teammate[]];

/** AS-C25. Each helper's hit is a die for the leader, whose pool replaces the trial's. */
export function* teamTest(fight: Scene, [leader, ...helpers]: Team, trial: Trial): Script<Outcome> {
  let dice = 0;
  for (const { person, pool } of helpers) {
    dice += Math.max(0, (yield* test(fight, person, { name: "assist", pool })).hits);
  }
  return yield* test(fight, leader.person, { ...trial, pool: plus(leader.pool, line("teamwork", dice, "AS-C25")) });
}
