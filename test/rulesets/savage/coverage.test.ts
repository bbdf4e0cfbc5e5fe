import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import strings from "../../../lang/savage.json";

const FOLDER = new URL("../../fights/savage/", import.meta.url);
const ids = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + String(index + 1).padStart(2, "0"));
const RULES = ids("SW-", 121);
const RULINGS = ids("SW-R", 24);

test("every rule, ruling and example has a fight file", () => {
  const covered = readdirSync(FOLDER).flatMap((name) => parse(readFileSync(new URL(name, FOLDER), "utf8")).rules);
  expect(new Set(covered)).toEqual(new Set([...RULES, ...RULINGS, ...ids("SW-E", 25)]));
});

test("the reference explains every rule, in exactly one chapter", () => {
  const { rule, chapter } = strings.SAVAGE;
  expect(Object.keys(rule)).toEqual(RULES);
  expect(
    Object.values(chapter)
      .flatMap(({ rules }) => rules.split(" "))
      .sort(),
  ).toEqual(RULES.toSorted());
});

test("the manual lists every ruling", () => {
  const manual = readFileSync(new URL("../../../docs/rulesets/savage.md", import.meta.url), "utf8");
  expect(RULINGS.filter((id) => !manual.includes(id))).toEqual([]);
});
