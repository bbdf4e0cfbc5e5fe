import { expect, test } from "vitest";
import { RULESETS } from "../../module/core";
import { Sweep } from "./sweep";

/** `RANDOM_FIGHTS=200` looks harder. */
const FIGHTS = Number(process.env.RANDOM_FIGHTS ?? 8);

test.each(RULESETS)(
  "PF-E3 PF-E4 random play in $id tells a player no NPC's secret",
  { timeout: FIGHTS * 10_000 },
  (ruleset) => {
    const fights = Array.from({ length: FIGHTS }, (_, seed) => new Sweep(ruleset, seed).run(150));
    const leaks = new Map(fights.toReversed().flatMap((fight) => [...fight.leaks]));
    expect([...leaks].map(([leak, where]) => `${leak}: ${where}`)).toEqual([]);
    for (const kind of ["dialogs", "cards"])
      expect(fights.reduce((sum, { seen }) => sum + seen[kind], 0)).toBeGreaterThan(10 * FIGHTS);
  },
);
