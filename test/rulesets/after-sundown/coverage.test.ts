import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SUNDOWN } from "../../../lang/en.json";
import { readFight } from "../../../module";

const span = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => `AS-${String(first + at).padStart(2, "0")}`);
const RULES = [...span(1, 4), ...span(10, 17), ...span(20, 36), ...span(40, 58), "weather"];

test("every combat rule is in a fight file", () => {
  const folder = join(import.meta.dirname, "../../fights/after-sundown");
  const files = readdirSync(folder).filter((name) => /\.(json|yaml)$/.test(name));
  const covered = files.flatMap((name) => readFight(readFileSync(join(folder, name), "utf8")).rules);
  expect(RULES.filter((rule) => !covered.includes(rule))).toEqual([]);
});

test("the rules reference has every combat rule once", () => {
  const listed = Object.values(SUNDOWN.chapter).flatMap(({ rules }) => rules.split(" "));
  const ofCombat = (id) => !id.startsWith("AS-C");
  expect(Object.keys(SUNDOWN.rule).filter(ofCombat)).toEqual(RULES);
  expect(listed.filter(ofCombat).sort()).toEqual(RULES.toSorted());
});
