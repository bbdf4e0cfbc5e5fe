import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { read, run } from "../faults/script";
import { drag, loadDice, openSheet, reload, select, target, token, type Table } from "./harness";
import { card, dialog, press, reply, stateOf, statusesOf, turnControl } from "./play";
import { useTable } from "./seats";

// Moves on After Sundown's stand-off, where a cell is a metre. Each test goes on from the one before.

const [MARA, ILYA, DEACON, CLERK, DRIVER] = ["Mara Voss", "Ilya Crane", "The Deacon", "Night Clerk", "Cult Driver"];

let table: Table;
let gm: Page;
let mara: Page;

useTable(async (seats) => {
  ({ table, gm } = seats);
  mara = await table.open("Player 1");
});

const as = (page: Page, script: string) => run(table, page, script);
const cell = (name: string, page = gm) =>
  read(page, `["x", "y"].map((axis) => token("${name}")._source[axis] / canvas.grid.size)`) as Promise<number[]>;
const id = (name: string) =>
  `(actor("${name}").isToken ? canvas.scene.id + "-" + token("${name}").id : actor("${name}").id)`;
const moved = (name: string) => read(gm, `game.combat.system.state.moved[${id(name)}] ?? 0`);
const notices = (page: Page) => page.locator("#notifications").innerText();
const setState = (name: string, field: string, value: string) =>
  as(gm, `await actor("${name}").update({ "system.state.${field}": ${value} })`);

/** Gives a function that says how many cells a token has gone since. */
async function follow(name: string, page = gm) {
  const [x = 0, y = 0] = await cell(name, page);
  return async () => (await cell(name, page)).map((now, axis) => now - (axis ? y : x));
}

async function undoKey(page: Page) {
  await page.keyboard.press("Control+z");
  await table.settled();
}

describe("outside a fight", () => {
  test("PF-A a plain walk is one write, by the player, and Ctrl+Z takes it back", async () => {
    const [gone, writes] = [await follow(MARA), table.server.writes.length];
    await drag(mara, MARA, 0, -2);
    await table.settled();
    expect(await gone()).toEqual([0, -2]);
    expect(table.server.writes.slice(writes)).toMatchObject([{ user: "Player 1", documentName: "Token" }]);
    await undoKey(mara);
    expect(await gone()).toEqual([0, 0]);
  });

  test("PF-A1 the token stays while its card waits, through a reload, and after Cancel", async () => {
    await as(gm, `await act("${DEACON}", { do: "lockOn", with: "Heavy Pistol" }, "${MARA}")`);
    const gone = await follow(MARA);
    await drag(mara, MARA, -2, 0);
    await expect.poll(() => notices(mara)).toContain("moves once the card");
    await reload(mara);
    expect(await gone()).toEqual([0, 0]);
    await (await card(mara, "move")).getByRole("button", { name: "Cancel" }).click();
    await expect.poll(async () => (await card(mara, "move")).getAttribute("data-status")).toBe("cancelled");
    expect(await gone()).toEqual([0, 0]);
  });

  test("PF-A1 it goes once the card is answered, and Ctrl+Z cancels a move that still waits", async () => {
    const gone = await follow(MARA);
    await drag(mara, MARA, -1, 0);
    await table.settled();
    await reply(gm, "lockOn", false);
    await expect.poll(gone).toEqual([-1, 0]);
    await drag(mara, MARA, 0, 1);
    await table.settled();
    await undoKey(mara);
    expect(await (await card(mara, "move")).getAttribute("data-status")).toBe("cancelled");
    await undoKey(mara);
    expect(await gone()).toEqual([0, 0]);
    await setState(DEACON, "lock", "null");
  });

  test("FG-04 T, the arrows and Escape work while the dialog has the focus", async () => {
    const gone = await follow(MARA);
    await select(mara, MARA);
    await target(mara, DEACON);
    await as(mara, `await game.system.api.open(actor("${MARA}").uuid, { do: "attack", with: "Heavy Pistol" })`);
    await as(
      mara,
      `foundry.applications.instances.get(document.querySelector(".sundown-dialog").id).setPosition({ left: 0 })`,
    );
    const rollHasFocus = () => mara.evaluate("document.activeElement.matches('[data-roll]')");
    expect(await rollHasFocus()).toBe(true);
    await token(mara, DRIVER).hover();
    await mara.keyboard.press("t");
    await expect.poll(() => dialog(mara).locator('[name="target"] :checked').innerText()).toContain(DRIVER);
    await mara.keyboard.press("ArrowUp");
    await expect.poll(gone).toEqual([0, -1]);
    expect(await rollHasFocus()).toBe(true);

    await dialog(mara).locator('[name="with"]').focus();
    await token(mara, DRIVER).hover({ position: { x: 9, y: 9 } });
    await mara.keyboard.press("ArrowDown");
    await expect.poll(gone).toEqual([0, 0]);
    expect(await dialog(mara).locator('[name="with"] :checked').innerText()).toBe("Heavy Pistol");
    await mara.keyboard.press("Escape");
    await dialog(mara).waitFor({ state: "detached" });
  });

  test("FG-07 a grenade from a roof bursts on the ground, and spares another Level", async () => {
    const levels = `[...canvas.scene._source.levels, { _id: "upstairsLevel000", name: "Upstairs", elevation: { bottom: 1 } }]`;
    await as(gm, `await canvas.scene.update({ levels: ${levels} })`);
    const lift = (name: string, to: object) =>
      as(gm, `await token("${name}").move({ ...${JSON.stringify(to)}, action: "displace" })`);
    const caught = async () => {
      const sheet = await openSheet(mara, MARA);
      await sheet.locator('[role="tab"][data-tab="gear"]').click();
      await press(sheet, "grenade");
      await dialog(mara).locator('[data-action="placeArea"]').click();
      await mara.locator("#board.placing").waitFor();
      await token(mara, CLERK).click({ force: true });
      const names = await dialog(mara).locator(".sd-caught").innerText();
      await mara.keyboard.press("Escape");
      await sheet.locator('[data-action="close"]').click();
      return names;
    };
    const { x, y } = (await read(gm, `token("${DEACON}")._source`)) as { x: number; y: number };
    await lift(MARA, { elevation: 12 });
    await lift(DEACON, { x: await read(gm, `token("${CLERK}").x - canvas.grid.size`), level: "upstairsLevel000" });
    const names = await caught();
    expect(names).toContain(CLERK);
    expect(names).not.toContain(DEACON);
    await lift(MARA, { elevation: 0 });
    await lift(DEACON, { x, y, level: "defaultLevel0000" });
  });
});

describe("in a fight", () => {
  beforeAll(async () => {
    await loadDice(gm, Array<number>(60).fill(5));
    await turnControl(gm, "startCombat");
    await reply(gm, "celerity", false);
    await mara.waitForFunction("game.combat.started");
  });

  test("PF-A2 Ctrl+Z on a walk from before the fight is refused, and the token stays", async () => {
    const gone = await follow(MARA);
    await undoKey(mara);
    expect(await notices(mara)).toContain("cannot be undone");
    expect(await gone()).toEqual([0, 0]);
  });

  test("PF-A3 five quick arrow keys all count, in order, and each can be undone", async () => {
    const gone = await follow(MARA);
    await select(mara, MARA);
    table.server.latency = 30;
    for (const key of ["Left", "Left", "Up", "Left", "Up"]) await mara.keyboard.press(`Arrow${key}`);
    await expect.poll(gone).toEqual([-3, -2]);
    table.server.latency = 0;
    await table.settled();
    expect(await moved(MARA)).toBe(5);
    expect(await read(gm, "cards().filter(({ writing }) => writing).length")).toBe(0);
    for (let undone = 0; undone < 5; undone += 1) await mara.keyboard.press("Control+z");
    await expect.poll(gone).toEqual([0, 0]);
    await expect.poll(() => moved(MARA)).toBe(0);
  });

  test("FG-08 a move that is split at a checkpoint is charged its whole cost once, and walks its corners", async () => {
    const gone = await follow(MARA);
    await as(gm, `window.walked = []; Hooks.on("moveToken", (_, { passed }) => walked.push(...passed.waypoints))`);
    const route = `[{ x: x - 2 * size, checkpoint: true }, { y: y - size, action: "crawl" }]`;
    await as(mara, `const { x, y } = token("${MARA}"), { size } = canvas.grid; await token("${MARA}").move(${route})`);
    // Two metres, then one at double cost.
    expect([await gone(), await moved(MARA)]).toEqual([[-2, -1], 4]);
    expect(await read(gm, "walked.map(({ action }) => action)")).toEqual(["walk", "walk"]);
    await undoKey(mara);
    expect([await gone(), await moved(MARA)]).toEqual([[0, 0], 0]);
  });

  test("FG-08 a teleport costs nothing, and a move past any pace is refused", async () => {
    const gone = await follow(MARA);
    await as(mara, `await token("${MARA}").move({ y: token("${MARA}").y - 3 * canvas.grid.size, action: "blink" })`);
    expect([await gone(), await moved(MARA)]).toEqual([[0, -3], 0]);
    await as(mara, `await token("${MARA}").update({ elevation: 500 })`);
    expect(await read(gm, `token("${MARA}").elevation`)).toBe(0);
    expect(await moved(MARA)).toBe(0);
  });

  test("FG-07 an undone move puts the token back on its old Level", async () => {
    const where = () => read(gm, `[token("${MARA}").level, token("${MARA}").elevation]`);
    await as(mara, `await token("${MARA}").move({ level: "upstairsLevel000", elevation: 1 })`);
    expect([await where(), await moved(MARA)]).toEqual([["upstairsLevel000", 1], 1]);
    await undoKey(mara);
    expect([await where(), await moved(MARA)]).toEqual([["defaultLevel0000", 0], 0]);
  });

  test("PF-A2 Ctrl+Z gives back the pace and the cover, and brings a captive back", async () => {
    await as(gm, `await token("${CLERK}").move({ x: token("${DEACON}").x + canvas.grid.size, action: "displace" })`);
    await setState(CLERK, "hold", `{ by: ${id(DEACON)} }`);
    await as(gm, `await actor("${DEACON}").toggleStatusEffect("heavyCover")`);
    const [captor, captive] = [await follow(DEACON), await follow(CLERK)];
    const now = async () => [await captor(), await captive(), await moved(DEACON), await statusesOf(gm, DEACON)];
    const before = await now();
    await drag(gm, DEACON, 0, 3);
    await expect.poll(captive).toEqual([0, 3]);
    expect([await captor(), await moved(DEACON)]).toEqual([[0, 3], 3]);
    await undoKey(gm);
    await expect.poll(now).toEqual(before);
  });

  test("PF-A tokens dragged together each move once, keep their hold, and go back together", async () => {
    const gone = await Promise.all([CLERK, DEACON, DRIVER].map((name) => follow(name)));
    const all = () => Promise.all(gone.map((each) => each()));
    for (const name of [CLERK, DEACON, DRIVER]) await select(gm, name, { add: name !== CLERK });
    await drag(gm, DRIVER, 0, 2);
    await expect.poll(all).toEqual(Array(3).fill([0, 2]));
    await table.settled();
    expect(await all()).toEqual(Array(3).fill([0, 2]));
    expect((await stateOf(gm, CLERK)).hold).not.toBeNull();
    expect([await moved(CLERK), await moved(DEACON), await moved(DRIVER)]).toEqual([0, 2, 2]);
    await undoKey(gm);
    await expect.poll(all).toEqual(Array(3).fill([0, 0]));
    expect(await moved(DRIVER)).toBe(0);
  });

  test("PF-A2 the GM's Ctrl+Z does not take back a player's move", async () => {
    await as(gm, "canvas.tokens.history.length = 0");
    const gone = await follow(MARA);
    await drag(mara, MARA, 1, 0);
    await expect.poll(gone).toEqual([1, 0]);
    await undoKey(gm);
    expect([await gone(), await moved(MARA)]).toEqual([[1, 0], 1]);
  });

  test("PF-A10 of two tokens of one actor, the targeted one is measured and the dragged one moves", async () => {
    const twin = `{ ...token("${ILYA}").toObject(), name: "Twin", x: token("${MARA}").x + 2 * canvas.grid.size, y: token("${MARA}").y }`;
    await as(gm, `await canvas.scene.createEmbeddedDocuments("Token", [${twin}])`);
    await target(mara, "Twin");
    await as(mara, `await game.system.api.open(actor("${MARA}").uuid, { do: "attack", with: "Heavy Pistol" })`);
    expect(await dialog(mara).locator('[name="target"] :checked').innerText()).toContain("(2 m)");
    await dialog(mara).locator('[data-action="close"]').click();

    const [first, second] = [await follow(ILYA), await follow("Twin")];
    await drag(gm, "Twin", 1, 0);
    await expect.poll(second).toEqual([1, 0]);
    expect([await first(), await moved(ILYA)]).toEqual([[0, 0], 1]);
    await undoKey(gm);
    expect([await first(), await second()]).toEqual(Array(2).fill([0, 0]));
  });

  test("PF-A with no GM online, a move that the rules must count is refused and nothing waits", async () => {
    await gm.close();
    await expect.poll(() => read(mara, "game.users.activeGM")).toBeNull();
    const [gone, writes] = [await follow(MARA, mara), table.server.writes.length];
    await drag(mara, MARA, 0, 1);
    await expect.poll(() => notices(mara)).toContain("no GM is online");
    expect([await gone(), table.server.writes.length]).toEqual([[0, 0], writes]);
  });
});
