import { expect, test } from "vitest";
import { storm, type Counts } from "./storm";

const TROUBLE = [
  "crashes",
  "reloads",
  "changes of GM",
  "writes failed",
  "inputs dropped",
  "inputs repeated",
  "deletions in mid-action",
];

test("TF-14 TF-16 TF-18 TF-19 every action lands once or not at all, and no card is stuck", async () => {
  const counts: Counts = {};
  for (let seed = 0; seed < 16; seed += 1) await storm(seed, counts);
  // A storm in which nothing went wrong, or nothing landed, proves nothing.
  expect([...TROUBLE, "answer inputs", "amend inputs", "cards undone"].filter((what) => !counts[what])).toEqual([]);
  expect(counts["cards done"]).toBeGreaterThan(counts.actions / 3);
}, 180_000);
