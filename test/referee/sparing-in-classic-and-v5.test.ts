import { expect, test } from "vitest";
import { give, seatAt } from "./games";

test("PF-B2 V5: sparing the first of several targets does not refund the Blood Surge", async () => {
  const table = seatAt("v5", { ada: { traits: { brawl: 2 } }, bo: {}, cy: {} });
  const attack = { do: "attack", by: "ada", targets: ["bo", "cy"], options: { surge: true, stationary: true } };
  // The Rouse check fails, and then three dice succeed against each.
  const id = await give(table, attack, [1, 6, 6, 6, 6, 6, 6]);
  await table.spare(id, "bo");
  expect(["bo", "cy"].map((each) => table.state(each).health.superficial)).toEqual([0, 1]);
  expect(table.state("ada").hunger).toBe(1);
});

test("PF-B2 Classic: one target of cover fire can be spared, and the rounds stay spent", async () => {
  const table = seatAt("classic", { ada: { gear: ["Six-shooter"] }, bo: {}, cy: {} });
  const id = await give(table, { do: "coverFire", by: "ada", targets: ["bo", "cy"], with: "Six-shooter" }, [9, 9]);
  await table.spare(id, "bo");
  expect(["bo", "cy"].map((each) => table.state(each).pinned)).toEqual([false, true]);
  expect(table.character("ada").gear[0].data.loaded).toBe(4);
});
