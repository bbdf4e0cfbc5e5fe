import { expect, test } from "vitest";
import { RULESETS } from "../../module/core";
import { Storm, type Counts } from "./storm";

const ACTIONS = Number(process.env.STORM_ACTIONS ?? 2000);
const PER_FIGHT = 100;

test(
  "TF-14 TF-16 TF-18 TF-19 every action lands once or not at all, and no card is stuck",
  { timeout: ACTIONS * 100 },
  async () => {
    const counts: Counts = {};
    for (let seed = 0; seed * PER_FIGHT < ACTIONS; seed += 1) {
      await new Storm(RULESETS[Math.floor(seed / 2) % RULESETS.length], seed, counts).run(PER_FIGHT);
    }
    if (process.env.STORM_ACTIONS) console.log(counts);
    // A storm in which nothing went wrong, or nothing landed, proves nothing.
    const faults = [
      "crashes",
      "reloads",
      "changes of GM",
      "writes failed",
      "inputs dropped",
      "inputs repeated",
      "deletions in mid-action",
    ];
    expect([...faults, "answer inputs", "amend inputs", "cards undone"].filter((what) => !counts[what])).toEqual([]);
    expect(counts["cards done"]).toBeGreaterThan(ACTIONS / 3);
  },
);
