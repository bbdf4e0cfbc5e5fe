import { expect, test } from "vitest";
import { lookUp, mentioned, phrase, say, who } from "../../module/core/kernel";

const WORDS = { hit: "{a} hits {b}.", boxes: "{n} {n|box|boxes}", takes: "{who} takes {what}." };
const language = (names = {}) => ({ template: (key) => lookUp(WORDS, key) ?? key, name: (id) => names[id] ?? id });

test("slots take names, lists and other sentences", () => {
  const text = say("takes", { who: [who("ann"), who("ben")], what: say("boxes", { n: 2 }) });
  expect(phrase(text, language({ ann: "Ann", ben: "Ben" }))).toBe("Ann, Ben takes 2 boxes.");
  expect(mentioned(text)).toEqual(["ann", "ben"]);
});

test.each([
  [0, "0 boxes"],
  [1, "1 box"],
])("the plural of %d", (n, expected) => expect(phrase(say("boxes", { n }), language())).toBe(expected));

test("braces and dollar signs in a name stay as they are", () => {
  const text = say("hit", { a: who("ann"), b: "$& {a}" });
  expect(phrase(text, language({ ann: "{b}" }))).toBe("{b} hits $& {a}.");
});

test("an empty slot shows, and a key finds only strings", () => {
  expect(phrase(say("hit", { a: 0 }), language())).toBe("0 hits {b}.");
  expect(["hit.length", "constructor", "constructor.name"].map((key) => lookUp(WORDS, key))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
