import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import strings from "../../../lang/classic.json";

const FOLDER = new URL("../../fights/classic/", import.meta.url);
const ids = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + String(index + 1).padStart(2, "0"));
const RULES = ids("CL-", 93);
const RULINGS = ids("CL-R", 21);

test("every rule, ruling and example has a fight file", () => {
  const covered = readdirSync(FOLDER).flatMap((name) => parse(readFileSync(new URL(name, FOLDER), "utf8")).rules);
  expect(new Set(covered)).toEqual(new Set([...RULES, ...RULINGS, ...ids("CL-E", 24)]));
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
