import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { loadDice, reload, sidebar, type Table } from "./harness";
import { card, reply, row, turnControl } from "./play";
import { useTable } from "./seats";

let table: Table;
let gm: Page;

useTable(async (seats) => {
  ({ table, gm } = seats);
  await loadDice(gm, new Array(38).fill(6));
  await turnControl(gm, "startCombat");
  await reply(gm, "celerity");
  await table.settled();
});

test("the initiative card lists the highest score first, however a translation words it", async () => {
  const scores = await (await sidebar(gm, "combat")).locator(".sd-score").allTextContents();
  await gm.route("**/after-sundown/lang/en.json", async (route) => {
    const json = await (await route.fetch()).json();
    json.SUNDOWN.result.initiative = "{score} points";
    await route.fulfill({ json });
  });
  await reload(gm);
  const listed = async () => (await (await card(gm, "startCombat")).innerText()).match(/\d+(?= points)/g);
  await expect.poll(listed).toEqual(scores.sort((a, b) => +b - +a));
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
