import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../scripts/test/browser";
import { runChecks } from "../../scripts/test/checks";

test("a failed check skips what waits on it, and the rest still run", async () => {
  const log = [];
  const outcomes = await runChecks(
    [
      { name: "build", command: "echo broken && exit 1" },
      { name: "browser", command: "exit 0", after: "build" },
      { name: "lint", command: "exit 0" },
      { name: "types", command: "exit 0", after: "lint" },
    ],
    (text) => log.push(text),
  );
  expect(Object.fromEntries(outcomes)).toEqual({
    build: "failed",
    browser: "skipped",
    lint: "passed",
    types: "passed",
  });
  expect(log).toContainEqual(expect.stringMatching(/build failed.*\nbroken/));
});

test("the browser comes from the setting, or else from the PATH", () => {
  const folder = mkdtempSync(join(tmpdir(), "after-sundown-path-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [edge, own] = [join(folder, "microsoft-edge"), join(folder, "own")];
  for (const file of [edge, own]) writeFileSync(file, "");
  expect(findBrowser({ PATH: folder })).toBe(edge);
  expect(findBrowser({ PATH: folder, CHROMIUM_PATH: own })).toBe(own);
  expect(() => findBrowser({ PATH: folder, CHROMIUM_PATH: join(folder, "absent") })).toThrow("no such file");
});
