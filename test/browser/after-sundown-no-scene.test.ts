import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { dialog, press, reply, roll } from "./play";
import { diceLeft, loadDice, sidebar, startTable } from "./harness";

const gunman = (name: string) => ({
  name,
  type: "character",
  system: { traits: { agility: 3, combat: 3 } },
  items: [{ name: "Revolver", type: "weapon", system: { data: { weaponKind: "firearm", damage: 3 } } }],
});

async function sheetOf(page: Page, name: string) {
  await (await sidebar(page, "actors")).getByText(name, { exact: true }).click();
  const sheet = page.locator(`[id="${await page.evaluate(`game.actors.getName("${name}").sheet.id`)}"]`);
  await sheet.waitFor();
  return sheet;
}

async function pick(page: Page, target: string) {
  const id = await dialog(page).locator('[name="target"] option', { hasText: target }).getAttribute("value");
  await dialog(page).locator('[name="target"]').selectOption(id!);
  await expect.poll(() => dialog(page).locator(".sd-refusal").innerText()).toContain("Choose a range");
  await dialog(page).locator('[name="options.range"]').selectOption("near");
}

test("with no scene, a lock and an attack need only a target and a range", async () => {
  const table = await startTable({ empty: true });
  onTestFinished(() => table.close());
  const gm = await table.open("GM");
  await gm.evaluate(
    `Actor.implementation.createDocuments(${JSON.stringify(["Ada", "Bo"].map(gunman))}).then(() => {})`,
  );
  const slashes = (name: string) => gm.evaluate(`game.actors.getName("${name}").system.state.wounds.slashes`);

  const ada = await sheetOf(gm, "Ada");
  await press(ada, "lockOn");
  await pick(gm, "Bo");
  await roll(gm);
  await expect.poll(() => ada.innerText()).toContain("Locked on to Bo");
  await ada.locator('[data-action="close"]').click();

  await press(await sheetOf(gm, "Bo"), "attack");
  await pick(gm, "Ada");
  // One hit in six dice.
  await expect.poll(() => dialog(gm).locator("[data-chance]").innerText()).toBe("91%");
  await roll(gm);
  // Ada's shot leaves 1 net damage, so Bo shoots with a die fewer; Ada soaks 1 of 3.
  await loadDice(gm, [5, 1, 1, 1, 1, 1, ...[5, 5], ...[5, 1, 1, 1, 1], ...[5, 1]]);
  await reply(gm, "lockOn");
  await expect.poll(() => slashes("Ada")).toBe(3);
  // Each actor is a write of its own.
  await table.settled();
  expect(await slashes("Bo")).toBe(1);
  expect(await diceLeft(gm)).toEqual([]);

  // Someone who is only named in an option is found too.
  const rested = await gm.evaluate(`(async () => {
    const { id } = await Actor.implementation.create({ name: "Doc", type: "character" });
    return game.system.api.act(game.actors.getName("Ada").uuid, { do: "rest", options: { medic: id } });
  })()`);
  expect(rested).toBe(true);
  expect(table.errors).toEqual([]);
});

test("a combat with no scene has a forecast, which says that it measured nothing", async () => {
  const table = await startTable({ empty: true });
  onTestFinished(() => table.close());
  const gm = await table.open("GM");
  const sides = [1, -1].map((disposition) => ({ ...gunman(`Gunman ${disposition}`), prototypeToken: { disposition } }));
  await gm.evaluate(`(async () => {
    const actors = await Actor.implementation.createDocuments(${JSON.stringify(sides)});
    await (await Combat.create({ combatants: actors.map(({ id }) => ({ actorId: id })) })).activate();
  })()`);
  await (await sidebar(gm, "combat")).locator('[data-action="forecast"]').click();
  const forecast = gm.locator(".sundown-forecast");
  await forecast.getByText("Some distances cannot be measured").waitFor({ timeout: 60_000 });
  expect(await forecast.locator(".sd-wins dt").allTextContents()).toEqual(
    expect.arrayContaining(["Friendly", "Hostile"]),
  );
  expect(table.errors).toEqual([]);
});
