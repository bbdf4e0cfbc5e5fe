import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { storm, type Counts } from "./storm";

// npx tsx test/faults/long-storm.ts [FIGHTS]. A fight is 100 actions, and each core plays its share of the seeds.

const [fights = 1000, lane] = process.argv.slice(2).map(Number);
const lanes = availableParallelism();
const counts: Counts = {};

if (lane === undefined) {
  const children = Array.from({ length: lanes }, (_, index) =>
    fork(fileURLToPath(import.meta.url), [fights, index].map(String)),
  );
  for (const child of children) {
    child.on("message", (more: Counts) => {
      for (const [what, count] of Object.entries(more)) counts[what] = (counts[what] ?? 0) + count;
      if (counts.actions % 5000 === 0) console.log(`${counts.actions} actions`);
    });
  }
  const endings = await Promise.all(children.map((child) => once(child, "close")));
  console.table(counts);
  if (counts.faults || endings.some(([status]) => status !== 0)) process.exitCode = 1;
} else {
  for (let seed = lane; seed < fights; seed += lanes) {
    const more: Counts = { faults: 0 };
    await storm(seed, more).catch((fault) => {
      console.error(`Seed ${seed}:`, fault);
      more.faults = 1;
    });
    await new Promise((sent) => process.send(more, sent));
  }
  process.disconnect();
}
