import type { Page } from "playwright-core";
import { afterEach, describe, expect, test } from "vitest";
import { loadDice, openSheet, sidebar, token, type Table } from "./harness";
import { acting, card, row, stateOf, statusesOf, turnControl } from "./play";
import { useTable } from "./seats";
import { closeWindows, enter, input, run } from "./sheet-helpers";

let table: Table;
let gm: Page;
let player: Page;

useTable(async (seats) => {
  ({ table, gm } = seats);
  player = await table.open("Player 1");
});
afterEach(() => closeWindows(gm, player));

/** A new actor with an unlinked token of each name. */
function place(name: string, tokens: string[], data: object = {}) {
  return run(
    gm,
    `const made = await Actor.create({ name: "${name}", type: "character", ...${JSON.stringify(data)} });
     for (const name of ${JSON.stringify(tokens)}) {
       const placed = await made.getTokenDocument({ name, x: 100 * canvas.scene.tokens.size, y: 0 });
       await canvas.scene.createEmbeddedDocuments("Token", [placed.toObject()]);
     }`,
  );
}

async function menu(name: string, entry: string) {
  await (await sidebar(gm, "actors")).getByRole("button", { name, exact: true }).click({ button: "right" });
  await gm.locator("#context-menu").getByText(entry).click();
}

async function giveToPlayer(name: string) {
  await menu(name, "Configure Ownership");
  await gm.locator("dialog").getByLabel("Player 1").selectOption("Owner");
  await gm.locator('dialog [data-action="ok"]').click();
  await table.settled();
}

const linkOf = (name: string) => run(gm, `return [placed("${name}").actorLink, placed("${name}").disposition];`);
const wound = (name: string, slashes: number) =>
  run(gm, `await actor("${name}").update({ "system.state.wounds.slashes": ${slashes} });`);

test("FG-02 new actors, compendium actors and samples can see, and only an owner is shown a health bar", async () => {
  const looks = await run(
    gm,
    `const made = await Actor.create({ name: "New", type: "v5Character" });
     const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
     const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
     const tokens = [...[made, ...packed].map(({ prototypeToken }) => prototypeToken), ...canvas.scene.tokens];
     return [...new Set(tokens.map(({ sight, displayBars, bar1 }) => [sight.enabled, displayBars, bar1?.attribute].join()))];`,
  );
  expect(looks).toEqual(["true,40,health"]);
  expect(await run(gm, "return canvas.scene.tokenVision;")).toBe(true);
  const bars = (page: Page, name: string) => token(page, name).locator(".bar").count();
  expect([await bars(gm, "The Deacon"), await bars(player, "The Deacon"), await bars(player, "Mara Voss")]).toEqual([
    1, 0, 1,
  ]);
  await place("Statue", [], { prototypeToken: { sight: { enabled: false } } });
  expect(await run(gm, `return game.actors.getName("Statue").prototypeToken.sight.enabled;`)).toBe(false);
});

describe("PF-C4 FG-03 a new name", () => {
  test("reaches the tokens, the tracker and the prototype, from a player's sheet", async () => {
    await enter(input(await openSheet(player, "Mara Voss"), "name"), "Mara Vane");
    await (await row(gm, "Mara Vane")).waitFor();
    expect(await run(gm, `return actor("Mara Vane").prototypeToken.name;`)).toBe("Mara Vane");
  });

  test("keeps a number and a disguise, and from one token's sheet reaches that token alone", async () => {
    const names = () => run(gm, `return game.actors.getName("Heavy").getDependentTokens().map(({ name }) => name);`);
    await place("Thug", ["Thug", "Thug (2)", "Thug (3)", "Waiter"]);
    await run(gm, `await game.actors.getName("Thug").update({ name: "Heavy" });`);
    expect(await names()).toEqual(["Heavy", "Heavy (2)", "Heavy (3)", "Waiter"]);
    await run(gm, `await actor("Heavy (2)").update({ name: "Bruno" });`);
    expect(await names()).toEqual(["Heavy", "Bruno", "Heavy (3)", "Waiter"]);
  });

  test("reaches the prototype of a duplicate", async () => {
    await menu("Night Clerk", "Duplicate");
    await table.settled();
    await run(gm, `await game.actors.getName("Night Clerk (Copy)").update({ name: "Day Clerk" });`);
    expect(await run(gm, `return game.actors.getName("Day Clerk").prototypeToken.name;`)).toBe("Day Clerk");
  });
});

test("PF-C9 a duplicate, an import, a pasted token and a duplicated scene hold nobody", async () => {
  await place("Sniper", ["Sniper"]);
  const locks = () =>
    run(
      gm,
      `const scene = game.scenes.getName("Again");
       const copies = [game.actors.getName("The Deacon (Copy)"), game.actors.getName("Imported"), actor("Pasted"), scene.tokens.getName("Sniper").actor];
       return [actor("The Deacon"), actor("Sniper"), ...copies].map(({ system }) => system.state.lock !== null);`,
    );
  await run(
    gm,
    `const lock = { target: actor("Night Clerk").id, weapon: "" };
     for (const name of ["The Deacon", "Sniper"]) await actor(name).update({ "system.state.lock": lock });
     const blank = await Actor.create({ name: "Blank", type: "character" });
     await blank.importFromJSON(JSON.stringify({ ...actor("The Deacon").toObject(), name: "Imported" }));
     await Scene.create({ name: "Again", tokens: canvas.scene.toObject().tokens });
     await canvas.scene.createEmbeddedDocuments("Token", [{ ...placed("Sniper").toObject(), name: "Pasted", y: 100 }]);`,
  );
  await menu("The Deacon", "Duplicate");
  await table.settled();
  await expect.poll(locks).toEqual([true, true, false, false, false, false]);
  await run(
    gm,
    `for (const name of ["The Deacon", "Sniper"]) await actor(name).update({ "system.state.lock": null });`,
  );
});

describe("giving a character to a player", () => {
  test("FG-12 keeps the rest of her prototype token, and counts ownership by everyone", async () => {
    const prototypeToken = { name: "Stranger", width: 2, texture: { src: "icons/svg/skull.svg" } };
    const prototypeOf = (name: string) => run(gm, `return game.actors.getName("${name}").toObject().prototypeToken;`);
    for (const name of ["Gift", "Shared"]) await place(name, [], { prototypeToken });
    await giveToPlayer("Gift");
    await run(gm, `await game.actors.getName("Shared").update({ "ownership.default": 3 });`);
    for (const name of ["Gift", "Shared"]) {
      expect(await prototypeOf(name)).toMatchObject({ ...prototypeToken, actorLink: true, disposition: 1 });
    }
  });

  test("PF-C1 leaves a second token that has wounds of its own as it is, and says so", async () => {
    await place("Hound", ["Rex", "Fang"]);
    await wound("Rex", 3);
    await run(gm, `await actor("Fang").createEmbeddedDocuments("Item", [{ name: "Collar", type: "armor" }]);`);
    await giveToPlayer("Hound");
    await gm.getByText(/1 of the tokens of Hound has wounds, gear or a turn apart/).waitFor();
    expect([await linkOf("Rex"), await linkOf("Fang")]).toEqual([
      [true, 1],
      [false, 1],
    ]);
    const lives = `return ["Rex", "Fang"].map(actor).map(({ system, items }) => [system.state.wounds.slashes, items.size]);`;
    expect(await run(gm, lives)).toEqual([
      [3, 0],
      [0, 1],
    ]);
  });

  test("PF-C1 links her token in mid-fight, with its wounds, gear, turn and cards", async () => {
    await place("Wren", ["Wren"], { items: [{ name: "Rope", type: "weapon" }] });
    await run(
      gm,
      `const wren = placed("Wren"), id = canvas.scene.id + "-" + wren.id;
       await wren.actor.items.getName("Rope").delete();
       await wren.actor.createEmbeddedDocuments("Item", [{ name: "Loot", type: "weapon" }]);
       await wren.actor.toggleStatusEffect("prone");
       await actor("The Deacon").update({ "system.state.openings": [{ target: id, turns: 9 }] });
       await game.combat.deleteEmbeddedDocuments("Combatant", [], { deleteAll: true });
       await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: wren.id, actorId: wren.actorId, sceneId: canvas.scene.id }]);`,
    );
    await table.settled();
    await turnControl(gm, "startCombat");
    await expect.poll(() => acting(gm)).toEqual(["Wren"]);
    await loadDice(gm, Array(12).fill(1));
    await run(
      gm,
      `const targets = [actor("Wren").uuid];
       await game.system.api.act(null, { do: "harm", targets, options: { damage: 2 } });`,
    );
    await table.settled();
    const [state, score] = [await stateOf(gm, "Wren"), await run(gm, "return game.combat.combatant.initiative;")];
    expect(state.wounds).not.toMatchObject({ slashes: 0 });

    const tokenSheet = await openSheet(gm, "Wren");
    await giveToPlayer("Wren");
    await tokenSheet.waitFor({ state: "detached" });
    expect(await linkOf("Wren")).toEqual([true, 1]);
    expect(await stateOf(player, "Wren")).toEqual(state);
    expect(await run(player, `return game.actors.getName("Wren").items.map(({ name }) => name);`)).toEqual(["Loot"]);
    expect(await statusesOf(player, "Wren")).toContain("prone");
    expect(await acting(player)).toEqual(["Wren"]);
    expect(await run(gm, "return game.combat.combatant.initiative;")).toBe(score);
    expect((await stateOf(gm, "The Deacon")).openings).toMatchObject([
      { target: await run(gm, `return actor("Wren").id;`) },
    ]);

    await (await card(gm, "harm")).locator('[data-card="undo"]').last().click();
    await expect.poll(async () => (await stateOf(gm, "Wren")).wounds).toMatchObject({ slashes: 0 });
  });
});

test("FG-09 no status is registered twice", async () => {
  const ids = await run<string[]>(gm, "return Object.values(CONFIG.statusEffects).map(({ id }) => id);");
  expect(ids.filter((id) => id === "prone" || id === "dead")).toHaveLength(2);
});

test("FG-10 Blinded and Flying drive Foundry's vision, as version 1 stored them too, and Dead is an overlay", async () => {
  await run(
    gm,
    `await actor("Night Clerk").createEmbeddedDocuments("ActiveEffect", [{ name: "Wings", statuses: ["flying"] }]);`,
  );
  expect(await run(gm, `return placed("Night Clerk").hasStatusEffect(CONFIG.specialStatusEffects.FLY);`)).toBe(true);
  await run(gm, `await actor("Night Clerk").toggleStatusEffect("dead");`);
  await token(gm, "Night Clerk").locator(".status.overlay").waitFor();

  await table.stage("classic");
  await table.settled();
  const blind = (name: string) =>
    run(gm, `return placed("${name}").hasStatusEffect(CONFIG.specialStatusEffects.BLIND);`);
  const stored = `{ name: "Blinded", img: "icons/svg/blind.svg", statuses: ["blinded"] }`;
  await run(gm, `await actor("Lefty").createEmbeddedDocuments("ActiveEffect", [${stored}]);`);
  expect(await blind("Lefty")).toBe(true);
  await run(gm, `await actor("Lefty").toggleStatusEffect("blinded");`);
  expect([await blind("Lefty"), await run(gm, `return actor("Lefty").effects.size;`)]).toEqual([false, 0]);
  await run(gm, `await actor("Mule").toggleStatusEffect("blind");`);
  expect(await statusesOf(gm, "Mule")).toEqual(["blind", "blinded"]);
});
