import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DATA_VERSION } from "../../module/core";
import { fixtureWorld, gunmanIn } from "../fixtures/worlds";
import { startTable } from "./harness";

test("FG-13 after an upgrade an unlinked token is up to date without a reload, and still inherits its gear", async () => {
  const world = fixtureWorld(1);
  const { _id: id, delta } = gunmanIn(world);
  delta.items = [];
  const folder = mkdtempSync(join(tmpdir(), "upgraded-"));
  const worldFile = join(folder, "world.json");
  writeFileSync(worldFile, JSON.stringify(world));
  const table = await startTable({ worldFile });
  onTestFinished(() => table.close().then(() => rmSync(folder, { recursive: true })));

  // A player's client makes no write of its own that could refresh the token.
  const player = await table.open("Player 1", { canvas: false });
  await table.open("GM", { canvas: false });
  const upgraded = `game.actors.contents.every(({ system }) => system.version === ${DATA_VERSION})`;
  await player.waitForFunction(upgraded, undefined, { timeout: 60_000 });
  await table.settled();
  const found = await player.evaluate(`(() => {
    const { actor, _source } = game.scenes.contents.flatMap(({ tokens }) => tokens.contents).find(({ id }) => id === "${id}");
    return { versions: [...new Set([actor, ...actor.items].map(({ system }) => system.version))], own: _source.delta.items };
  })()`);
  expect(found).toEqual({ versions: [DATA_VERSION], own: [] });
  expect(table.errors).toEqual([]);
});
