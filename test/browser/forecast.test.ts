import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readFight, replay } from "../../module";
import { replayFile } from "../../module/core";
import { press, reply, roll, row, stateOf, turnControl } from "./play";
import { drag, loadDice, sidebar, startTable, target, type Table } from "./harness";

let table: Table;
let gm: Page;

const tool = async (action: string) => (await sidebar(gm, "combat")).locator(`[data-action="${action}"]`).click();
const forecast = () => gm.locator(".sundown-forecast");

beforeAll(async () => {
  table = await startTable();
  gm = await table.open("GM");
});
afterAll(async () => {
  await table.close();
  expect(table.errors).toEqual([]);
});

test("a forecast plays 1,000 fights, charts them, states its error and writes nothing", async () => {
  await table.settled();
  const writes = table.server.writes.length;
  await (await sidebar(gm, "combat")).locator('[data-action="forecast"]').dblclick();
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

test("a played fight exports as a file that replays to the same state", async () => {
  await loadDice(gm, new Array(38).fill(6));
  await turnControl(gm, "startCombat");
  await reply(gm, "celerity");
  await table.settled();
  await target(gm, "Cult Lookout");
  await press(await row(gm, "Ilya Crane"), "attack");
  await loadDice(gm, [6, 6, 6, 6, 1, 1, 1, 1, 1, 1, 1, 6, 1, 1]);
  await roll(gm);
  await table.settled();
  await drag(gm, "Cult Driver", 1, 0);
  await gm.evaluate(`game.actors.getName("Mara Voss").update({ "system.state.edgeSpent": 2 }).then(() => {})`);
  await turnControl(gm, "nextTurn");
  await table.settled();

  const [download] = await Promise.all([gm.waitForEvent("download"), tool("exportFight")]);
  const fight = readFight(readFileSync(await download.path(), "utf8"));
  const last = replay(fight).steps.at(-1)!;
  expect(fight.steps.map(({ command }) => command.do)).toEqual(["startCombat", "attack", "move", "endTurn"]);
  expect(last.combat).toMatchObject({ round: 1, pass: 1, acting: ["mara-voss"] });
  expect(last.cast).toMatchObject({
    "cult-lookout": { wounds: [3, 3, 0] },
    "mara-voss": { edgeLeft: 2 },
    "the-deacon": { lockedOn: "night-clerk" },
  });
  expect(replayFile(fight, {}).ending.cast.get("ilya-crane")!.state).toEqual(await stateOf(gm, "Ilya Crane"));
});

test("the API's hooks can stop an action, and hear of one that is done", async () => {
  const heard = await gm.evaluate(`(async () => {
    const heard = [];
    const { uuid } = game.actors.getName("Night Clerk");
    const roll = () => game.system.api.act(uuid, { do: "test", options: { pool: 3 }, force: true });
    Hooks.on("afterSundown.action", ({ command, status }) => heard.push(command.do + " " + status));
    Hooks.once("afterSundown.preAction", () => false);
    heard.push(await roll());
    Hooks.once("afterSundown.preAction", ({ command }) => void (command.do = "dodge"));
    await game.system.api.act(game.actors.getName("Mara Voss").uuid, { do: "test", options: { pool: 3 }, force: true });
    return heard;
  })()`);
  expect(heard).toEqual([false, "test done"]);
});

test("the API says what is wrong with an argument", async () => {
  const failure = (call: string) => gm.evaluate(`game.system.api.${call}.catch(({ message }) => message)`);
  expect(await failure("act()")).toBe("No actor or token in this world has the UUID undefined.");
  expect(await failure(`open(game.actors.contents[0], { do: "test" })`)).toMatch(/^No actor or token/);
  expect(await failure("act(null, { target: 1 })")).toMatch(/^That is not a command/);
  await gm.evaluate("game.system.api.use(game.actors.contents[0].uuid)");
  await gm.getByText("This macro's item is gone").waitFor();
});

test("a deleted unlinked token leaves the fight, and the world's actor does not take its place", async () => {
  const score = async () => (await row(gm, "Thug")).locator(".sd-score").innerText();
  await gm.evaluate(`(async () => {
    const { id: actorId } = await Actor.create({ name: "Thug", type: game.actors.contents[0].type });
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Thug", actorId }]);
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: canvas.scene.id }]);
  })()`);
  await expect.poll(score).toMatch(/\d/);
  await gm.evaluate(`canvas.scene.tokens.getName("Thug").delete().then(() => {})`);
  await table.settled();
  await expect.poll(score).toBe("");
  expect(await gm.evaluate(`game.actors.getName("Thug").id in game.combat.system.state.scores`)).toBe(false);
});

test("an old card does not clip a menu that is put inside it", async () => {
  const containment = await gm.evaluate(`(() => {
    const old = document.querySelector("#chat .sundown-message");
    const newer = Array.from({ length: 8 }, () => old.parentElement.appendChild(document.createElement("li")));
    const seen = [getComputedStyle(old).contentVisibility];
    const menu = old.appendChild(Object.assign(document.createElement("nav"), { id: "context-menu" }));
    seen.push(getComputedStyle(old).contentVisibility);
    for (const added of [menu, ...newer]) added.remove();
    return seen;
  })()`);
  expect(containment).toEqual(["auto", "visible"]);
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
    await tool("forecast");
    await expect.poll(() => forecast().innerText()).toMatch(/From \d{1,3} fights?\./);
    await forecast().locator('[data-action="close"]').click();
    await forecast().waitFor({ state: "detached" });
  }
});
