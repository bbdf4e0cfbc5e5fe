import { expect, test } from "vitest";
import { V5 } from "../../../lang/en/v5.json";
import { ruleIds, rulesCovered } from "../table";

const RULES = [...ruleIds("V5-", 85), ...ruleIds("V5-R", 15)];

test("every rule, ruling and worked example is in a fight file", () => {
  expect([...rulesCovered("v5")].sort()).toEqual([...RULES, ...ruleIds("V5-E", 24)].sort());
});

test("the rules reference has every rule and ruling once", () => {
  expect(Object.keys(V5.rule)).toEqual(RULES);
  expect(
    Object.values(V5.chapter)
      .flatMap(({ rules }) => rules.split(" "))
      .sort(),
  ).toEqual(RULES.toSorted());
});
