import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DATA_VERSION } from "../../module/core";
import { read, run, slashes } from "../faults/script";
import { fixtureWorld, gunmanIn, VERSIONS } from "../fixtures/worlds";
import { reply } from "./play";
import { loadDice, reload, startTable } from "./harness";

const named = ({ documents }, name) => documents.Actor.findLast((actor) => actor.name === name);

test.each(VERSIONS)(
  "TF-37 a world of version %d, made older and with junk in it, migrates twice and loses nothing",
  async (version) => {
    const world = fixtureWorld(version);
    const { delta } = gunmanIn(world);
    const { Actor, Combat, ChatMessage } = world.documents;
    const everything = [...Actor, ...Actor.flatMap(({ items }) => items), ...delta.items, ...Combat, ...ChatMessage];
    for (const { system } of everything) if (system?.version) system.version = 0;
    Object.assign(named(world, "Night Clerk").system.traits, { strength: "3", role: "bystander", mood: "scared" });
    Object.assign(delta.system.traits, { agility: "quick" });
    named(world, "Cult Lookout").system.version = DATA_VERSION + 1;

    const folder = mkdtempSync(join(tmpdir(), "stored-"));
    const worldFile = join(folder, "world.json");
    const saved = () => JSON.parse(readFileSync(worldFile, "utf8"));
    writeFileSync(worldFile, JSON.stringify(world));
    const table = await startTable({ worldFile });
    onTestFinished(() => table.close().then(() => rmSync(folder, { recursive: true })));
    const gm = await table.open("GM", { canvas: false });
    await gm.getByText(/1 document in this world came from a newer version/).waitFor();
    await expect.poll(() => JSON.stringify(saved()).includes('"version":0'), { timeout: 60_000 }).toBe(false);
    await table.settled();

    const once = saved();
    expect(named(once, "Night Clerk").system).toMatchObject({
      traits: { strength: 3, athletics: 1 },
      setAside: ['traits.role: "bystander"', 'traits.mood: "scared"'],
    });
    expect(named(once, "Mara Voss").system.traits.specializations.combat).toBe("Pistols");
    expect(gunmanIn(once).delta).toMatchObject({
      system: {
        state: { wounds: { slashes: 2 } },
        traits: { specializations: { combat: "Pistols" } },
        setAside: ['traits.agility: "quick"'],
      },
      items: [{ system: { data: { damage: 7 } } }],
    });
    expect(await read(gm, "game.actors.size")).toBe(Actor.length);

    const writes = table.server.writes.length;
    await reload(gm);
    await run(table, gm, `await actor("Cult Lookout").update({ "system.traits.strength": 9 })`);
    await run(table, gm, `await act(null, { do: "harm", options: { damage: 2 } }, "Night Clerk", "Cult Lookout")`);
    await gm.getByText(/This would change something saved by a newer version/).waitFor();
    expect(table.server.writes.slice(writes)).toEqual([]);
    expect(named(saved(), "Cult Lookout").system).toEqual(named(world, "Cult Lookout").system);

    // The shot that was waiting when the world was saved goes on.
    await loadDice(gm, Array(9).fill(1));
    await reply(gm, "buyHits", 0);
    await reply(gm, "soak.reroll", false);
    await expect.poll(() => slashes(gm, "Mara Voss")).toBe(10);
    expect(table.errors).toEqual([]);
  },
);
