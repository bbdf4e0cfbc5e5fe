import { join } from "node:path";
import { scratch } from "./command";

const GAME = { format: 1, ruleset: "after-sundown" };
const armed = (side, x) => ({ side, at: [x, 0], traits: { agility: 4, combat: 4 }, gear: ["Heavy Pistol"] });

/** AS-01: fives and sixes are hits, so these dice make two. */
export const TWO_HITS = { do: "test", by: "ada", options: { pool: 3, threshold: 2 }, dice: { "ada.test": [6, 5, 4] } };
export const ONE_TEST = { ...GAME, title: "One test", cast: { ada: { name: "Ada" } }, steps: [TWO_HITS] };
export const DUEL = { ...GAME, title: "A duel", cast: { ada: armed("band", 0), bo: armed("gang", 3) }, steps: [] };

export function fightFile(fight) {
  const content = typeof fight === "string" || Buffer.isBuffer(fight) ? fight : JSON.stringify(fight);
  return join(scratch({ "fight.json": content }), "fight.json");
}
