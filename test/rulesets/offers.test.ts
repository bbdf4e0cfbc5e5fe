import { describe, expect, test } from "vitest";
import { RULESETS, same, type Fight, type Ruleset } from "../../module/core";
import { buttonFaults, figureFaults } from "./offers";
import { RandomFight } from "./random-play";

/** `RANDOM_FIGHTS=50` looks harder. */
const FIGHTS = Number(process.env.RANDOM_FIGHTS ?? 4);
const STEPS = 120;

function faultsInPlay(ruleset: Ruleset, check: (fight: Fight, step: number) => Iterable<string>) {
  const faults = new Map<string, string>();
  for (let seed = 0; seed < FIGHTS; seed += 1) {
    const random = new RandomFight(ruleset, seed);
    for (let step = 0; step < STEPS; step += 4) {
      for (const fault of check(random.run(4).fight, step / 4))
        if (!faults.has(fault)) faults.set(fault, `seed ${seed}, step ${step + 4}`);
    }
  }
  return [...faults].map(([fault, where]) => `${fault} (${where})`);
}

/** Whoever is acting, and each of the cast in rotation. */
function watchedAt(ruleset: Ruleset, fight: Fight, moment: number) {
  const [acting] = fight.combat ? ruleset.acting(fight) : [];
  return [...fight.cast.values()].filter(({ id }, at) => id === acting || at === moment % fight.cast.size);
}

describe.each(RULESETS)("in random play of $id", { timeout: FIGHTS * 20_000 }, (ruleset) => {
  test("PF-G7 no enabled button can only be refused, and no disabled one would work", () => {
    const faulty = new Set<string>();
    const faults = faultsInPlay(ruleset, (fight, moment) => {
      const sheets = watchedAt(ruleset, fight, moment).map((each) => ruleset.sheet(fight, each));
      const inForce = [...fight.cast.values()].map((each) => ruleset.inForce(fight, each));
      return buttonFaults(
        ruleset,
        fight,
        [sheets, inForce, fight.combat && ruleset.tracker(fight), fight.story],
        faulty,
      );
    });
    expect(faults).toEqual([]);
  });

  test.each(Object.keys(ruleset.conditions).filter((id) => id !== "dead"))("PF-G7 the tracker shows %s", (id) => {
    const { fight } = new RandomFight(ruleset, 0);
    const showing = [...fight.cast.values()].filter((each) => {
      const marked = { ...each, conditions: [...each.conditions, id] };
      const cast = new Map(fight.cast).set(each.id, marked);
      return !same(ruleset.inForce({ ...fight, cast }, marked), ruleset.inForce(fight, each));
    });
    expect(showing).not.toEqual([]);
  });

  test("PF-C7 the sheet's figures are those that are rolled", () => {
    const faults = faultsInPlay(ruleset, (fight) =>
      [...fight.cast.values()].flatMap((each) => [...figureFaults(ruleset, fight, ruleset.sheet(fight, each))]),
    );
    expect(faults).toEqual([]);
  });
});
