import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { readFight, replay } from "../../module";
import { replayFile } from "../../module/core";
import { drag, loadDice, sidebar, target, type Table } from "./harness";
import { press, reply, roll, row, stateOf, turnControl } from "./play";
import { useTable } from "./seats";

let table: Table;
let gm: Page;

useTable((seats) => ({ table, gm } = seats));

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

  const button = (await sidebar(gm, "combat")).locator('[data-action="exportFight"]');
  const [download] = await Promise.all([gm.waitForEvent("download"), button.click()]);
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
