import { expect, test } from "vitest";
import { select, sidebar } from "../browser/harness";
import { expectError, run, useFixture } from "./fixture";

const seats = useFixture();
const gm = (script: string) => run(seats.gm, script);
const player = (script: string) => run(seats.player, script);

test("a player's drop on the hotbar can become a macro, run by its key", async () => {
  await player(`Hooks.on("hotbarDrop", (_bar, { uuid }, slot) => {
    const command = "globalThis.used = (await fromUuid('" + uuid + "')).name";
    Macro.create({ name: "Use", type: "script", command }).then((macro) => game.user.assignHotbarMacro(macro, slot));
    return false;
  })`);
  const actors = await sidebar(seats.player, "actors");
  await actors.getByText("Hero").dragTo(seats.player.locator('[data-slot="3"]'));
  await seats.player.locator('.full[data-slot="3"]').waitFor();
  await seats.player.keyboard.press("3");
  await expect.poll(() => player("return globalThis.used")).toBe("Hero");
});

test("a world setting changed in the form reaches every client", async () => {
  const register = `game.settings.register("fixture", "gore", { name: "Gore", scope: "world", config: true,
    type: Boolean, default: false, onChange: (value) => (globalThis.gore = value) })`;
  await Promise.all([gm(register), player(register)]);
  await (await sidebar(seats.gm, "settings")).getByRole("button", { name: "Game Settings" }).click();
  await seats.gm.getByLabel("Gore").check();
  await seats.gm.getByRole("button", { name: "Save Changes" }).click();
  await expect
    .poll(() => player(`return [globalThis.gore, game.settings.get("fixture", "gore")]`))
    .toEqual([true, true]);
  await expect(gm(`game.settings.get("fixture", "unknown")`)).rejects.toThrow("not a registered game setting");
});

test("a journal shows links and enriched text", async () => {
  await gm(`
    CONFIG.TextEditor.enrichers.push({ id: "shout", pattern: /!(\\w+)/g, onRender: (element) => element.append("!"),
      enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word.toUpperCase() }) });
    const content = "<p>!run to @UUID[" + actor("Hero").uuid + "]</p>";
    await JournalEntry.create({ name: "Plan", pages: [{ name: "First", text: { content } }] });`);
  await (await sidebar(seats.gm, "journal")).getByText("Plan").click();
  expect(await seats.gm.locator(".journal-sheet p").textContent()).toBe("RUN! to Hero");
  await seats.gm.locator(".content-link").click();
  await seats.gm.locator(".fixture").waitFor();
});

test("chat keeps typed text as text, runs commands and keeps an unknown one in the box", async () => {
  await player(`foundry.applications.sidebar.tabs.ChatLog.CHAT_COMMANDS.echo =
    { rgx: /^\\/echo (.+)/, fn: (_command, match, data) => void (data.content = match[1] + match[1]) }`);
  const box = (await sidebar(seats.player, "chat")).getByLabel("Chat message");
  for (const text of ["<b>hi</b>", "/echo ha", "/nothing"]) {
    await box.fill(text);
    await box.press("Enter");
  }
  await expect.poll(() => seats.gm.locator(".message-content").allTextContents()).toEqual(["<b>hi</b>", "haha"]);
  await expectError(seats.table, /not a valid chat command/);
  expect(await box.inputValue()).toBe("/nothing");
});

test("the log draws only the newest hundred messages", async () => {
  await gm("await ChatMessage.create(Array.from({ length: 105 }, (_, n) => ({ content: String(n + 1) })))");
  const newest = Array.from({ length: 100 }, (_, n) => String(n + 6));
  await expect.poll(() => seats.player.locator(".message-content").allTextContents()).toEqual(newest);
});

test("one write changes the combat and its combatants, and the order follows", async () => {
  await gm(`const combatants = game.combat.combatants.map(({ id }, initiative) => ({ _id: id, initiative }));
    await game.combat.update({ round: 1, turn: 0, combatants }, { turnEvents: false });`);
  expect(seats.table.server.writes.at(-1)).toMatchObject({ user: "GM", documentName: "Combat" });
  const tracker = await sidebar(seats.player, "combat");
  await expect.poll(() => tracker.locator(".name").allTextContents()).toEqual(["Goon 2", "Goon 1", "Hero"]);
  await (await sidebar(seats.gm, "combat")).getByRole("button", { name: "Next Turn" }).click();
  await expect.poll(() => player("return game.combat.combatant.name")).toBe("Goon 1");
});

test("the arrow keys move a token, Ctrl+Z takes it back, and preMoveToken can refuse", async () => {
  const x = () => gm(`return game.scenes.active.tokens.getName("Hero")._source.x`);
  await select(seats.player, "Hero");
  await seats.player.keyboard.press("ArrowRight");
  await expect.poll(x).toBe(300);
  await seats.player.keyboard.press("Control+z");
  await expect.poll(x).toBe(200);
  const refused = `Hooks.once("preMoveToken", () => false); return canvas.tokens.controlled[0].document.move({ x: 900 })`;
  expect(await player(refused)).toBe(false);
});

test("FG-08 a move is split at its checkpoints, and each part says what has passed and what is pending", async () => {
  const parts = await player(`
    const seen = [];
    const hook = Hooks.on("preMoveToken", (_, { chain, passed, pending }) => {
      seen.push([chain.length, passed.distance, passed.cost, pending.cost].map((each, at) => at ? each / canvas.grid.distance : each));
    });
    const hero = canvas.scene.tokens.getName("Hero");
    await hero.move([{ x: 400, checkpoint: true }, { x: 500, action: "crawl" }]);
    await hero.move({ x: 200, action: "displace" });
    Hooks.off("preMoveToken", hook);
    return seen`);
  expect(parts).toEqual([
    [0, 2, 2, 2],
    [1, 1, 2, 0],
    [0, 0, 0, 0],
  ]);
});

test("FG-04 a focused button in a form suppresses keybindings, unless it opts out", async () => {
  const x = () => gm(`return game.scenes.active.tokens.getName("Hero")._source.x`);
  await player(`document.body.insertAdjacentHTML("beforeend", '<form id="probe"><button>Roll</button></form>')`);
  await seats.player.locator("#probe button").press("ArrowRight");
  await seats.table.settled();
  expect(await x()).toBe(200);
  await player(`document.activeElement.dataset.keyboardFocus = "false"`);
  await seats.player.keyboard.press("ArrowRight");
  await expect.poll(x).toBe(300);
  await player(`document.getElementById("probe").remove()`);
});

test("a dismissed dialog gives null", async () => {
  const answer = player(`return foundry.applications.api.DialogV2.confirm({ content: "<p>Sure?</p>" })`);
  await seats.player.getByText("Sure?").waitFor();
  await seats.player.keyboard.press("Escape");
  expect(await answer).toBeNull();
});

test("a deleted actor leaves its tokens and combatants with none", async () => {
  await gm(`await game.actors.getName("Goon").delete()`);
  const look = `return [actor("Goon 1"), game.combat.combatants.getName("Goon 2").actor]`;
  await expect.poll(() => player(look)).toEqual([null, null]);
});
