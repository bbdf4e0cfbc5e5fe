import { expect, test } from "vitest";
import { ruleset } from "../../../module/core/rulesets/classic";
import { play, stage } from "./table";

const DICE = { a: 9, b: 6, c: 3, fast: 10, slow: 4 };
const face = ({ who }) => DICE[who];

function begun() {
  const fight = stage({ a: {}, b: {}, c: {}, fast: {}, slow: {} }, { combatants: ["a", "b", "c"] });
  return play(play(fight, { do: "startCombat" }, face), { do: "endTurn" });
}

function withRoster(fight, combatants) {
  return play({ ...fight, combatants }, { do: "roster" }, face);
}

function restOfRound(fight) {
  const turns = [];
  for (let now = fight; now.combat.round === 1; now = play(now, { do: "endTurn" }, face))
    turns.push(...ruleset.acting(now));
  return turns;
}

test.each([
  { roster: ["b", "c"], turns: ["b", "c"] },
  { roster: ["a", "c"], turns: ["c"] },
  { roster: ["a", "b"], turns: ["b"] },
  { roster: ["a", "b", "c", "slow"], turns: ["b", "slow", "c"] },
  { roster: ["a", "b", "c", "fast"], turns: ["b", "c"] },
])("with $roster on the tracker in b's turn, $turns still act", ({ roster, turns }) => {
  expect(restOfRound(withRoster(begun(), roster))).toEqual(turns);
});

test("a late arrival who was too quick for this round leads the next", () => {
  const joined = withRoster(begun(), ["b", "fast"]);
  expect(ruleset.acting(play(joined, { do: "endTurn" }, face))).toEqual(["fast"]);
});

test("a round in which nobody can act waits for the GM", () => {
  const fight = play(stage({ a: { conditions: ["unconscious"] } }), { do: "startCombat" });
  expect([fight.combat.round, ruleset.acting(fight)]).toEqual([1, []]);
  expect(play(fight, { do: "endTurn" }).combat.round).toBe(2);
});

test("deleting a character frees whom they held and ends an aim at them", () => {
  const fight = begun();
  Object.assign(fight.cast.get("b").state, { heldBy: "a", aim: { target: "a", weapon: "" } });
  fight.cast.delete("a");
  expect(withRoster(fight, ["b", "c"]).cast.get("b").state).toMatchObject({ heldBy: null, aim: null });
});

test("the tracker groups a full tie and names who declares first", () => {
  const fight = play(stage({ a: {}, b: {}, c: {} }), { do: "startCombat" }, ({ who }) => (who === "b" ? 1 : 7));
  const { slots } = ruleset.tracker(fight);
  expect(slots.map(({ rows }) => rows.map(({ id }) => id))).toEqual([["a", "c"], ["b"]]);
  expect(slots[1].rows[0].notes[0].text.key).toBe("CLASSIC.tracker.declaresFirst");
});

test("onlookers cannot tell that silver burns, or that a wolf is more than a wolf", () => {
  const seen = (traits) => {
    const fight = stage({ a: { traits, form: "wolf" } });
    const after = play(fight, { do: "harm", by: "a", options: { levels: 5, silver: true } });
    const told = after.story.flatMap(({ secret, instead, text }) => (secret ? instead : text) ?? []);
    return [told[0], ruleset.inForce(after, after.cast.get("a")).filter(({ overt, secret }) => overt && !secret)];
  };
  expect(seen({ species: "werewolf" })).toEqual(seen({ species: "human", stamina: 5 }));
});
