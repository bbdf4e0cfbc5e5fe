import { expect, test } from "vitest";
import { ruleset } from "../../../module/core/rulesets/savage";
import { play, stage } from "./table";

/** Each draw takes the best card below the Jokers, so the order is that of the cast. */
const top = ({ sides }) => Math.max(1, sides - 2);
const step = (fight, command) => play(fight, command, top);
const roster = (fight, combatants) => step({ ...fight, combatants }, { do: "roster" });

function begun(combatants = ["a", "b", "c"]) {
  const cast = Object.fromEntries(["a", "b", "c", "d"].map((id, index) => [id, { at: [3 * index, 0] }]));
  return step(stage(cast, { combatants }), { do: "startCombat" });
}

function restOfRound(fight) {
  const turns = [];
  for (const { round } = fight.combat; fight.combat.round === round; fight = step(fight, { do: "endTurn" })) {
    turns.push(...ruleset.acting(fight));
  }
  return turns;
}

test.each([
  ["an earlier combatant", ["b", "c"], ["b", "c"]],
  ["the current combatant", ["a", "c"], ["c"]],
  ["the last combatant", ["a", "b"], ["b"]],
])("removing %s costs nobody a turn", (_, combatants, turns) => {
  expect(restOfRound(roster(step(begun(), { do: "endTurn" }), combatants))).toEqual(turns);
});

test("a late arrival draws a card, and the turn stays where it is", () => {
  expect(restOfRound(roster(step(begun(), { do: "endTurn" }), ["a", "b", "c", "d"]))).toEqual(["b", "c", "d"]);
});

test("leaving and coming back is no second turn", () => {
  const left = roster(step(begun(), { do: "endTurn" }), ["b", "c"]);
  expect(restOfRound(roster(left, ["a", "b", "c"]))).toEqual(["b", "c"]);
});

test("with everyone on Hold, nobody acts until someone cuts in", () => {
  const held = step(step(begun(["a", "b"]), { do: "hold", by: "a" }), { do: "hold", by: "b" });
  expect([held.combat.round, ruleset.acting(held)]).toEqual([2, []]);
  expect(ruleset.acting(step(held, { do: "interrupt", by: "b" }))).toEqual(["b"]);
});

test("an empty deck is made up from the discards, and no two hands match", () => {
  const cast = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`c${index}`, { at: [3 * index, 0] }]));
  let fight = play(stage(cast), { do: "startCombat" }, () => 1);
  while (fight.combat.round < 3) fight = play(fight, { do: "endTurn" }, () => 1);
  expect(new Set(Object.values(fight.combat.cards)).size).toBe(20);
  expect(fight.combat.deck).toHaveLength(54 - 20);
});

test("the tracker shows faces in order, with a group of Extras in one slot", () => {
  const cast = { hero: { wildCard: true }, one: { side: "mob", at: [5, 0] }, two: { side: "mob", at: [7, 0] } };
  const fight = play(stage(cast), { do: "startCombat" }, ({ who }) => (who === "hero" ? 3 : 51));
  expect(
    ruleset.tracker(fight).slots.map(({ rows }) => rows.map(({ id, face }) => [id, face.text.data.card, face.red])),
  ).toEqual([
    [
      ["one", "A♠", false],
      ["two", "A♠", false],
    ],
    [["hero", "2♥", true]],
  ]);
});

test("a captive goes free when the grappler is deleted", () => {
  const fight = stage({ a: {}, b: { at: [1, 0], conditions: ["bound"], heldBy: "a" } });
  fight.cast.delete("a");
  expect(roster(fight, ["b"]).cast.get("b")).toMatchObject({ conditions: [], state: { heldBy: null } });
});
