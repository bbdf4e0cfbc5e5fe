import { expect, test } from "vitest";
import * as exported from "../../module/package";

const { readFight, replay, simulate } = exported;
const TEXT = "{ format: 1, title: Brawl, ruleset: savage, cast: { a: {}, b: {} } }";

test("the package exports what docs/api.md lists", () => {
  expect(Object.keys(exported).sort()).toEqual(["BadFile", "LIMITS", "decodeText", "readFight", "replay", "simulate"]);
  expect(readFight(TEXT)).toMatchObject({ title: "Brawl", rules: [] });
});

test("simulate has the command's defaults", () => {
  const nobody = readFight("{ format: 1, ruleset: savage, cast: {} }");
  expect(simulate(nobody).runs).toBe(1000);
  expect(simulate(readFight(TEXT), { runs: 20 })).toEqual(simulate(readFight(TEXT), { runs: 20, seed: 1 }));
});

test.each([
  [() => simulate(readFight(TEXT), { runs: 0 }), '"runs" is 0'],
  [() => simulate(readFight(TEXT), { seed: 0.5 }), '"seed" is 0.5'],
  [() => replay(TEXT), "must come from readFight"],
  [() => readFight(new Uint8Array(2)), "decodeText"],
])("a wrong argument is named: %#", (call, cause) => {
  expect(call).toThrow(cause);
});
