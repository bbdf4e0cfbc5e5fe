import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { acting, card, dialog, press, reply, roll, row, stateOf, statusesOf, turnControl } from "./play";
import { diceLeft, drag, loadDice, openSheet, sidebar, startTable, target, token, type Table } from "./harness";

const [VESPER, ANVIL, MAGPIE, VENDOR] = ["Vesper Quill", "Anvil Okoro", "The Magpie", "Noodle Vendor"];

let table: Table;
let gm: Page, vesper: Page, anvil: Page;
let deck = Array.from({ length: 54 }, (_, index) => index + 1);

beforeAll(async () => {
  table = await startTable({ empty: true });
  gm = await table.open("GM");
  await table.stage("savage");
  vesper = await table.open("Player 1");
  anvil = await table.open("Player 2");
});

afterAll(() => table.close());

/** Stacks the deck. Cards run from 1, the two of clubs, to 54, a Joker; the gang's Extras share one. */
async function deal(control: string, cards: Record<string, number>) {
  const names = await gm.evaluate<string[]>(
    "game.combat.combatants.contents.toSorted((a, b) => a.id < b.id ? -1 : 1).map(({ name }) => name)",
  );
  const draws = [...new Set(names.flatMap((name) => cards[name] ?? []))].map((each) => {
    const place = deck.indexOf(each) + 1;
    deck = deck.filter((other) => other !== each);
    return place;
  });
  await loadDice(gm, draws);
  await turnControl(gm, control);
}

async function endTurn(page: Page, next: string) {
  await turnControl(page, "nextTurn");
  await expect.poll(() => acting(page)).toEqual([next]);
}

/** The gang's Extras share a card, and each ends its own turn. */
async function endOneOfTwo() {
  await expect.poll(() => acting(gm)).toHaveLength(2);
  await turnControl(gm, "nextTurn");
  await expect.poll(() => acting(gm)).toHaveLength(1);
}

async function accept(page: Page, question: string) {
  await (await sidebar(page, "chat")).locator(`[data-question="${question}"]`).getByRole("button").click();
}

const told = async (page: Page, manoeuvre: string) => (await card(page, manoeuvre)).textContent();

test("round 1: a burst at two targets, and a stray shot into the crowd", async () => {
  await deal("startCombat", { [VESPER]: 52, [MAGPIE]: 47, [ANVIL]: 34, Lookout: 5, Bruiser: 5 });
  await expect.poll(() => acting(vesper)).toEqual([VESPER]);
  expect(await (await row(vesper, MAGPIE)).textContent()).toContain("K♥");

  await target(vesper, "Lookout");
  await target(vesper, "Bruiser", { add: true });
  await press(await row(vesper, VESPER), "shoot", "Shoot");
  // Two d10s and the Wild Die need a 6: 1 - 1/2 * 1/2 * 5/6, less 1/60 for two ones beside a hit, is 77.5%.
  await expect.poll(() => dialog(vesper).locator("[data-chance]").textContent()).toMatch(/^7[78]%$/);
  expect(await dialog(vesper).textContent()).toContain(`A stray shot could hit ${VENDOR}.`);
  await loadDice(vesper, [8, 2, 3]);
  await roll(vesper);

  // The player gives the 8 to the Bruiser. The Wild Die stands in for the 2 and misses, and the 2 hits the vendor.
  const pairing = (await sidebar(vesper, "chat")).locator('[data-question="assign"]');
  await pairing.getByLabel("Lookout").selectOption({ label: "Wild 3: miss" });
  await pairing.getByLabel("Bruiser").selectOption({ label: "8: hit (#1)" });
  await loadDice(vesper, [1, 2, 2, 2]);
  await accept(vesper, "assign");
  await expect.poll(() => told(gm, "shoot")).toContain(`A stray shot hits ${VENDOR}`);
  await expect.poll(() => statusesOf(gm, VENDOR)).toEqual(["shaken"]);
  const sheet = await openSheet(vesper, VESPER);
  await expect.poll(() => sheet.textContent()).toContain("28/30 loaded");
  await sheet.locator('[data-action="close"]').click();
  await endTurn(vesper, MAGPIE);
});

test("round 1: a Wound waits for the player's Soak", async () => {
  await target(gm, VESPER);
  await press(await row(gm, MAGPIE), "shoot");
  // 7 - 2 for Medium range hits; 6 + 1, 5 and the revolver's 1 make 13, against Toughness 8.
  await loadDice(gm, [7, 2, 6, 5, 1]);
  await roll(gm);
  await expect.poll(() => told(vesper, "shoot")).toContain(`${VESPER} is about to take 1 Wound.`);
  expect(await stateOf(gm, VESPER)).toMatchObject({ wounds: 0 });
  await loadDice(vesper, [5, 2]);
  await reply(vesper, "soak");
  await expect.poll(() => stateOf(gm, VESPER)).toMatchObject({ wounds: 0, bennies: 2 });
  await table.settled();
  expect(await statusesOf(gm, VESPER)).toEqual([]);
  expect(await gm.evaluate("JSON.stringify(game.messages.contents.at(-1).toObject().system).length")).toBeLessThan(
    5000,
  );
  await endTurn(gm, ANVIL);
});

test("round 1: a grapple, won on a Benny", async () => {
  await drag(anvil, ANVIL, 3, 0);
  await expect.poll(async () => (await row(anvil, ANVIL)).textContent()).toContain("1 action, 3″");
  await target(anvil, "Bruiser");
  await press(await row(anvil, ANVIL), "grapple");
  await loadDice(anvil, [3, 2]);
  await loadDice(gm, [4]);
  await roll(anvil);
  await expect.poll(() => told(anvil, "grapple")).toContain("3: failure");
  await loadDice(anvil, [9, 2]);
  await reply(anvil, "grapple.reroll");
  await expect.poll(() => statusesOf(gm, "Bruiser")).toEqual(["bound"]);
  await turnControl(anvil, "nextTurn");
  await expect.poll(async () => (await acting(gm)).sort()).toEqual(["Bruiser", "Lookout"]);

  await press(await row(gm, "Bruiser"), "escape");
  await loadDice(gm, [5, 4, 2]);
  await roll(gm);
  await expect.poll(() => statusesOf(gm, "Bruiser")).toEqual(["entangled"]);
  await endOneOfTwo();
});

test("round 2: Hold and an interrupt, suppressive fire, and a free attack on a withdrawal", async () => {
  await deal("nextTurn", { [VESPER]: 50, [MAGPIE]: 40, [ANVIL]: 30, Lookout: 6, Bruiser: 6 });
  await expect.poll(() => acting(vesper)).toEqual([VESPER]);
  await press(await row(vesper, VESPER), "hold");
  await expect.poll(() => acting(vesper)).toEqual([MAGPIE]);
  await loadDice(vesper, [5, 2]);
  await loadDice(gm, [3, 2]);
  await press(await row(vesper, VESPER), "interrupt", "Act now");
  await expect.poll(() => acting(vesper)).toEqual([VESPER]);

  await press(await row(vesper, VESPER), "shoot", "Shoot");
  await dialog(vesper).locator('[data-manoeuvre="suppress"]').click();
  await dialog(vesper).locator('[data-action="placeArea"]').click();
  await token(vesper, "Lookout").click({ force: true });
  await expect.poll(() => dialog(vesper).locator(".sd-caught").textContent()).toContain(VENDOR);
  await loadDice(vesper, [7, 2]);
  await roll(vesper);
  await expect.poll(() => statusesOf(gm, "Lookout")).toEqual(["distracted"]);
  await endTurn(vesper, MAGPIE);
  await endTurn(gm, ANVIL);

  // Entangled, the Bruiser swings at 5 - 2, +2 for a foe with only a gun, against Parry 6.
  await loadDice(gm, [5]);
  await drag(anvil, ANVIL, -2, 0);
  await expect.poll(() => told(anvil, "move")).toContain(`Free attack by Bruiser on ${ANVIL}`);
  await expect.poll(() => statusesOf(gm, "Bruiser")).toEqual([]);
  await turnControl(anvil, "nextTurn");
  await endOneOfTwo();
  await deal("nextTurn", { [VESPER]: 20, [MAGPIE]: 19, [ANVIL]: 54, Lookout: 7, Bruiser: 7 });
  await expect.poll(() => statusesOf(gm, "Lookout")).toEqual([]);
  await expect.poll(() => stateOf(gm, VESPER)).toMatchObject({ bennies: 3 });
  await expect.poll(() => statusesOf(gm, ANVIL)).toEqual(["joker"]);

  for (const page of [gm, vesper, anvil]) expect(await diceLeft(page)).toEqual([]);
  expect(table.errors).toEqual([]);
});

test("PF-G7 round 3: out of turn, the sheet's attack is greyed and says why", async () => {
  const sheet = await openSheet(vesper, VESPER);
  const shoot = sheet.locator('button[data-do="shoot"]').first();
  await expect.poll(() => shoot.getAttribute("aria-disabled")).toBe("true");
  expect(await shoot.getAttribute("data-tooltip-text")).toContain(`It is not the turn of ${VESPER}`);
  await endTurn(anvil, VESPER);
  await expect.poll(() => shoot.getAttribute("aria-disabled")).toBeNull();
  await sheet.locator('[data-action="close"]').click();
});

test("PF-F7 round 3: Act now races the one who is targeted", async () => {
  await press(await row(vesper, VESPER), "hold");
  await expect.poll(() => acting(gm)).toEqual([MAGPIE]);
  await turnControl(gm, "nextTurn");
  await expect.poll(() => acting(gm)).toHaveLength(2);
  // Left to itself, the race would be against the first of the two.
  const [, second] = await acting(gm);
  await target(vesper, second);
  await loadDice(vesper, [5, 2]);
  await loadDice(gm, [3]);
  await press(await row(vesper, VESPER), "interrupt", "Act now");
  await expect.poll(() => acting(vesper)).toEqual([VESPER]);
  expect(await told(gm, "interrupt")).toContain(second);
  expect(table.errors).toEqual([]);
});
