import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { findRuleset } from "../../module/core";
import { read, run, slashes } from "../faults/script";
import { loadDice, reload, sidebar, target, type Table } from "./harness";
import { acting, card, dialog, roll, row, turnControl } from "./play";
import { useTable } from "./seats";

// One evening of second thoughts on the stand-off, by clicking. Each step goes on from the one before.

let table: Table;
let gm: Page;
let mara: Page;

const MISSES = Array(60).fill(1);
const NEVER = Object.fromEntries(findRuleset("after-sundown")!.standing.map((topic) => [topic, "never"]));

useTable(async (seats) => {
  ({ table, gm } = seats);
  mara = await table.open("Player 1");
  // Nobody holds a lock or is asked anything.
  await run(
    table,
    gm,
    `for (const { actor } of canvas.scene.tokens)
      await actor.update({ "system.standing": ${JSON.stringify(NEVER)}, "system.state.lock": null })`,
  );
});

const cards = async (page: Page, name: string) => (await sidebar(page, "chat")).locator(`.sd-card[data-do="${name}"]`);
const score = async (name: string) => (await row(gm, name)).locator(".sd-score").innerText();
const spent = () => read(gm, `Object.values(game.combat.system.state.spent).reduce((sum, each) => sum + each, 0)`);
const messages = () => read(gm, "game.messages.size");

async function choose(label: string | RegExp) {
  await gm.locator(".dialog-form").getByRole("button", { name: label }).click();
  await table.settled();
}

async function menu(name: string, entry: string) {
  await (await row(gm, name)).locator(".sd-row-name").click({ button: "right" });
  await gm.locator("#context-menu").getByRole("button", { name: entry }).click();
}

async function control(action: string) {
  await turnControl(gm, action);
  await table.settled();
}

/** Loads the dice for one step, and throws away what it leaves. */
async function withDice(page: Page, faces: number[], step: () => Promise<unknown>) {
  await loadDice(page, faces);
  await step();
  await table.settled();
  await page.evaluate("new Roll(`${practiceTable.diceLeft().length}d6`).evaluate().then(() => {})");
}

describe("the tracker", () => {
  test("FG-11 a video token has a thumbnail, and a row can ping and pan", async () => {
    await run(table, gm, `await token("Cult Driver").update({ "texture.src": "worlds/driver.webm" })`);
    await reload(gm);
    expect(await read(gm, `token("Cult Driver").combatant.img`)).toBe("worlds/driver.webm");
    const driver = await row(gm, "Cult Driver");
    await expect.poll(() => driver.locator(".sd-row-head > img").getAttribute("src")).toMatch(/\.svg$/);
    await driver.hover();
    await driver.getByRole("button", { name: "Ping on the map" }).click();
    expect(await read(gm, `token("Cult Driver").object.element.getAnimations().length`)).toBeGreaterThan(0);

    const view = () => mara.evaluate("stage.style.transform");
    const before = await view();
    const theirs = await row(mara, "Cult Driver");
    await theirs.hover();
    await theirs.getByRole("button", { name: "Show on the map" }).click();
    await expect.poll(view).not.toBe(before);
  });

  test("FG-11 Begin Combat plays Foundry's sound, and ends effects that last until then", async () => {
    const calm = `{ name: "Calm", duration: { expiry: "combatStart" } }`;
    await run(table, gm, `await actor("Mara Voss").createEmbeddedDocuments("ActiveEffect", [${calm}])`);
    await withDice(gm, MISSES, () => control("startCombat"));
    expect(await gm.evaluate("document.body.dataset.lastSound")).toBe("startEncounter");
    expect(await read(gm, `actor("Mara Voss").effects.getName("Calm").duration.expired`)).toBe(true);
  });

  test("PF-B7 FG-11 Reset Initiative and Reroll Initiative roll again, each on a card with Undo", async () => {
    await withDice(gm, Array(60).fill(6), () => control("resetAll"));
    // Every die hits, so a score is the pool.
    expect([await score("Mara Voss"), await score("Night Clerk")]).toEqual(["8", "4"]);
    await withDice(gm, MISSES, () => menu("Night Clerk", "Reroll Initiative"));
    expect([await score("Mara Voss"), await score("Night Clerk")]).toEqual(["8", "0"]);
    await (await card(gm, "rerollInitiative")).getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => score("Night Clerk")).toBe("4");
  });

  test("PF-B7 FG-11 Update Combatant and setInitiative change the order itself", async () => {
    await menu("Mara Voss", "Update Combatant");
    await gm.locator('.dialog-form [name="initiative"]').fill("20");
    await choose("Update");
    await run(table, gm, `await game.combat.setInitiative(token("The Deacon").combatant.id, 15)`);
    expect([await acting(gm), await score("Mara Voss"), await score("The Deacon")]).toEqual([
      ["Mara Voss"],
      "20",
      "15",
    ]);
    expect(await read(gm, `game.combat.turns.slice(0, 2).map(({ initiative }) => initiative)`)).toEqual([20, 15]);
  });
});

test("the tracker's own buttons are greyed while they could only be refused", async () => {
  const enabled = async (page: Page, action: string) =>
    (await sidebar(page, "combat")).locator(`.combat-control[data-action="${action}"]`).isEnabled();
  // The GM began the combat, and everyone has a score.
  await expect.poll(() => enabled(mara, "previousTurn")).toBe(false);
  const others = [enabled(mara, "nextTurn"), enabled(gm, "previousTurn")];
  expect([...(await Promise.all(others)), await enabled(gm, "rollAll")]).toEqual([true, true, false]);
});

describe("two shots", () => {
  const shots = (page: Page) => cards(page, "attack");

  test("PF-B3 Again goes at the present target, spends no Edge, and goes when the turn is used up", async () => {
    const shot = `{ do: "attack", with: "Heavy Pistol", options: { edge: true } }`;
    await withDice(mara, MISSES, () => run(table, mara, `await act("Mara Voss", ${shot}, "The Deacon")`));
    await target(mara, "Cult Lookout");
    const again = (await shots(mara)).getByRole("button", { name: "Again" });
    await withDice(mara, MISSES, () => again.click());
    expect(await (await shots(mara)).last().locator(".sd-card-targets").innerText()).toContain("Cult Lookout");
    expect([await read(gm, `actor("Mara Voss").system.state.edgeSpent`), await spent()]).toEqual([1, 2]);
    await expect.poll(() => again.count()).toBe(0);
    expect(await (await shots(mara)).first().getByRole("button", { name: "Undo" }).count()).toBe(0);
  });

  test("PF-B6 the first can be amended, and undone alone", async () => {
    const first = (await shots(gm)).first();
    await first.getByRole("button", { name: "Amend" }).click();
    const targets = dialog(gm).locator('[name="target"]');
    await targets.selectOption(await targets.locator("option", { hasText: "Cult Driver" }).getAttribute("value"));
    await roll(gm);
    await expect.poll(() => first.locator(".sd-card-title").innerText()).toMatch(/Cult Driver[^]*Amended/i);
    expect(await spent()).toBe(2);

    await first.getByRole("button", { name: "Undo" }).click();
    await choose("Undo only this");
    expect([await read(gm, `actor("Mara Voss").system.state.edgeSpent`), await spent()]).toEqual([0, 1]);
    await expect.poll(async () => (await shots(mara)).getByRole("button", { name: "Again" }).count()).toBe(1);
  });
});

test("PF-B1 a spared victim stays spared through an amendment, until the GM takes it back", async () => {
  const harm = `{ do: "harm", options: { damage: 1 } }`;
  await withDice(gm, MISSES, () => run(table, gm, `await act(null, ${harm}, "Cult Driver", "Night Clerk")`));
  const harmed = await card(gm, "harm");
  await harmed.getByRole("button", { name: "Undo this row only" }).last().click();
  await harmed.getByText("Spared").waitFor();
  await table.settled();
  await harmed.getByRole("button", { name: "Amend" }).click();
  await dialog(gm).locator('[name="options.damage"]').fill("2");
  await dialog(gm).locator('[name="options.damage"]').press("Enter");
  // Unsoaked damage of 2 fills three boxes.
  await expect.poll(() => slashes(gm, "Cult Driver")).toBe(3);
  expect(await slashes(gm, "Night Clerk")).toBe(0);
  await table.settled();
  await harmed.getByRole("button", { name: "Apply this row after all" }).click();
  await expect.poll(() => slashes(gm, "Night Clerk")).toBe(3);
});

test("PF-B4 Previous turn goes back past a combatant who was removed while acting", async () => {
  await control("nextTurn");
  expect(await acting(gm)).toEqual(["The Deacon"]);
  await menu("The Deacon", "Remove Combatant");
  await table.settled();
  const before = await messages();
  await control("previousTurn");
  expect([await acting(gm), await messages()]).toEqual([["Mara Voss"], before]);
});

test("PF-B5 Previous round and Next round give the same initiative, and ask nothing", async () => {
  const order = () => read(gm, "game.combat.turns.map(({ name, initiative }) => [name, initiative])");
  await control("nextRound");
  const rolled = await order();
  await control("nextTurn");
  await control("previousRound");
  expect(await read(gm, "game.combat.round")).toBe(1);
  await control("nextRound");
  expect([await read(gm, "game.combat.round"), await order()]).toEqual([2, rolled]);
});

test("PF-B8 an ordinary End Combat is not stamped, and leaves no Again", async () => {
  await (await sidebar(gm, "combat")).locator('.combat-control[data-action="endCombat"]').first().click();
  await choose("Yes");
  expect(await (await card(gm, "endCombat")).locator(".sd-stamp").count()).toBe(0);
  await expect.poll(async () => (await sidebar(mara, "chat")).getByRole("button", { name: "Again" }).count()).toBe(0);
});
