import { expect, test } from "vitest";
import { hits, read, run, slashes } from "../faults/script";
import { dialog, roll } from "./play";
import { loadDice, startTable } from "./harness";

test("TF-35 with no scene and no canvas, a target and a range are picked from lists", async () => {
  const table = await startTable({ empty: true });
  const gm = await table.open("GM", { canvas: false });
  await run(
    table,
    gm,
    `const type = "character";
    // A marker shows only what the players may know of, so the lock's holder is one of theirs.
    const ownership = { [game.users.getName("Player 1").id]: 3 };
    const pistol = { name: "Pistol", type: "weapon", system: { data: { weaponKind: "firearm", damage: 2, strength: 1, accurateRange: "near", maxRange: "short" } } };
    await Actor.implementation.createDocuments([{ name: "Ada", type, ownership, items: [pistol], system: { traits: { combat: 2 } } }, { name: "Bo", type }])`,
  );
  async function declare(manoeuvre: string) {
    await run(table, gm, `await game.system.api.open(actor("Ada").uuid, { do: "${manoeuvre}", with: "Pistol" })`);
    if (manoeuvre === "suppress") await dialog(gm).getByRole("checkbox", { name: "Bo" }).check();
    else await dialog(gm).getByRole("combobox", { name: "Target" }).selectOption({ label: "Bo" });
    await dialog(gm).locator('[name="options.range"]').selectOption("near");
    await roll(gm);
    await table.settled();
  }

  // One hit at Near and no soak: the pistol's 2 damage is three boxes.
  await loadDice(gm, [...hits(4, 1), ...hits(2, 0)]);
  await declare("attack");
  await expect.poll(() => slashes(gm, "Bo")).toBe(3);
  await declare("lockOn");
  await expect.poll(() => read(gm, `[...actor("Bo").statuses]`)).toEqual(["underLock"]);
  await declare("suppress");
  await expect
    .poll(() => read(gm, `actor("Ada").system.state.suppression.targets.map((id) => game.actors.get(id).name)`))
    .toEqual(["Bo"]);
  await table.close();
  expect(table.errors).toEqual([]);
});
