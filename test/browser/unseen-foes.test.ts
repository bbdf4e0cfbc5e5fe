import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { run } from "../faults/script";
import { diceLeft, loadDice, openSheet, target, token, type Table } from "./harness";
import { card, dialog, press, roll } from "./play";
import { useTable } from "./seats";

// What a player's own attacks could give away.

const VESPER = "Vesper Quill";

let table: Table;
let gm: Page;
let player: Page;

useTable(
  async (seats) => {
    ({ table, gm } = seats);
    await table.stage("savage");
    player = await table.open("Player 1");
  },
  { empty: true },
);

const hide = (name: string) => run(table, gm, `await token("${name}").update({ hidden: true })`);

test("Again goes when its target is hidden, and comes back for another target", async () => {
  await target(player, "Lookout");
  const sheet = await openSheet(player, VESPER);
  await press(sheet, "shoot", "Shoot");
  await loadDice(player, [3, 2]);
  await roll(player);
  await sheet.locator('[data-action="close"]').click();
  const again = (await card(player, "shoot")).getByRole("button", { name: "Again" });
  await again.waitFor();
  await hide("Lookout");
  await expect.poll(() => again.count()).toBe(0);

  await target(player, "Bruiser");
  await loadDice(player, [3, 2]);
  await again.click();
  await expect.poll(async () => (await card(player, "shoot")).innerText()).toContain("Bruiser");
});

test("a grenade that catches only the hidden looks like one that catches nobody", async () => {
  const area = `{ shape: "circle", size: 2, x: 11.5, y: 4.5 }`;
  const throwAtTheStall = async () => {
    await run(
      table,
      player,
      `await game.system.api.open(actor("${VESPER}").uuid, { do: "blast", with: "Grenade", area: ${area} })`,
    );
    const preview = await dialog(player).locator(".sd-action").innerText();
    // 6 + 3 - 4 for Long range lands it. A player who is asked for damage dice would know that it caught someone.
    await loadDice(player, [6, 3, 2, 2]);
    await roll(player);
    await table.settled();
    const unrolled = await diceLeft(player);
    await player.evaluate(`new Roll("${unrolled.length}d6").evaluate().then(() => {})`);
    const thrown = await player.evaluate("game.messages.contents.at(-1).rolls.map(({ total }) => total)");
    return [preview, await (await card(player, "blast")).innerText(), unrolled, thrown];
  };
  // The Bruiser is no longer her target.
  await token(player, "Bruiser").press("t");
  await hide("Noodle Vendor");
  await loadDice(gm, Array(6).fill(1));
  const caught = await throwAtTheStall();
  expect(await (await card(gm, "blast")).innerText()).toMatch(/Lookout[^]*3 damage/);
  await (await card(gm, "blast")).getByRole("button", { name: "Undo", exact: true }).click();
  await table.settled();
  await run(table, gm, `await token("Lookout").delete(); await token("Noodle Vendor").delete()`);
  expect(caught).toEqual(await throwAtTheStall());
});
