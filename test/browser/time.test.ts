import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { diceLeft, loadDice, sidebar, type Table } from "./harness";
import { card, dialog, press, reply, roll } from "./play";
import { useTable } from "./seats";

const FIRE = { name: "Fire", damageType: "lethal", delay: 1 };

let table: Table;
let gm: Page;
let player: Page;

const run = <T = unknown>(code: string, page = gm) =>
  page.evaluate<T>(`(async () => {
    const actor = (name) => game.actors.getName(name);
    const mook = (name) => game.scenes.contents.map(({ tokens }) => tokens.getName(name)).find(Boolean);
    ${code}
  })()`);
const clock = () => run<number>("return game.time.worldTime");
const slashes = (name: string) =>
  run(`return (mook("${name}")?.actor ?? actor("${name}")).system.state.wounds.slashes`);
const isDead = (name: string) => run(`return mook("${name}").actor.statuses.has("dead")`);
const tool = async (manoeuvre: string) => press(await sidebar(gm, "combat"), manoeuvre);
const undo = async (manoeuvre: string) => (await card(gm, manoeuvre)).locator('[data-card="undo"]').last().click();

async function say(page: Page, text: string) {
  const box = (await sidebar(page, "chat")).locator("#chat-message");
  await box.fill(text);
  await box.press("Enter");
}

/** An unlinked token of the Mook. */
function place(name: string, scene: string, state: object = {}) {
  const data = { name, actorLink: false, x: 200, y: 200 };
  return run(`
    const data = { ...${JSON.stringify(data)}, actorId: actor("Mook").id };
    const [token] = await game.scenes.getName("${scene}").createEmbeddedDocuments("Token", [data]);
    await token.actor.update({ "system.state": ${JSON.stringify(state)} });`);
}

useTable(
  async (seats) => {
    ({ table, gm } = seats);
    await run(`
      const owner = (name) => ({ [game.users.getName(name).id]: 3 });
      const traits = { agility: 2, stealth: 1, survival: 2 };
      await Actor.implementation.createDocuments([
        { name: "Ada", type: "character", system: { traits }, ownership: owner("Player 1") },
        { name: "Bo", type: "character", ownership: owner("Player 2") },
        { name: "Mook", type: "character", system: { traits: { role: "extra" } } },
      ]);
      await game.users.getName("Player 1").update({ character: actor("Ada").id });
      await Scene.implementation.createDocuments([{ name: "Street" }, { name: "Cellar" }]);
      await game.scenes.getName("Street").update({ active: true });
      await game.scenes.getName("Street").view();`);
    player = await table.open("Player 1");
  },
  { empty: true },
);

describe("time", () => {
  test("PF-D2 PF-D5 a player's Rest waits for the GM, reaches another scene, and is undone whole", async () => {
    await place("Victim", "Cellar", { wounds: { slashes: 10, backslashes: 10 }, dyingUntil: 600 });
    await run(`await actor("Ada").update({ "system.state.wounds.slashes": 2 })`);
    const rest = () => run(`await game.system.api.act(actor("Ada").uuid, { do: "rest" })`, player);

    await rest();
    await expect.poll(async () => (await card(gm, "rest")).innerText()).toContain("Victim (Dying, 10 minutes left)");
    await table.settled();
    expect(await (await card(player, "rest")).innerHTML()).not.toContain("Victim");
    await reply(gm, "time", false);
    await expect.poll(async () => (await card(player, "rest")).innerText()).toContain("does not let");
    expect([await clock(), await isDead("Victim")]).toEqual([0, false]);

    await rest();
    await reply(gm, "time");
    await expect.poll(clock).toBe(20 * 60);
    expect(await isDead("Victim")).toBe(true);
    await table.settled();
    expect(await (await card(player, "rest")).innerHTML()).not.toContain("Victim");

    expect(await (await card(player, "rest")).locator('[data-card="undo"]').count()).toBe(0);
    await undo("rest");
    await expect.poll(clock).toBe(0);
    expect(await isDead("Victim")).toBe(false);
  });

  test("PF-D3 Group rest leaves out the last target, and warns of the Dying on any scene", async () => {
    await place("Enemy", "Street");
    await run(`canvas.tokens.get(mook("Enemy").id).setTarget(true)`);
    await tool("groupRest");
    await expect.poll(() => dialog(gm).innerText()).toMatch(/Resting: (Ada, Bo|Bo, Ada)\.[^]*Victim \(Dying/);
    expect(await dialog(gm).locator('[name="targets"]:checked').count()).toBe(0);
    await dialog(gm).locator('[data-action="close"]').click();
    await run(`canvas.tokens.get(mook("Enemy").id).setTarget(false); await mook("Victim").delete()`);
  });

  test("PF-D4 two combats share their seconds, each burns only its own, and going back is exact", async () => {
    const start = await clock();
    await place("Torch", "Street", { afflictions: [{ ...FIRE, next: start + 12 }] });
    const [first, second] = await run<string[]>(`
      const ids = [];
      for (const token of [mook("Enemy"), mook("Torch")]) {
        const combat = await Combat.implementation.create({ scene: token.parent.id });
        await combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId }]);
        await combat.startCombat();
        ids.push(combat.id);
      }
      return ids;`);
    const after = async (combat: string, step: string) => {
      await run(`await game.combats.get("${combat}").${step}()`);
      await table.settled();
      return [(await clock()) - start, await slashes("Torch")];
    };
    expect(await after(first, "nextTurn")).toEqual([12, 0]);
    expect(await after(first, "nextTurn")).toEqual([24, 0]);
    expect(await after(second, "nextTurn")).toEqual([24, 1]);
    expect(await after(first, "previousTurn")).toEqual([12, 1]);
    expect(await after(second, "nextTurn")).toEqual([24, 2]);
    expect(await after(second, "previousTurn")).toEqual([12, 1]);
    expect(await after(second, "previousTurn")).toEqual([12, 0]);
    await run(`await mook("Torch").delete(); for (const combat of game.combats.contents) await combat.delete()`);
  });

  test("PF-D5 the world clock reaches another scene, and one game's time reaches another game", async () => {
    await place("Poisoned", "Cellar", { afflictions: [{ ...FIRE, delay: 3, next: (await clock()) + 60 }] });
    await run(`await game.time.advance(60)`);
    await expect.poll(() => slashes("Poisoned")).toBe(1);
    await run(`
      await mook("Poisoned").delete();
      const sleeper = await Actor.implementation.create({ name: "Sleeper", type: "savageCharacter" });
      await sleeper.toggleStatusEffect("unconscious");
      await sleeper.update({ "system.state.wakesAt": game.time.worldTime + 200 });`);
    const asleep = () => run(`return actor("Sleeper").statuses.has("unconscious")`);
    await table.settled();
    expect(await asleep()).toBe(true);
    await run(`await game.system.api.act(null, { do: "passTime", options: { minutes: 5 } })`);
    await expect.poll(asleep).toBe(false);
  });
});

describe("tests that are typed or asked for", () => {
  const rolled = async (page: Page) => (await card(page, "test")).locator(".sd-die").count();

  test("PF-F1 a typed modifier changes the pool", async () => {
    await run(`await actor("Ada").update({ "system.state.wounds.slashes": 0 })`);
    await say(player, "/test agility + stealth + 2");
    await expect.poll(() => rolled(player)).toBe(5);
    await say(player, "/test 8-2");
    await expect.poll(() => rolled(player)).toBe(6);
  });

  test("PF-F2 a link rolls from a journal that is only observed, by click and by key", async () => {
    await run(`await JournalEntry.implementation.create({
      name: "Handout",
      ownership: { default: 2 },
      pages: [{ name: "Wall", type: "text", text: { content: "<p>[[/test 4]]{Climb} or [[/test 7]]{Jump}</p>" } }],
    })`);
    await (await sidebar(player, "journal")).getByText("Handout").click();
    await player.getByRole("button", { name: "Climb" }).click();
    await expect.poll(() => rolled(player)).toBe(4);
    await player.getByRole("button", { name: "Jump" }).press("Enter");
    await expect.poll(() => rolled(player)).toBe(7);
    await player.locator('.journal-sheet [data-action="close"]').click();
  });

  test("PF-F3 PF-F4 a blind request reaches the one who is asked, against a hidden rival, once", async () => {
    await run(`await mook("Enemy").update({ hidden: true }); await game.settings.set("core", "messageMode", "blind")`);
    await tool("requestTest");
    await dialog(gm).getByRole("checkbox", { name: "Ada" }).check();
    await dialog(gm).locator('[name="options.manner"]').selectOption("resisted");
    await dialog(gm).locator('[name="options.rival"]').selectOption({ label: "Enemy" });
    await roll(gm);

    await press(await card(player, "requestTest"), "check");
    await dialog(player).locator("button[data-roll]").waitFor();
    expect(await dialog(player).innerText()).not.toContain("Enemy");
    await loadDice(player, [5, 5]);
    await loadDice(gm, [5, 1]);
    await roll(player);
    await expect.poll(async () => (await card(gm, "check")).innerText()).toContain("Ada gets the better of Enemy");
    expect(await diceLeft(gm)).toEqual([]);
    const readers = `return game.messages.find(({ system }) => system.card?.command.do === "requestTest").whisper`;
    expect(await run(readers)).not.toContain(await run(`return game.users.getName("Player 2").id`));

    const button = (await card(player, "requestTest")).locator('button[data-do="check"]');
    await expect.poll(() => button.getAttribute("aria-disabled")).toBe("true");
    expect(await button.getAttribute("data-tooltip-text")).toContain("already rolled");
  });
});
