import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import strings from "../../../lang/en/classic.json";
import { ruleIds, rulesCovered } from "../table";

const RULES = ruleIds("CL-", 93);
const RULINGS = ruleIds("CL-R", 21);

test("every rule, ruling and example has a fight file", () => {
  expect(rulesCovered("classic")).toEqual(new Set([...RULES, ...RULINGS, ...ruleIds("CL-E", 24)]));
});

test("the reference explains every rule, in exactly one chapter", () => {
  const { rule, chapter } = strings.CLASSIC;
  expect(Object.keys(rule)).toEqual(RULES);
  expect(
    Object.values(chapter)
      .flatMap(({ rules }) => rules.split(" "))
      .sort(),
  ).toEqual(RULES);
});

test("the manual lists every ruling", () => {
  const manual = readFileSync(new URL("../../../docs/rulesets/classic.md", import.meta.url), "utf8");
  expect(RULINGS.filter((id) => !manual.includes(id))).toEqual([]);
});
