import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { acting, card, dialog, press, reply, roll, row, stateOf, statusesOf, turnControl } from "./play";
import { diceLeft, loadDice, openSheet, sidebar, startTable, target, type Table } from "./harness";

// One fight, played in order. Mara has Hunger 3; the guard has 6 Health.
const [MARA, GUARD] = ["Mara Voss", "Dock Guard"];
let table: Table;
let gm: Page;
let player: Page;

beforeAll(async () => {
  table = await startTable({ empty: true });
  gm = await table.open("GM");
  await table.stage("v5");
  player = await table.open("Player 1");
});
afterAll(() => table.close());

const textOf = async (page: Page, manoeuvre: string) => (await card(page, manoeuvre)).innerText();
const guardsHealth = async () => (await stateOf(gm, GUARD)).health;

async function fromSheet(manoeuvre: string, label?: string) {
  const sheet = await openSheet(player, MARA);
  await press(sheet, manoeuvre, label);
  await dialog(player).waitFor();
}

/** The GM moves the tracker on until it is Mara's place in the given turn. */
async function untilMaraActs(turn: number) {
  await table.settled();
  const there = async () => (await gm.evaluate("game.combat.round")) === turn && (await acting(gm)).join() === MARA;
  for (let presses = 0; presses < 10 && !(await there()); presses += 1) {
    const begin = (await sidebar(gm, "combat")).getByRole("button", { name: "Begin the phases" });
    const declaring = await begin.isVisible();
    if (declaring) expect(await gm.locator(".sd-row").getByRole("button", { name: "Again" }).count()).toBe(0);
    await (declaring ? begin.click() : turnControl(gm, "nextTurn"));
    await table.settled();
  }
  await expect.poll(() => acting(player)).toEqual([MARA]);
}

test("a player sneaks up and strikes at Difficulty 1", async () => {
  await target(player, GUARD);
  await fromSheet("surprise");
  await loadDice(player, [7, 8, 2, 6, 3, 4]);
  await loadDice(gm, [6, 9, 2, 4]);
  await roll(player);
  await expect.poll(() => statusesOf(gm, MARA)).toEqual(["ambushing"]);

  await fromSheet("attack", "Unarmed");
  // Seven dice miss only if all seven fail: 127 in 128.
  await expect.poll(() => dialog(player).locator("[data-chance]").innerText()).toMatch(/^99/);
  expect(await dialog(player).innerText()).toMatch(/Messy critical[^]*Bestial failure/);
  await loadDice(player, [10, 2, 3, 4, 10, 2, 3]);
  await roll(player);
  // 4 successes, margin 3, halved to 2.
  await expect.poll(guardsHealth).toEqual({ superficial: 2, aggravated: 0 });
  await expect.poll(() => textOf(player, "attack")).toContain("Messy critical");
  await expect.poll(() => statusesOf(gm, MARA)).toEqual([]);
});

test("everyone declares, and a Willpower reroll turns a two-sided contest", async () => {
  await turnControl(gm, "startCombat");
  await press(await row(player, MARA), "declare", "Close");
  await expect.poll(() => acting(gm)).not.toContain(MARA);
  await untilMaraActs(1);

  await press(await row(player, MARA), "attack", "Unarmed");
  // The GM's answer sets off both pools: hers, then the guard's. The reroll is her own.
  await loadDice(gm, [6, 2, 3, 4, 7, 2, 3, 6, 7, 8, 2, 3]);
  await loadDice(player, [8, 9]);
  await roll(player);
  await reply(gm, "defence", "hitBack:Baseball Bat");

  // 2 against 3. The blow waits while she picks the 2 and the 4.
  const prompt = (await card(player, "attack")).locator('[data-question="attack.reroll"]');
  await prompt.waitFor();
  expect((await stateOf(gm, MARA)).health).toEqual({ superficial: 0, aggravated: 0 });
  expect(await prompt.getByRole("checkbox").count()).toBe(4);
  await prompt.locator("label").nth(2).click();
  await prompt.locator("button:not([data-reply])").click();

  // 4 against 3: margin 1.
  await expect.poll(guardsHealth).toEqual({ superficial: 3, aggravated: 0 });
  await table.settled();
  expect(await stateOf(gm, MARA)).toMatchObject({ health: { superficial: 0 }, willpower: { superficial: 1 } });
  expect(await diceLeft(player)).toEqual([]);
  expect(await textOf(gm, "attack")).toContain("marks 1 Superficial");
  expect(await textOf(player, "attack")).not.toContain("marks 1 Superficial");
  const stored = await gm.evaluate<string>("JSON.stringify(game.messages.contents.at(-1).toObject().system)");
  expect(stored.length).toBeLessThan(5000);
});

/** 4 successes on Mara's seven dice, and 1 on the guard's five. */
const [WINNING, LOSING] = [
  [6, 7, 8, 2, 6, 2, 3],
  [6, 2, 3, 4, 5],
];

test("a grapple takes hold", async () => {
  await untilMaraActs(2);
  await (await row(player, MARA)).getByRole("button", { name: "Again" }).waitFor();
  await press(await row(player, MARA), "grapple");
  await loadDice(gm, [...WINNING, ...LOSING]);
  await roll(player);
  await reply(gm, "defence", "block");
  await expect.poll(() => statusesOf(player, GUARD)).toEqual(["grappled"]);
});

test.each([
  { turn: 3, grip: "Bite", aggravated: 2, hunger: 3, statuses: ["grappled"] },
  { turn: 4, grip: "Feed", aggravated: 3, hunger: 2, statuses: ["grappled", "impaired"] },
])("the hold lasts into turn $turn: $grip", async ({ turn, grip, aggravated, hunger, statuses }) => {
  await untilMaraActs(turn);
  await press(await row(player, MARA), "struggle", grip);
  await loadDice(player, WINNING);
  await loadDice(gm, LOSING);
  await roll(player);
  await expect.poll(guardsHealth).toEqual({ superficial: 3, aggravated });
  await expect.poll(() => statusesOf(gm, GUARD)).toEqual(statuses);
  await expect.poll(async () => (await stateOf(player, MARA)).hunger).toBe(hunger);
  expect(table.errors).toEqual([]);
});
