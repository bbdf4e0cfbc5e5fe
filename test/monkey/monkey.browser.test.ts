import { expect, test } from "vitest";
import { account, play } from "./play";

const STEPS = 120;

test.each(["after-sundown", "savage", "classic", "v5"].map((game, seed) => ({ game, seed })))(
  "a GM and two players who click at random break nothing in $game",
  async ({ game, seed }) => {
    const night = await play(game, seed, STEPS);
    expect(night.faults.map((fault) => account(night, fault))).toEqual([]);
    expect(night.log.length).toBeGreaterThanOrEqual(STEPS);
  },
  300_000,
);
