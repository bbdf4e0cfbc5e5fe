import { expect, test } from "vitest";
import { merged } from "../../module/foundry/applications/forms/merge";

const words = (text: string) => text.split(" ").filter(Boolean);

test.each([
  ["both add to an empty text", "", "mine", "theirs", "theirs mine"],
  ["each adds in another place", "a b", "a b mine", "theirs a b", "theirs a b mine"],
  ["both rewrite one paragraph", "a b c", "a mine c", "a theirs c", "a theirs mine c"],
  ["one deletes and the other adds", "a b", "b", "a b theirs", "b theirs"],
  ["what they deleted stays deleted", "a b", "a b mine", "b", "b mine"],
  ["one rewrites what the other deleted", "a b", "mine b", "b", "mine b"],
  ["a repeated paragraph is kept each time", "a", "a a", "a theirs", "a theirs a"],
  ["a save that is made twice counts once", "a", "a mine", "a theirs mine", "a theirs mine"],
])("PF-C2 %s", (_, base, mine, theirs, expected) => {
  expect(merged(words(base), words(mine), words(theirs))).toEqual(words(expected));
});
