import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { cellOf, control, GameNight, gearOf, shownTo } from "./game-night";
import { drag, openSheet, reload, sidebar, target } from "./harness";
import { acting, card, dialog, press, reply, roll, row, stateOf, statusesOf, turnControl } from "./play";
import { useTable } from "./seats";

// The loading dock from an empty world to End Combat, with every kind of second thought. Each test goes on from the
// one before. A cell is 1.5 m. A vampire's Hunger dice come last.

const [MARA, IDRIS] = ["Mara Voss", "Idris Crane"];
const [GUARD, LOOKOUT, FOREMAN] = ["Dock Guard", "Lookout", "The Foreman"];

let night: GameNight;
let gm: Page;
let mara: Page;
let idris: Page;

useTable(
  async (seats) => {
    night = await GameNight.begin(seats.table, seats.gm, "Last call at the loading dock");
    gm = night.gm;
    [mara, idris] = night.players;
  },
  { empty: true },
);

/** A pool with no 1 and no 10. */
const successes = (pool: number, scored: number) => Array.from({ length: pool }, (_, die) => (die < scored ? 7 : 3));
/** Superficial and Aggravated. */
const health = async (name: string, page = gm) => Object.values((await stateOf(page, name)).health as object);
const shotsFired = async (name: string, gun: string, page = gm) => (await gearOf(page, name, gun)).attacksMade;
const order = async (page: Page) => (await sidebar(page, "combat")).locator(".sd-row-name > strong").allTextContents();
const endTurn = (page: Page) => night.step(() => turnControl(page, "nextTurn"));

async function aim(page: Page, by: string, weapon: string, at: string) {
  await target(page, at);
  await press(await row(page, by), "attack", weapon);
}

/** For what the tracker's row does not offer. */
async function fromSheet(page: Page, by: string, at: string, button: string) {
  await target(page, at);
  const sheet = await openSheet(page, by);
  await control(sheet, button);
  await dialog(page).waitFor();
  return () => sheet.locator('[data-action="close"]').click();
}

async function declare(idrisIntends: string) {
  await night.step(async () => press(await row(mara, MARA), "declare", "Close"));
  await night.step(async () => press(await row(idris, IDRIS), "declare", idrisIntends));
  await night.step(async () => (await sidebar(gm, "combat")).getByRole("button", { name: "Begin the phases" }).click());
}

test("the GM has ammunition counted, and Mara lowers her Hunger to 2", async () => {
  await (await sidebar(gm, "settings")).getByRole("button", { name: "Game Settings" }).click();
  await gm.locator('[name="after-sundown.v5-reloadTracking"]').check();
  await night.step(() => night.choose("Save Changes"));
  expect(await mara.evaluate(`game.settings.get("after-sundown", "v5-reloadTracking")`)).toBe(true);

  const sheet = await openSheet(mara, MARA);
  await night.step(() => sheet.locator('.sd-dot[data-path$="state.hunger"]').nth(1).click());
  await sheet.locator('[data-action="close"]').click();
  expect((await stateOf(gm, MARA)).hunger).toBe(2);
});

test("everyone declares, and the GM corrects the Foreman's phase", async () => {
  await night.hud(LOOKOUT, "Hide");
  await night.turn("startCombat");
  await declare("Ranged");
  await night.setInitiative(await row(gm, FOREMAN), 1);
  // Shots come before new close combat, and within a phase the higher Dexterity + Wits goes first.
  expect(await order(gm)).toEqual([IDRIS, LOOKOUT, MARA, GUARD, FOREMAN]);
  expect(await order(mara)).toEqual([IDRIS, MARA, GUARD, FOREMAN]);
  expect(await (await sidebar(gm, "combat")).locator(".sd-score").allTextContents()).toEqual(["3", "3", "2", "2", "1"]);
});

test("Ctrl+Z takes back a mis-drag, and the cover that it left", async () => {
  await night.step(() => drag(idris, IDRIS, 3, 0));
  expect([await cellOf(gm, IDRIS), (await stateOf(gm, IDRIS)).cover]).toEqual([[6, 8], "none"]);
  await night.step(() => idris.keyboard.press("Control+z"));
  expect([await cellOf(gm, IDRIS), (await stateOf(gm, IDRIS)).cover]).toEqual([[3, 8], "hard"]);
});

test("a player undoes a shot at the wrong target, and has the round back", async () => {
  // Composure 4 + Firearms 3, against a dodge of 5 less 2 in the open. Margin 3 + 2 is halved to 3.
  await aim(idris, IDRIS, "Pistol", FOREMAN);
  await night.step(() => roll(idris), [idris, successes(7, 4)], [gm, successes(3, 1)]);
  expect([await health(FOREMAN), await shotsFired(IDRIS, "Pistol")]).toEqual([[3, 0], 1]);
  await night.step(async () => control(await card(idris, "attack"), "Undo"));
  expect([await health(FOREMAN), await shotsFired(IDRIS, "Pistol")]).toEqual([[0, 0], 0]);
});

test("the GM amends a shot, which keeps its dice and gains two for cover", async () => {
  // Margin 2 + 2. The guard's leathers turn one point Superficial.
  await aim(idris, IDRIS, "Pistol", GUARD);
  await night.step(() => roll(idris), [idris, successes(7, 3)], [gm, successes(1, 1)]);
  expect(await health(GUARD)).toEqual([1, 3]);
  await control(await card(gm, "attack"), "Amend");
  await dialog(gm).locator('[name="options.cover"]').selectOption("hard");
  expect(await dialog(gm).locator(".sd-odds").count()).toBe(0);
  await night.step(() => roll(gm), [gm, successes(2, 1)]);
  expect([await health(GUARD), await shotsFired(IDRIS, "Pistol")]).toEqual([[1, 2], 1]);
  await endTurn(idris);
});

test("the hidden lookout fires, and his victim spends Willpower after a reload", async () => {
  // Composure 3 + Firearms 2, against six dice behind hard cover.
  await aim(gm, LOOKOUT, "Revolver", IDRIS);
  await night.step(() => roll(gm), [gm, [...successes(5, 3), ...successes(6, 1)]]);
  await reload(idris);
  const offer = (await card(idris)).locator('[data-question="defence.reroll"]');
  // The three regular dice that failed are picked. 3 against 2: margin 1 + 2 is halved to 2.
  await night.step(() => control(offer, "Reroll with Willpower"), [idris, successes(3, 1)]);
  expect(await health(IDRIS)).toEqual([2, 0]);
  for (const page of night.players) expect(await shownTo(page)).not.toContain(LOOKOUT);
  await night.hud(LOOKOUT, "Hide");
  await night.turn("nextTurn");
});

test("a blow that waits for its defence is cancelled, and Mara bites instead", async () => {
  await aim(mara, MARA, "Unarmed", GUARD);
  await night.step(() => roll(mara));
  await night.step(async () => control(await card(mara, "attack"), "Cancel"));

  const closeSheet = await fromSheet(mara, MARA, GUARD, "Bite");
  await night.step(() => roll(mara));
  await closeSheet();
  // Strength 4 + Brawl 3, less one success, against Strength 3 + Melee 2 less one for a second defence. A bite is a
  // flat 2 Aggravated.
  await night.step(() => reply(gm, "defence", "hitBack:Baseball Bat"), [gm, [...successes(7, 4), ...successes(4, 1)]]);
  expect([await health(GUARD), await statusesOf(mara, GUARD)]).toEqual([[1, 4], ["grappled"]]);
  // The guard has spent his action on hitting back.
  await endTurn(mara);
  expect(await acting(mara)).toEqual([FOREMAN]);
});

test("the Foreman runs in and strikes", async () => {
  await night.step(() => drag(gm, FOREMAN, -8, 0));
  // Dexterity 3 + Melee 2 less one for the run, against a second dodge of 6 less 1. Margin 2 + 2 is halved to 2.
  await aim(gm, FOREMAN, "Machete", IDRIS);
  await night.step(() => roll(gm), [gm, [...successes(4, 3), ...successes(5, 1)]]);
  await night.step(() => reply(idris, "defence.reroll", []));
  expect(await health(IDRIS)).toEqual([4, 0]);
});

test("Previous turn and forward again rolls nothing and changes nothing", async () => {
  const world = () =>
    gm.evaluate("[game.combat.system.toObject().state, game.actors.map((each) => each.toObject().system)]");
  const before = await world();
  await night.turn("nextTurn");
  const after = await world();
  await night.turn("previousTurn");
  expect([await acting(mara), await world()]).toEqual([[FOREMAN], before]);
  await reload(gm);
  await night.turn("nextTurn");
  expect([await gm.evaluate("game.combat.round"), await world()]).toEqual([2, after]);
});

/** Strength 4 + Brawl 3, against the guard's Strength 3 + Brawl 2. */
async function maraFeeds(guardsDice: number) {
  await press(await row(mara, MARA), "struggle", "Feed");
  await night.step(() => roll(mara), [mara, successes(7, 4)], [gm, successes(guardsDice, 1)]);
  await endTurn(mara);
}

test("the second turn: a gun in a scuffle, a drink, and the lookout runs", async () => {
  await declare("Close");
  // Strength 2 + Firearms 3 with a pair of tens is 7, against none. 7 + 2 is halved to 5.
  const closeSheet = await fromSheet(idris, IDRIS, FOREMAN, "Pistol");
  await night.step(() => roll(idris));
  await closeSheet();
  await night.step(() => reply(gm, "defence", "hitBack:Machete"), [gm, [10, 10, 8, 7, 6, ...successes(5, 0)]]);
  expect(await health(FOREMAN)).toEqual([5, 0]);
  await endTurn(idris);

  await maraFeeds(5);
  expect([await health(GUARD), (await stateOf(gm, MARA)).hunger]).toEqual([[1, 5], 1]);
  await night.step(() => drag(gm, LOOKOUT, 2, -2));
  await night.turn("nextTurn");
});

test("the third turn: the Foreman is staked, and the guard is drained", async () => {
  await declare("Close");
  const closeSheet = await fromSheet(idris, IDRIS, FOREMAN, "Stake");
  await dialog(idris).locator('[name="options.called"]').selectOption("stake");
  await night.step(() => roll(idris));
  await closeSheet();
  // Dexterity 3 + Melee 2 with two pairs of tens is 9, less 2 for the heart, against 1. 6 is enough to stake, and is
  // halved to 3: one fills his last box and two turn Aggravated.
  await night.step(() => reply(gm, "defence", "dodge"), [gm, [10, 10, 10, 10, 7, ...successes(5, 1)]]);
  expect([await health(FOREMAN), await statusesOf(gm, FOREMAN)]).toEqual([
    [4, 2],
    ["impaired", "staked"],
  ]);
  await endTurn(idris);

  // Impaired, he has two dice fewer. While he lives, her Hunger stays at 1.
  await maraFeeds(3);
  expect([await health(GUARD), (await stateOf(gm, MARA)).hunger]).toEqual([[0, 6], 1]);
});

test("PF-G3 the Dead status, switched on by hand, slakes the drinker's last point", async () => {
  await night.hud(GUARD, "Dead");
  await expect.poll(async () => (await stateOf(mara, MARA)).hunger).toBe(0);
  await night.endCombat();
});

test.each(["the GM", "a player"])("%s has exactly the right state", async (user) => {
  const page = user === "the GM" ? gm : idris;
  const stateNow = async (name: string) => {
    const { hunger, willpower, cover, heldBy, holding } = await stateOf(page, name);
    const [at, marks, statuses] = [await cellOf(page, name), await health(name, page), await statusesOf(page, name)];
    return { at, marks, statuses, hunger, willpower: Object.values(willpower as object), cover, heldBy, holding };
  };
  const fresh = {
    marks: [0, 0],
    statuses: [],
    hunger: 0,
    willpower: [0, 0],
    cover: "none",
    heldBy: null,
    holding: null,
  };

  expect(await stateNow(MARA)).toEqual({ ...fresh, at: [6, 5] });
  expect(await stateNow(IDRIS)).toEqual({
    ...fresh,
    at: [3, 8],
    marks: [4, 0],
    hunger: 2,
    willpower: [1, 0],
    cover: "hard",
  });
  expect(await stateNow(GUARD)).toEqual({ ...fresh, at: [7, 4], marks: [0, 6], statuses: ["dead"] });
  expect(await stateNow(LOOKOUT)).toEqual({ ...fresh, at: [16, 1] });
  expect(await stateNow(FOREMAN)).toEqual({
    ...fresh,
    at: [4, 8],
    marks: [4, 2],
    hunger: 2,
    statuses: ["impaired", "staked"],
  });
  expect([await shotsFired(IDRIS, "Pistol", page), await shotsFired(LOOKOUT, "Revolver", page)]).toEqual([2, 1]);
  expect(await page.evaluate("[game.time.worldTime, game.combats.size]")).toEqual([0, 0]);
  const open = '.sd-card:is([data-status="waiting"], [data-status="stale"]), .sd-card-problem';
  expect(await (await sidebar(page, "chat")).locator(open).count()).toBe(0);
});
