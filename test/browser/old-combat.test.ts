import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { read, run } from "../faults/script";
import { fixtureWorld } from "../fixtures/worlds";
import { startTable } from "./harness";
import { turnControl } from "./play";

test("a combat of version 1 can be gone back over, hidden card and all, and begins again with the same dice", async () => {
  const world = fixtureWorld(1);
  const { Actor, ChatMessage } = world.documents;
  const { card: begun } = ChatMessage.findLast(({ system }) => system?.card?.command.do === "startCombat").system;
  const mara = Actor.find(({ _id }) => _id === ChatMessage.at(-1).system.card.question.who);
  mara.system.state.edgeSpent = 1;
  const patches = [{ subject: mara._id, path: ["state", "edgeSpent"], before: 0, after: 1 }];
  const hidden = { id: "h".repeat(16), command: { do: "passTime" }, journal: [], story: [], offers: [], patches };
  const card = { ...begun, ...hidden, turned: undefined, landed: 99, unlisted: true };
  world.settings["after-sundown.ledger"] = { version: 1, cards: [card] };

  const folder = mkdtempSync(join(tmpdir(), "old-combat-"));
  const worldFile = join(folder, "world.json");
  writeFileSync(worldFile, JSON.stringify(world));
  const table = await startTable({ worldFile });
  onTestFinished(() => table.close().then(() => rmSync(folder, { recursive: true })));
  const gm = await table.open("GM");
  await expect.poll(() => read(gm, "game.combat.system.version"), { timeout: 60_000 }).toBe(2);
  await table.settled();
  const diceOf = ({ journal }) => journal.filter(({ quiet }) => quiet).map(({ key, faces }) => [key, faces]);

  await turnControl(gm, "previousTurn");
  await gm.getByRole("button", { name: "Undo all 3" }).click();
  await table.settled();
  expect(await read(gm, `[game.combat.started, actor("Mara Voss").system.state.edgeSpent]`)).toEqual([false, 0]);

  const never = { celerity: "never" };
  await run(
    table,
    gm,
    `for (const { actor } of game.combat.combatants) await actor.update({ "system.standing": ${JSON.stringify(never)} })`,
  );
  await turnControl(gm, "startCombat");
  await table.settled();
  expect(diceOf(await read(gm, "cards().at(-1)"))).toEqual(diceOf(begun));
  expect(table.errors).toEqual([]);
});
