import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFight, replay } from "../../module";

const files = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" }).filter((name) =>
  /\.(json|yaml)$/.test(name),
);

test.each(files)("%s", (name) => {
  const fight = readFight(readFileSync(join(import.meta.dirname, name), "utf8"));
  const { steps } = replay(fight);
  expect(fight.steps.some((step) => step.expect)).toBe(true);
  const problems = steps.flatMap(({ unmet, refused }, index) => {
    const { place, expect: expected } = fight.steps[index];
    return (refused && !expected ? [`refused: ${refused}`] : unmet).map((problem) => `${place}: ${problem}`);
  });
  expect(problems).toEqual([]);
});
