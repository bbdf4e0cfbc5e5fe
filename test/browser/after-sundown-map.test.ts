import type { Page } from "playwright-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { card, dialog, press, reply, roll, stateOf, statusesOf } from "./play";
import { diceLeft, drag, loadDice, openSheet, startTable, token, type Table } from "./harness";

let table: Table;
beforeEach(async () => {
  table = await startTable();
});
afterEach(async () => {
  expect(table.errors).toEqual([]);
  await table.close();
});

const misses = (dice: number) => Array<number>(dice).fill(1);
const caught = (page: Page) =>
  dialog(page)
    .locator(".sd-caught li")
    .allTextContents()
    .then((names) => names.map((name) => name.replace(/ \(.*/, "")));

/** Puts the dialog's area on a token, once the windows have folded away. */
async function placeOn(page: Page, name: string) {
  const board = page.locator("#board.placing");
  await board.waitFor();
  const box = (await token(page, name).boundingBox())!;
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await dialog(page).locator(".sd-caught").waitFor();
}

test("a player suppresses a patch, and whoever leaves it is shot as if in the open", async () => {
  const gm = await table.open("GM");
  const player = await table.open("Player 2");
  await press(await openSheet(player, "Ilya Crane"), "suppress");
  await dialog(player).locator('[data-action="placeArea"]').click();
  await placeOn(player, "Cult Driver");
  expect(await caught(player)).toEqual(["Cult Driver"]);
  await roll(player);
  await expect.poll(() => statusesOf(gm, "Cult Driver")).toEqual(["heavyCover", "pinned"]);

  await drag(gm, "Cult Driver", 0, -1);
  await table.settled();
  expect(await statusesOf(gm, "Cult Driver")).toEqual(["heavyCover", "pinned"]);

  // Agility 5 + Combat 3 + 3 for automatic fire, against Short's 2. Damage 3, and one hit soaks.
  await loadDice(gm, [5, 5, ...misses(9), 5, 1, 1]);
  await drag(gm, "Cult Driver", -3, 0);
  await expect.poll(() => stateOf(gm, "Cult Driver")).toMatchObject({ wounds: { slashes: 3, backslashes: 3 } });
  await expect.poll(() => statusesOf(gm, "Cult Driver")).toEqual([]);
  expect(await diceLeft(gm)).toEqual([]);
});

test("a spray catches friend and foe in its arc, with a row for each", async () => {
  const gm = await table.open("GM");
  const player = await table.open("Player 2");
  await press(await openSheet(player, "Ilya Crane"), "spray");
  await dialog(player).locator('[data-action="placeArea"]').click();
  await placeOn(player, "Night Clerk");
  await dialog(player).locator('[name$="arc"]').fill("5");
  await dialog(player).locator('[name$="arc"]').blur();
  await expect.poll(() => caught(player)).toEqual(["The Deacon", "Night Clerk"]);
  await dialog(player).locator('[name$="arc"]').fill("25");
  await dialog(player).locator('[name$="arc"]').blur();
  await expect.poll(async () => (await caught(player)).sort()).toEqual(["Cult Lookout", "Night Clerk", "The Deacon"]);
  const order = ["The Deacon", "Night Clerk", "Cult Lookout"];
  // Nearest first. From the question to the Deacon on, the GM's client rolls. The lookout's cover counts double.
  await loadDice(gm, [...misses(4), ...[5, 1, 1, 1], ...[5, 5, 5, 5, 1, 1]]);
  await roll(player);
  await reply(gm, "lockOn", false);
  await expect.poll(() => stateOf(gm, "Night Clerk")).toMatchObject({ wounds: { slashes: 1, backslashes: 1 } });
  const told = await (await card(gm, "spray")).innerText();
  for (const name of order) expect(told).toContain(name);
  expect(await stateOf(gm, "The Deacon")).toMatchObject({ wounds: { slashes: 0 } });
  expect(await stateOf(gm, "Cult Lookout")).toMatchObject({ wounds: { slashes: 0 } });
  expect(await diceLeft(gm)).toEqual([]);
});

test("a grenade lands on the spot picked, and is used up", async () => {
  const gm = await table.open("GM");
  const player = await table.open("Player 1");
  const sheet = await openSheet(player, "Mara Voss");
  await sheet.locator('[role="tab"][data-tab="gear"]').click();
  await press(sheet, "grenade");
  await dialog(player).locator('[data-action="placeArea"]').click();
  await placeOn(player, "Night Clerk");
  expect(await caught(player)).toEqual(["Night Clerk"]);
  // Agility 4 + Combat 4 + 1 for a Small thing. Net hits add nothing to a flashbang's 1 damage.
  await loadDice(gm, [6, 6, 6, 6, 6, 6, 6, 6, 6, ...misses(20)]);
  await roll(player);
  // The Deacon has a lock on the clerk.
  await reply(gm, "lockOn", false);
  await expect.poll(() => statusesOf(gm, "Night Clerk")).toContain("overstimulation");
  expect(await stateOf(gm, "Night Clerk")).toMatchObject({ wounds: { slashes: 1, backslashes: 1 } });
  await expect.poll(() => sheet.locator('[name$="quantity"]').inputValue()).toBe("0");
});
