import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { control, GameNight, shownTo } from "./game-night";
import { drag, openSheet, reload, sidebar, target, type Table } from "./harness";
import { acting, card, dialog, press, reply, roll, row, turnControl } from "./play";
import { useTable } from "./seats";
import { order, rollers, standing } from "./taking-stock";

// Dry Fork from start to finish, with mistakes. A cell is two yards. Each step goes on from the one before.

const [MARSHAL, JOSIE] = ["Marshal Quill", "Josie Greycoat"];
const [TOM, LEFTY, MULE, CROW] = ["Silver Tom", "Lefty", "Mule", "Crow"];

let table: Table;
let night: GameNight;
let gm: Page, marshal: Page, josie: Page;

useTable(
  async (seats) => {
    ({ table, gm } = seats);
    night = await GameNight.begin(table, gm, "Moonrise at Dry Fork");
    [marshal, josie] = night.players;
  },
  { empty: true },
);

const shows = (name: string, state: object) => expect.poll(() => standing(gm, name)).toMatchObject(state);
const isUp = (name: string) => expect.poll(() => acting(gm)).toEqual([name]);
const attacks = async (page: Page) => (await sidebar(page, "chat")).locator('.sd-card[data-do="attack"]');
const initiative = async (faces: Record<string, number>) => (await rollers(gm)).flatMap((name) => faces[name] ?? []);

/** A damage or soak roll with so many successes. */
const scoring = (pool: number, successes: number) =>
  Array.from({ length: pool }, (_, die) => (die < successes ? 6 : 2));

async function endTurn(page: Page, next: string) {
  await turnControl(page, "nextTurn");
  await isUp(next);
}

async function attack(page: Page, by: string, at: string, faces: number[]) {
  await target(page, at);
  await press(await row(page, by), "attack", "Attack");
  await night.step(() => roll(page), [page, faces]);
}

const takesIt = (damage: number[]) => night.step(() => reply(gm, "defend", "none"), [gm, damage]);

async function claw(at: string, faces: number[]) {
  await target(josie, at);
  const sheet = await openSheet(josie, JOSIE);
  await press(sheet, "attack", "Claw");
  await night.step(() => roll(josie), [josie, faces]);
  await sheet.locator('[data-action="close"]').click();
}

test("the GM hides Crow and begins", async () => {
  await night.hud(CROW, "Hide");
  const faces = await initiative({ [MARSHAL]: 10, [JOSIE]: 9, [LEFTY]: 9, [MULE]: 7, [TOM]: 3, [CROW]: 1 });
  await night.turn("startCombat", faces);
  await reply(josie, "rageActions", 0);
  await isUp(MARSHAL);
  const scores = [`${MARSHAL} 17`, `${JOSIE} 15`, `${LEFTY} 13`, `${MULE} 11`, `${TOM} 9`];
  await expect.poll(() => order(marshal)).toEqual(scores);
});

test("the marshal takes back a drag out of cover, and cancels a split", async () => {
  await drag(marshal, MARSHAL, 4, 0);
  await shows(MARSHAL, { at: [7, 5], cover: "none" });
  await table.settled();
  await marshal.keyboard.press("Control+z");
  await shows(MARSHAL, { at: [3, 5], cover: "good" });

  await press(await row(marshal, MARSHAL), "split");
  await roll(marshal);
  await control(await card(marshal, "split"), "Cancel");
  await table.settled();
});

test("he fires twice, and the GM amends the first shot", async () => {
  await press(await row(marshal, MARSHAL), "split");
  await roll(marshal);
  // The card proposes four dice and three.
  await control(await card(marshal, "split"), "Confirm");
  await table.settled();

  // Popping up makes it difficulty 7. Two successes add a die to the gun's four, and a human soaks no bullet.
  await attack(marshal, MARSHAL, MULE, [8, 8, 3, 2]);
  await takesIt(scoring(5, 2));
  const first = await card(marshal, "attack");
  await night.step(() => control(first, "Again"), [marshal, [8, 7, 2]]);
  await takesIt([6, 6, 2, 2, 6]);
  await shows(MULE, { lethal: 5 });

  // The second shot is now at a new target, so at difficulty 8. It has one success, and loses its last damage die.
  await control((await attacks(gm)).first(), "Amend");
  const targets = dialog(gm).locator('[name="target"]');
  await targets.selectOption(await targets.locator("option", { hasText: LEFTY }).getAttribute("value"));
  await roll(gm);
  await reply(gm, "defend", "none");
  await shows(LEFTY, { lethal: 2 });
  await shows(MULE, { lethal: 2 });
  await shows(MARSHAL, { rounds: { "Six-shooter": 4 } });
  await endTurn(marshal, JOSIE);
});

test("Josie undoes the wrong form, and fells Mule in the right one", async () => {
  const shift = async (form: string) => {
    const sheet = await openSheet(josie, JOSIE);
    await press(sheet, "shift");
    await dialog(josie).locator(`.sd-compare [data-key="${form}"]`).click();
    await dialog(josie).locator('[name="options.useRage"]').check();
    await roll(josie);
    await shows(JOSIE, { form, rageSpent: 1 });
    await sheet.locator('[data-action="close"]').click();
  };
  await shift("wolf");
  await control(await card(josie, "shift"), "Undo");
  await shows(JOSIE, { form: "human", rageSpent: 0 });
  await shift("war");

  // Three successes: Strength 7, 1 for claws and 2 extra dice.
  await drag(josie, JOSIE, 5, 1);
  await shows(JOSIE, { at: [9, 9] });
  await claw(MULE, [6, 7, 8, 2, 3, 4, 5]);
  await takesIt(scoring(10, 5));
  await shows(MULE, { lethal: 2, aggravated: 5 });
  await endTurn(josie, LEFTY);
});

test("the gang shoots back, and Crow from hiding", async () => {
  // Lefty is Hurt and Josie has run, so three dice at 7. She soaks one of four levels with Stamina 6.
  await attack(gm, LEFTY, JOSIE, [7, 8, 2, ...scoring(5, 4), ...scoring(6, 1)]);
  await shows(JOSIE, { lethal: 3 });
  await endTurn(gm, TOM);
  // Silver is aggravated, and cannot be soaked.
  await attack(gm, TOM, JOSIE, [8, 2, 3, 4, 5, 7, ...scoring(4, 1)]);
  await shows(JOSIE, { lethal: 3, aggravated: 1 });
  await endTurn(gm, CROW);
  // Good cover makes it 9. The marshal's coat soaks one of three levels.
  await attack(gm, CROW, MARSHAL, [9, 10, 8, 3, 4, ...scoring(6, 3), 6]);
  await shows(MARSHAL, { lethal: 2 });
  expect(await (await card(marshal)).innerText()).toContain("From somewhere unseen");
});

test("round 2 outlasts a reload, has the same dice after Previous turn, and the GM corrects a score", async () => {
  // Josie regenerates a level first. She, the marshal and Lefty are then at -1.
  const faces = await initiative({ [MARSHAL]: 5, [JOSIE]: 8, [LEFTY]: 1, [TOM]: 10, [CROW]: 2 });
  await night.turn("nextTurn", [8, 2, 2, 2, 2, 2, ...faces]);
  await Promise.all([reload(josie), reload(gm)]);
  // The turn that has ended was Crow's, which the players must not learn.
  expect(await (await card(josie)).locator("xpath=ancestor::li").innerText()).not.toMatch(/Someone|unseen/);
  await reply(josie, "rageActions", 2);
  await isUp(TOM);
  await shows(JOSIE, { lethal: 2, rageSpent: 3 });
  const scores = [`${TOM} 16`, `${JOSIE} 14`, `${MARSHAL} 11`, `${LEFTY} 4`];
  const top = async () => (await order(marshal)).slice(0, 4);
  await expect.poll(top).toEqual(scores);

  await night.turn("previousTurn");
  await isUp(CROW);
  await shows(JOSIE, { lethal: 3, rageSpent: 1 });
  await night.turn("nextTurn");
  await reply(josie, "rageActions", 1);
  await expect.poll(top).toEqual(scores);
  await shows(JOSIE, { lethal: 2, rageSpent: 2 });

  await night.setInitiative(await row(gm, TOM), 5);
  await isUp(JOSIE);
  await expect.poll(top).toEqual([scores[1], scores[2], `${TOM} 5`, scores[3]]);
});

test("Tom dodges in vain, Lefty falls, and Josie's Rage action ends it", async () => {
  // A new target makes it 7. Tom's one success takes off an extra die, and four levels pass his Stamina.
  await drag(josie, JOSIE, 3, -2);
  await shows(JOSIE, { at: [12, 7] });
  await claw(TOM, [7, 8, 9, 6, 3, 4]);
  await reply(gm, "defend", "dodge");
  const how = (await card(gm, "attack")).locator('[data-question="how"]');
  await night.step(() => how.getByRole("button").click(), [gm, [6, 2, 3, 4, 5, ...scoring(9, 4)]]);
  await shows(TOM, { aggravated: 4, statuses: ["inCover", "stunned"] });
  await endTurn(josie, MARSHAL);

  // The marshal last shot at Mule, so it is 8.
  await attack(marshal, MARSHAL, LEFTY, [8, 9, 10, 7, 3, 4]);
  await takesIt(scoring(6, 5));
  await shows(LEFTY, { lethal: 7 });
  await endTurn(marshal, CROW);
  await endTurn(gm, JOSIE);

  // A Stunned target makes it 4.
  await claw(TOM, [4, 2, 2, 3, 3, 3, ...scoring(8, 3)]);
  await shows(TOM, { aggravated: 7 });
});

test("End Combat leaves exactly the right state, for the GM and for a player", async () => {
  await night.endCombat();
  const unhurt = { bashing: 0, lethal: 0, aggravated: 0, willpowerSpent: 0, rageSpent: 0, cover: "none", statuses: [] };
  const down = { ...unhurt, statuses: ["incapacitated"] };
  const behind = (cover: string, ...others: string[]) => ({ cover, statuses: ["inCover", ...others] });
  const expected = {
    [MARSHAL]: {
      ...unhurt,
      ...behind("good"),
      at: [3, 5],
      lethal: 2,
      rounds: { "Six-shooter": 3, "Lever-action carbine": 12 },
    },
    [JOSIE]: {
      ...unhurt,
      at: [12, 7],
      lethal: 2,
      aggravated: 1,
      form: "war",
      rageSpent: 2,
      rounds: { "Coach gun": 2 },
    },
    [TOM]: {
      ...down,
      ...behind("moderate", "incapacitated"),
      at: [13, 6],
      aggravated: 7,
      rounds: { "Silver-loaded six-shooter": 5 },
    },
    // Five levels at once leave Stamina 2 or 3 Reeling.
    [LEFTY]: { ...down, statuses: ["incapacitated", "prone"], at: [11, 3], lethal: 7, rounds: { "Six-shooter": 5 } },
    [MULE]: {
      ...down,
      statuses: ["incapacitated", "prone"],
      at: [10, 9],
      lethal: 2,
      aggravated: 5,
      rounds: { "Six-shooter": 6 },
    },
    [CROW]: { ...unhurt, ...behind("light"), at: [17, 10], rounds: { "Lever-action carbine": 11 } },
  };
  for (const page of [gm, josie]) {
    for (const [name, state] of Object.entries(expected)) expect(await standing(page, name), name).toMatchObject(state);
    const chat = await sidebar(page, "chat");
    expect(await chat.locator('.sd-card:is([data-status="waiting"], [data-status="stale"])').count()).toBe(0);
  }
  expect(await shownTo(marshal)).not.toContain(CROW);
});

test("the GM's tools are still Classic's, and End scene lets Josie regenerate", async () => {
  await press(await sidebar(gm, "combat"), "endScene");
  await roll(gm);
  await shows(JOSIE, { lethal: 0, aggravated: 1 });
  await shows(MARSHAL, { lethal: 2, cover: "none" });
});
