import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { cpus } from "node:os";
import { findBrowser } from "../scripts/test/browser";
import { closeBrowser } from "../test/browser/harness";
import { clickToCard } from "./click";
import type { Task } from "./rules";

const RULES = "dist/bench/rules.mjs";
const FRAME_MICROSECONDS = 1e6 / 60;

function measure(task: Task): number {
  return Number(execFileSync(process.execPath, [RULES, task], { encoding: "utf8" }));
}

function report(work: string, figure: string, target: string, holds: boolean): void {
  console.log(`| ${work} | ${figure} | ${target} | ${holds ? "yes" : "NO"} |`);
}

function compare(work: string, [figure, base]: [number, number], unit: string, against: string, most: number): void {
  const ratio = figure / base;
  const shown = `${figure.toFixed(1)} ${unit}, ${ratio.toFixed(2)}× ${against} (${base.toFixed(1)} ${unit})`;
  report(work, shown, `at most ${most}×`, ratio <= most);
}

// Bundled, because tsx names every closure, which would be measured too.
buildSync({ entryPoints: ["bench/rules.ts"], outfile: RULES, bundle: true, format: "esm", packages: "external" });
process.env.CHROMIUM_PATH = findBrowser(process.env) ?? "";

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? "unknown"}\n`);
console.log("| Work | Measured | Target | Holds |\n| --- | --- | --- | --- |");
const attack = measure("attack12");
compare("One simulated attack, 12 combatants", [attack, measure("library")], "µs", "the dice library", 1);
compare("The same with 120", [measure("attack120"), attack], "µs", "with 12", 3);
compare("Peak memory at 10,000 runs", [measure("memory10000"), measure("memory1000")], "MB", "at 1,000", 1.5);
const planned = measure("plan");
report("A plan with full odds, 60 dice", `${planned.toFixed(0)} µs`, "under 333 µs", planned < FRAME_MICROSECONDS / 50);

const empty = await clickToCard(2, 0);
const full = await clickToCard(60, 2000);
await closeBrowser();
compare(
  "Roll to finished card, 2,000 cards and 60 combatants",
  [full.milliseconds, empty.milliseconds],
  "ms",
  "an empty world",
  2,
);
report("A stored attack card", `${(full.bytes / 1000).toFixed(1)} kB`, "under 5 kB", full.bytes < 5000);
const script = statSync("dist/after-sundown/after-sundown.mjs").size / 1000;
report("The system's script, unminified", `${script.toFixed(0)} kB`, "under 600 kB", script < 600);
