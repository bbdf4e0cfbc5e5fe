import { findOrInstallBrowser } from "./browser";
import { runChecks, type Check } from "./checks";

const TYPE_PROJECTS = ["module/core", ".", "module/cli", "module/table/server", "module/table/client", "scripts"];

const browser = findOrInstallBrowser();
if (browser) process.env.CHROMIUM_PATH = browser;

// The slowest come first, so that both lanes stay busy to the end.
const checks: Check[] = [
  { name: "build", command: "npm run --silent build" },
  ...(browser
    ? [{ name: "browser tests", command: "vitest run --project browser --maxWorkers 2", after: "build" }]
    : []),
  { name: "lint", command: "eslint --max-warnings 0 ." },
  { name: "unit tests", command: "vitest run --project unit" },
  { name: "command tests", command: "vitest run --project command", after: "build" },
  ...TYPE_PROJECTS.map((project) => ({ name: `types of ${project}`, command: `tsc -p ${project}` })),
  { name: "format", command: "prettier --check ." },
];

console.log(`Running ${checks.length} checks, two at a time. Each reports when it ends.`);
const faults = [...(await runChecks(checks, console.log))].filter(([, outcome]) => outcome !== "passed");
if (!browser && process.env.CI === "true") faults.push(["browser tests", "failed"]);

if (!browser) {
  const rule = "!".repeat(80);
  console.error(
    `\n${rule}\nTHE BROWSER TESTS WERE SKIPPED. Install Chrome, Chromium or Edge, or set CHROMIUM_PATH.\n${rule}`,
  );
}
for (const [name, outcome] of faults) console.error(`${outcome.toUpperCase()}: ${name}`);
if (faults.length > 0) process.exitCode = 1;
else console.log(`\nAll ${checks.length} checks passed.`);
