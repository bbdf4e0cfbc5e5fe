import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DATA_VERSION } from "../../module/core";
import { fixtureWorld, gunmanIn } from "../fixtures/worlds";
import { startTable } from "./harness";

/** Has a GM open this world, and gives a player's page once it is up to date. */
async function upgrade(world: object) {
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
  return { table, player };
}

test("FG-13 after an upgrade an unlinked token is up to date without a reload, and still inherits its gear", async () => {
  const world = fixtureWorld(1);
  const { _id: id, delta } = gunmanIn(world);
  delta.items = [];
  const { table, player } = await upgrade(world);
  const found = await player.evaluate(`(() => {
    const { actor, _source } = game.scenes.contents.flatMap(({ tokens }) => tokens.contents).find(({ id }) => id === "${id}");
    return { versions: [...new Set([actor, ...actor.items].map(({ system }) => system.version))], own: _source.delta.items };
  })()`);
  expect(found).toEqual({ versions: [DATA_VERSION], own: [] });
  expect(table.errors).toEqual([]);
});

test("after an upgrade the Stunned of Savage are still Distracted, and an NPC's frenzy bears no icon", async () => {
  const world = fixtureWorld(1);
  const actor = (named: string) => world.documents.Actor.find(({ name }) => name === named);
  const [cover] = actor("Crow").effects;
  const condition = (id: string) => ({ ...cover, name: id, statuses: [id] });
  actor("Bruiser").effects = [condition("stunned")];
  actor("Mule").effects = [condition("frenzy")];
  const { tokens } = world.documents.Scene.find(({ name }) => name === "Trouble at the night market");
  const unlink = (named: string, effects: object[]) =>
    Object.assign(
      tokens.find(({ name }) => name === named),
      { actorLink: false, delta: { effects } },
    );
  // In a combat the newly unlinked would be dealt cards, and might roll to recover.
  world.documents.Combat = [];
  unlink("Bruiser", []);
  unlink("Lookout", [condition("stunned")]);

  const { table, player } = await upgrade(world);
  const found = await player.evaluate(`(() => {
    const { tokens } = game.scenes.getName("Trouble at the night market");
    const statuses = ({ actor }) => actor.effects.contents.flatMap(({ statuses }) => [...statuses]).sort();
    const icons = game.actors.getName("Mule").effects.map(({ showIcon }) => showIcon !== CONST.ACTIVE_EFFECT_SHOW_ICON.NEVER);
    return [...["Bruiser", "Lookout", "The Magpie"].map((name) => statuses(tokens.getName(name))), icons];
  })()`);
  const stunned = ["distracted", "prone", "stunned"];
  expect(found).toEqual([stunned, stunned, [], [false]]);
  expect(table.errors).toEqual([]);
});
