import { expect, test } from "vitest";
import { isStillOffered, offersOf, rehearse } from "../../module/core";
import { acting, changeRoster, finishRound, give, goBack, scores, seatAt } from "./games";
import { HERE } from "./memory";

const hero = (x: number) => ({ at: [x, 0], wildCard: true, player: true, traits: { athletics: 6 }, gear: ["Grenade"] });
const savage = (cast: object, file: object = {}) => seatAt("savage", cast, { units: "in", cell: 1, ...file });
const GRENADE = {
  do: "blast",
  by: "ada",
  with: "Grenade",
  area: { shape: "circle", x: 2, y: 0.5, z: 0, size: 2, direction: 0, spread: 0 },
};
/** It lands, and 3 damage hurts nobody. */
const HARMLESS = [4, 3, ...Array(9).fill(1)];

async function downAtTheDeal() {
  const table = savage({ ada: hero(0), bo: hero(5), cy: { ...hero(9), fatigue: 3 } });
  await give(table, { do: "startCombat" }, [52, 30]);
  Object.assign(table.state("cy"), { fatigue: 0 });
  return table;
}

test("someone who was down at the deal, and is revived by hand, draws no card from Previous turn", async () => {
  const table = await downAtTheDeal();
  const changes = table.mark();
  await give(table, { do: "endTurn" });
  await goBack(table);
  expect(changes()).toEqual([]);
  await finishRound(table);
  expect(scores(table).cy).toBeGreaterThan(0);
});

test("the GM can set them a card, which they play", async () => {
  const table = await downAtTheDeal();
  await give(table, { do: "setCard", targets: ["cy"], options: { rank: "K", suit: "spades" } });
  await give(table, { do: "endTurn" });
  expect(acting(table)).toEqual(["cy"]);
});

test("someone who joins while down changes the combat, so that Foundry's order is written", async () => {
  const table = savage({ ada: hero(0), cy: { ...hero(9), fatigue: 3 } }, { combatants: ["ada"] });
  await give(table, { do: "startCombat" }, [52]);
  const changes = table.mark();
  await changeRoster(table, ["ada", "cy"]);
  expect(changes().map(({ path }) => path[0])).toContain("combat");
});

test("a Benny is not offered for damage to oneself, or to someone who is spared", async () => {
  const table = savage({ ada: hero(0), bo: hero(2) });
  const id = await give(table, GRENADE, [4, 3, 1, 2, 2, 1, 2, 2]);
  const offered = () => offersOf(table.card(id)).map(({ question }) => question.name);
  expect(offered()).toEqual(["attack.reroll", "damage.reroll"]);
  await table.spare(id, "bo");
  expect(offered()).toEqual(["attack.reroll"]);
});

test("an offer lapses when an edit by hand has made its action impossible", async () => {
  const table = savage({ ada: hero(0) });
  const card = table.card(await give(table, GRENADE, HARMLESS));
  const stands = () => isStillOffered(table.platform, card, offersOf(card)[0]);
  expect(await stands()).toBe(true);
  Object.assign(table.state("ada"), { fatigue: 3 });
  expect(await stands()).toBe(false);
});

test.each([
  [false, 5],
  [true, 2],
])("with the victim hidden: %s, the thrower's own client rolls %i dice", async (hidden, dice) => {
  const table = savage({ ada: hero(-2), bo: { at: [2, 0] } });
  table.character("bo").hidden = hidden;
  const command = { ...GRENADE, options: { range: "short" } };
  const input = { kind: "declare", card: "new", ruleset: "savage", venue: HERE, command } as const;
  const rehearsal = await rehearse(table.platform, input, async (count) => Array(count).fill(4));
  expect(rehearsal.dice.flatMap(({ faces }) => faces)).toHaveLength(dice);
});

test.each([true, false])(
  "a turn held over a round gets no card from going back (after the turn: %s)",
  async (afterTurn) => {
    const table = savage({ ada: { ...hero(0), side: "us" }, bo: { ...hero(9), side: "us" } });
    // The ace of spades for Ada, and the two of clubs for Bo.
    await give(table, { do: "startCombat" }, [52, 1]);
    await give(table, { do: "hold", by: "ada" });
    await give(table, { do: "endTurn" }, [1]);
    await give(table, { do: "interrupt", by: "ada", options: { afterTurn } });
    const changes = table.mark();
    await give(table, { do: "endTurn" });
    await goBack(table);
    expect([Object.keys(table.fight.combat.cards), changes()]).toEqual([["bo"], []]);
  },
);

test("someone on Hold whom the GM marks Shaken loses it at once", async () => {
  const table = savage({ ada: hero(0), bo: hero(9) });
  await give(table, { do: "startCombat" }, [52, 1]);
  await give(table, { do: "hold", by: "ada" });
  const character = table.character("ada");
  const before = structuredClone(character);
  character.conditions.push("shaken");
  await give(table, table.ruleset.followUp({ fight: table.fight, character, before }));
  expect(table.fight.combat.holding).toEqual([]);
});
