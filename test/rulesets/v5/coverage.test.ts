import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { V5 } from "../../../lang/v5.json";
import { readFight } from "../../../module";

const numbered = (stem: string, last: number) =>
  Array.from({ length: last }, (_, at) => `${stem}${String(at + 1).padStart(2, "0")}`);
const RULES = [...numbered("V5-", 85), ...numbered("V5-R", 15)];

test("every rule, ruling and worked example is in a fight file", () => {
  const folder = join(import.meta.dirname, "../../fights/v5");
  const covered = new Set(
    readdirSync(folder).flatMap((name) => readFight(readFileSync(join(folder, name), "utf8")).rules),
  );
  expect([...covered].sort()).toEqual([...RULES, ...numbered("V5-E", 24)].sort());
});

test("the rules reference has every rule and ruling once", () => {
  expect(Object.keys(V5.rule)).toEqual(RULES);
  expect(
    Object.values(V5.chapter)
      .flatMap(({ rules }) => rules.split(" "))
      .sort(),
  ).toEqual(RULES.toSorted());
});
