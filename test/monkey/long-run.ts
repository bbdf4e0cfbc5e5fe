import { parseArgs } from "node:util";
import { closeBrowser } from "../browser/harness";
import { account, play } from "./play";

// npm run monkey -- [--steps 20000] [--seed 0] [--log]. Each seed is one night of one game, so `--steps 1` plays it alone.

const GAMES = ["after-sundown", "savage", "classic", "v5"];
const STEPS_A_NIGHT = 500;

const { values } = parseArgs({
  options: {
    steps: { type: "string", default: "20000" },
    seed: { type: "string", default: "0" },
    log: { type: "boolean" },
  },
});
const kinds = new Map<string, number>();
let steps = 0;

for (let seed = Number(values.seed); steps < Number(values.steps); seed += 1) {
  const game = GAMES[seed % GAMES.length];
  const night = await play(game, seed, STEPS_A_NIGHT);
  if (values.log) console.log(night.log.map((line, at) => `${at + 1}. ${line}`).join("\n"));
  for (const fault of night.faults) {
    const kind = `${game}: ${fault.text.split(":")[0]}`;
    if (!kinds.has(kind)) console.log(`\nSeed ${seed}, ${game}. ${account(night, fault)}\n`);
    kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  }
  steps += night.log.length;
  console.log(`Seed ${seed}, ${game}: ${night.faults.length} faults. ${steps} steps so far.`);
  if (night.log.length === 0) break;
}
await closeBrowser();
for (const [kind, count] of kinds) console.log(`${count} × ${kind}`);
if (kinds.size) process.exitCode = 1;
