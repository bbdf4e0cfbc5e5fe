import { expect, test } from "vitest";
import { RULESETS } from "../../module/core";
import { RandomFight } from "./random-play";

/** `RANDOM_FIGHTS=500` looks harder. */
const FIGHTS = Number(process.env.RANDOM_FIGHTS ?? 12);

test.each(RULESETS)("random play in $id keeps every rule of the kernel", { timeout: FIGHTS * 10_000 }, (ruleset) => {
  const fights = Array.from({ length: FIGHTS }, (_, seed) => new RandomFight(ruleset, seed).run(150));
  const faults = new Map(fights.toReversed().flatMap((fight) => [...fight.faults]));
  expect([...faults].map(([fault, where]) => `${fault} (${where})`)).toEqual([]);
  const played = new Set(fights.flatMap((fight) => [...fight.played]));
  expect(played.size / ruleset.manoeuvres.length).toBeGreaterThan(0.6);
});
