import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { sidebar, type Table } from "./harness";
import { useTable } from "./seats";

let table: Table;
let gm: Page;

useTable((seats) => ({ table, gm } = seats));

const button = async () => (await sidebar(gm, "combat")).locator('[data-action="forecast"]');
const forecast = () => gm.locator(".sundown-forecast");

test("a forecast plays 1,000 fights, charts them, states its error and writes nothing", async () => {
  await table.settled();
  const writes = table.server.writes.length;
  await (await button()).dblclick();
  await forecast().locator(".sd-wins").waitFor({ timeout: 60_000 });
  expect(await forecast().count()).toBe(1);
  const texts = await forecast().locator(".sd-wins b").allTextContents();
  const shares = texts.map((text) => ({ "<1%": 0, ">99%": 100 })[text] ?? parseFloat(text));
  expect(Math.abs(shares.reduce((sum, share) => sum + share) - 100)).toBeLessThanOrEqual(1);
  expect(await forecast().locator(".sd-fates tbody th").allTextContents()).toEqual([
    ...["Friendly", "Ilya Crane", "Mara Voss", "Night Clerk"],
    ...["Hostile", "Cult Driver", "Cult Lookout", "The Deacon"],
  ]);
  expect(await forecast().innerText()).toMatch(/From 1000 fights.*3\.1 points/);
  expect(table.server.writes.length).toBe(writes);
  await forecast().locator('[data-action="close"]').click();
});

test("the progress bar rises while a forecast plays", async () => {
  await gm.evaluate(`Hooks.once("renderForecastWindow", (_, element) => {
    const bar = element.querySelector("progress");
    globalThis.shown = [];
    new MutationObserver(() => shown.push(bar.position)).observe(bar, { attributes: true });
  }), 0`);
  await (await button()).click();
  await forecast().locator(".sd-wins").waitFor({ timeout: 60_000 });
  const shown = await gm.evaluate<number[]>("shown");
  expect(shown).toEqual(shown.toSorted((a, b) => a - b));
  expect([shown[0] < 0.5, shown.at(-1)! > 0.5]).toEqual([true, true]);
  await forecast().locator('[data-action="close"]').click();
  await forecast().waitFor({ state: "detached" });
});

test("a forecast goes on in a tab whose timers are held back", async () => {
  await gm.evaluate(
    `Hooks.once("renderForecastWindow", () => ([globalThis.heldTimer, globalThis.setTimeout] = [setTimeout, () => 0])), 0`,
  );
  await (await button()).click();
  await expect.poll(() => forecast().innerText(), { timeout: 60_000 }).toContain("From 1000 fights");
  await gm.evaluate("void (globalThis.setTimeout = heldTimer)");
  await forecast().locator('[data-action="close"]').click();
  await forecast().waitFor({ state: "detached" });
});

test("the welcome card stages each other game's fight, and a forecast of it can be cancelled", async () => {
  const offers = (await sidebar(gm, "chat")).locator(".sundown-welcome [data-sample]");
  expect(await offers.locator("small").allTextContents()).toEqual(["After Sundown", "Savage", "Classic (d10)", "V5"]);
  for (const offer of (await offers.all()).slice(1)) {
    await sidebar(gm, "chat");
    await offer.click();
    await expect.poll(() => gm.evaluate("game.combat?.scene?.name")).toBe(await offer.locator("span").innerText());
    await table.settled();
    // Cancelled as it first appears, since a whole forecast can be over before a click arrives.
    await gm.evaluate(
      `Hooks.once("renderForecastWindow", (_, element) => setTimeout(() => element.querySelector('[data-action="cancel"]').click())), 0`,
    );
    await (await button()).click();
    await expect.poll(() => forecast().innerText()).toMatch(/From \d{1,3} fights?\./);
    await forecast().locator('[data-action="close"]').click();
    await forecast().waitFor({ state: "detached" });
  }
});
