import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { LIMITS } from "../../module/core";
import { expectRefusal, run, scratch } from "./command";
import { fightFile, ONE_TEST, TWO_HITS } from "./fights";

const withSteps = (...steps) => fightFile({ ...ONE_TEST, steps });
const expecting = (hits) => withSteps({ ...TWO_HITS, expect: { tests: { "ada.test": [{ hits }] } } });

test("it tells the fight for a person", () => {
  const { status, stdout } = run(["replay", expecting(2)]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^One test\n\n1\. Ada: .*\[6 5 4\]/s);
});

test("a refused step is told, and is no fault", () => {
  const { status, stdout } = run(["replay", withSteps({ do: "undo" })]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Refused: \w+/);
});

test("an unmet expectation exits 1 and names the step, and the JSON is still whole", () => {
  const { status, stdout, stderr } = run(["replay", expecting(3), "--json"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/Step 1: .*hits: expected 3, got 2/);
  expect(JSON.parse(stdout).steps).toHaveLength(1);
});

test("it reads YAML saved as UTF-16", () => {
  const { stdout } = run(["replay", fightFile(Buffer.from(`\uFEFF${stringify(ONE_TEST)}`, "utf16le")), "--json"]);
  expect(JSON.parse(stdout).steps[0].tests["ada.test"]).toMatchObject([{ hits: 2, success: true }]);
});

test("JSON far larger than a pipe's buffer arrives whole", () => {
  const { stdout } = run(["replay", withSteps(...Array(2000).fill(TWO_HITS)), "--json"]);
  expect(stdout.length).toBeGreaterThan(2 ** 18);
  expect(JSON.parse(stdout).steps).toHaveLength(2000);
});

test("a terminal is given nothing to obey, and JSON keeps the text", () => {
  const name = "Ada\u001b[31m\u009b1m\r\u202e";
  const file = fightFile({ ...ONE_TEST, title: name, cast: { ada: { name } } });
  const [story, json] = [run(["replay", file]).stdout, run(["replay", file, "--json"]).stdout];
  const errors = [run(["replay", withSteps({ do: name })]).stderr, run([name]).stderr];
  for (const text of [story, json, ...errors]) {
    expect(text).toContain("Ada\\u001b[31m");
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(JSON.parse(json).steps[0].story[0]).toContain(name);
});

test.each([
  ["a missing file", () => join(scratch(), "absent.json"), /absent\.json: no such file/],
  ["a folder", () => scratch(), /Cannot read .*directory/],
  ["an empty file", () => fightFile(""), /fight\.json: The file is empty/],
  ["broken JSON", () => fightFile(`{ "format": [`), "neither JSON nor YAML"],
  ["a stranger", () => withSteps(TWO_HITS, { ...TWO_HITS, by: "zed" }), /Step 2.*"by"/],
  ["too few faces", () => withSteps({ ...TWO_HITS, dice: { "ada.test": [6] } }), /Step 1.*ada\.test/],
])("%s exits 2", (_, file, reason) => {
  expectRefusal(run(["replay", file()]), reason);
});

test("a file past the limit exits 2", () => {
  const file = fightFile("");
  truncateSync(file, LIMITS.fileBytes + 1);
  expectRefusal(run(["replay", file]), "over the limit");
});

test.each([
  [[], "Usage:"],
  [["replay"], "FILE"],
  [["reply"], "Did you mean replay?"],
  [["replay", "fight.json", "--jsno"], "unknown option"],
])("the arguments %j exit 2", (args, reason) => {
  expectRefusal(run(args), reason);
});

test("help exits 0", () => {
  expect(run(["replay", "--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--json") });
});
