import { expect, test } from "vitest";
import { worthKeeping } from "../../module/core";

const card = (landed: number, more = {}) => ({ status: "done", landed, venue: { combat: "brawl" }, ...more });
const steps = (first: number, count: number) => Array.from({ length: count }, (_, step) => card(first + step));

test("PF-A3 a long walk by arrow keys is kept whole while its turn is this one or the last", () => {
  const [old, last, current] = [steps(1, 30), steps(41, 30), steps(81, 30)];
  const turns = [card(40, { turned: "1:ann" }), card(80, { turned: "1:ben" })];
  const moves = [...old, ...last, ...current];
  expect(worthKeeping(moves, turns, ["brawl"])).toEqual([...last, ...current]);
  expect(worthKeeping(moves, turns, [])).toEqual(moves.slice(-20));
  expect(worthKeeping(steps(81, 150), turns, ["brawl"])).toEqual(steps(131, 100));
});
