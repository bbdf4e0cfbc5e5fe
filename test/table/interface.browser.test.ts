import { expect, test } from "vitest";
import { drag, openSheet, select, sidebar, target, token } from "../browser/harness";
import { run, useFixture } from "./fixture";

const seats = useFixture();
const gm = (script: string) => run(seats.gm, script);
const player = (script: string) => run(seats.player, script);

test("dragging a token tells every client how far it went; only an owner can", async () => {
  await gm(`Hooks.on("moveToken", ({ name }, { method, origin, destination, passed }) =>
    (globalThis.moves ??= []).push([name, method, origin.x, destination.x, passed.distance]))`);
  await drag(seats.player, "Goon 1", 1, 0);
  await drag(seats.player, "Hero", 3, 0);
  await expect.poll(() => gm("return globalThis.moves")).toEqual([["Hero", "dragging", 200, 500, 6]]);
});

test("targets and selection belong to each user", async () => {
  const targets = () => player("return [...game.user.targets].map(({ name }) => name)");
  await target(seats.player, "Goon 1");
  await target(seats.player, "Goon 2", { add: true });
  expect(await targets()).toEqual(["Goon 1", "Goon 2"]);
  await token(seats.player, "Hero").dblclick({ button: "right" });
  expect(await targets()).toEqual(["Hero"]);
  await select(seats.gm, "Goon 2");
  expect(await gm("return [game.user.targets.size, canvas.tokens.controlled[0].name]")).toEqual([0, "Goon 2"]);
});

test("the HUD sets a status and hides a token from players", async () => {
  await token(seats.gm, "Goon 2").click({ button: "right" });
  await seats.gm.getByRole("button", { name: "Prone" }).click();
  await token(seats.player, "Goon 2").getByAltText("Prone").waitFor();
  await seats.gm.getByRole("button", { name: "Hide", exact: true }).click();
  await expect.poll(() => token(seats.player, "Goon 2").count()).toBe(0);
});

test("a sheet saves on change, takes a compendium item, edits notes and closes on Escape", async () => {
  const sheet = await openSheet(seats.player, "Hero");
  await sheet.getByLabel("Health").fill("4");
  await sheet.getByLabel("Health").press("Tab");
  await expect.poll(() => gm(`return actor("Hero").system.health`)).toBe(4);
  await (await sidebar(seats.player, "compendium")).getByText("Gear").click();
  await seats.player.getByText("Crowbar").dragTo(sheet);
  await sheet.getByText("Crowbar").waitFor();
  await sheet.getByText("Notes").click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await seats.player.keyboard.type("Owes a favour");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => gm(`return actor("Hero").system.notes`)).toBe("<p>Owes a favour</p>");
  await seats.player.keyboard.press("Escape");
  await seats.player.keyboard.press("Escape");
  await expect.poll(() => seats.player.locator(".application").count()).toBe(0);
});

test("the directory creates an actor, which can be dropped on the map", async () => {
  const actors = await sidebar(seats.gm, "actors");
  await actors.getByRole("button", { name: "Create Actor" }).click();
  await seats.gm.getByLabel("Name").fill("<i>Stranger</i>");
  await seats.gm.keyboard.press("Enter");
  await seats.gm.locator(".sheet").getByRole("button", { name: "Close Window" }).click();
  await actors.getByText("<i>Stranger</i>").dragTo(seats.gm.locator("#board"));
  await expect.poll(() => token(seats.player, "<i>Stranger</i>").count()).toBe(1);
});

test("a region follows the pointer, turns with the wheel, and Escape gives null", async () => {
  const place = `const region = await canvas.regions.placeRegion(
    { name: "Spray", shapes: [{ type: "cone", x: 0, y: 0, radius: 300, angle: 60 }] }, { create: false });
    return region && region.toObject().shapes[0];`;
  const placed = player(place);
  await seats.player.locator(".placing").waitFor();
  await token(seats.player, "Goon 1").hover();
  await seats.player.mouse.wheel(0, 100);
  await token(seats.player, "Goon 1").click();
  expect(await placed).toMatchObject({ x: expect.closeTo(850, -1), y: expect.closeTo(250, -1), rotation: 15 });
  const cancelled = player(place);
  await seats.player.locator(".placing").waitFor();
  await seats.player.keyboard.press("Escape");
  expect(await cancelled).toBeNull();
});

test("a client with no canvas still has the combat", async () => {
  const page = await seats.table.open("Player 2", { canvas: false });
  expect(await run(page, "return [canvas.ready, canvas.scene, game.combat.turns.length]")).toEqual([false, null, 3]);
  await page.close();
  await expect.poll(() => gm(`return game.users.getName("Player 2").active`)).toBe(false);
});

test("the shell says what it is, keeps the GM seated, stages a fight and resets", async () => {
  const shell = await seats.table.openShell();
  await Promise.all([seats.gm.close(), seats.player.close()]);
  expect(await shell.locator("header").textContent()).toContain("not Foundry");
  await shell.getByRole("button", { name: "Player 1" }).click();
  await shell.waitForFunction("frames[1].practiceTable?.ready");
  expect(await shell.evaluate("frames[1].game.users.activeGM.name")).toBe("GM");
  await shell.getByLabel("Ready fight").selectOption("yard");
  await shell.waitForFunction("frames[1].game.combats.size === 2");
  shell.once("dialog", (dialog) => dialog.accept());
  await shell.getByRole("button", { name: "Reset" }).click();
  await shell.waitForFunction("frames[1].practiceTable?.ready && frames[1].game.combats.size === 1");
});
