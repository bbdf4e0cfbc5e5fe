import { expect, test } from "vitest";
import { findManoeuvre, findRuleset, orRefusal } from "../../module/core";
import { readTest } from "../../module/foundry/typed-test/words";

const read = (id, text) => orRefusal(() => readTest(text, findManoeuvre(findRuleset(id), "test").options.shape.fields));

test.each([
  ["after-sundown", "8", { pool: 8 }],
  ["after-sundown", "8d6 vs 3", { pool: 8, threshold: 3 }],
  ["after-sundown", "threshold=3 pool=8", { pool: 8, threshold: 3 }],
  ["after-sundown", "Agility + Stealth 3", { attribute: "agility", skill: "stealth", threshold: 3 }],
  ["after-sundown", "cha+animal ken edge", { attribute: "charisma", skill: "animalKen", edge: true }],
  ["after-sundown", "int perception", { attribute: "intuition", skill: "perception" }],
  ["classic", "6 8", { pool: 6, difficulty: 8 }],
  ["v5", "7 3 hunger=2", { pool: 7, difficulty: 3, hunger: 2 }],
  ["savage", "d8 6 -2", { die: "d8", target: 6, modifier: -2 }],
])("%s: /test %s", (id, text, options) => {
  expect(read(id, text).options).toEqual(options);
});

test.each([
  ["8 3 2", "2"],
  ["juggling", "juggling"],
  ["strength agility", "agility"],
  ["8 vs", "vs"],
  ["2.5", "2.5"],
])("/test %s is refused by the word that does not fit", (text, word) => {
  expect(read("after-sundown", text).reason.data).toEqual({ word });
});
