import { expect, test } from "vitest";
import { ALICE, at, HIT, shoot, start, toyTable } from "./toy";

const GRENADE = { do: "grenade", by: "ann", area: { shape: "circle", x: 5, y: 0, size: 2 } };

test("TF-20 one undo takes back the wound, the condition, the luck and the ammunition", async () => {
  const table = toyTable({ thug: { luck: 1 } });
  table.state("thug").wounds = 8;
  const changes = table.mark();
  const { id } = await table.declare(shoot("ann", "thug", { with: "gun" }), HIT, ALICE);
  expect(changes().map(({ path }) => path.at(-1))).toEqual(["ammo", "wounds", "luck", "dead"]);
  await table.undo(id, {}, ALICE);
  expect(changes()).toEqual([]);
  expect((await table.undo(id)).refusal.key).toBe("FIGHT.refusal.nothingToUndo");
});

test("TF-20 a later action on the same field is a conflict, which the GM can rewind through", async () => {
  const table = toyTable();
  const first = await table.declare(shoot("ann", "thug"), HIT);
  const second = await table.declare(shoot("ben", "thug"), HIT);
  await table.declare(shoot("ben", "goon"), HIT);
  expect(await table.undo(first.id)).toEqual({ conflict: { cards: [second.id], subjects: [] } });
  expect(table.state("thug").wounds).toBe(6);
  await table.undo(first.id, { conflicts: "rewind" });
  expect([table.state("thug").wounds, table.state("goon").wounds]).toEqual([0, 3]);
  expect(table.card(second.id).status).toBe("undone");
});

test("TF-20 a change by hand is overwritten only when the GM says so, and stops a rewind before it begins", async () => {
  const table = toyTable();
  const first = await table.declare(shoot("ann", "thug"), HIT);
  table.state("thug").wounds = 1;
  await table.declare(shoot("ben", "thug"), HIT);
  expect((await table.undo(first.id, { conflicts: "rewind" })).conflict.subjects).toEqual(["thug"]);
  expect(table.state("thug").wounds).toBe(4);
  await table.undo(first.id, { conflicts: "rewind", overwrite: true });
  expect(table.state("thug").wounds).toBe(0);
});

test("TF-23 each victim of an area has their own numbers and their own undo", async () => {
  const table = toyTable();
  const { id } = await table.declare(GRENADE, [1, 6]);
  const wounds = () => ["ben", "thug", "goon"].map((each) => table.state(each).wounds);
  expect(wounds()).toEqual([0, 3, 2]);
  await table.spare(id, "thug");
  expect(wounds()).toEqual([0, 0, 2]);
  await table.undo(id);
  expect(wounds()).toEqual([0, 0, 0]);
});

test("an item that changed hands goes back", async () => {
  const table = toyTable();
  const changes = table.mark();
  const { id } = await table.declare({ do: "disarm", by: "ann", targets: ["thug"] });
  expect(table.character("ann").gear).toHaveLength(2);
  await table.undo(id);
  expect(changes()).toEqual([]);
});

test.each([
  ["character", (table) => table.world.remove("ann")],
  ["item", (table) => (table.character("ann").gear = [])],
])("a deleted %s does not stand in the way", async (_, remove) => {
  const table = toyTable();
  const { id } = await table.declare(shoot("ann", "thug", { with: "gun" }), HIT);
  remove(table);
  expect(await table.undo(id)).toEqual({});
  expect(table.state("thug").wounds).toBe(0);
});

async function lastTurnOfTheRound(changes) {
  const table = toyTable({ thug: { conditions: ["burning"] }, ...changes });
  await start(table);
  for (let turn = 0; turn < 3; turn += 1) await table.declare({ do: "endTurn" });
  return table;
}

const back = (table, more) => table.back(more);

test("TF-08 Next, Back, Next over the end of a round gives the same initiative and one tick of fire", async () => {
  const table = await lastTurnOfTheRound();
  await table.declare({ do: "endTurn" }, [1, 2, 3, 4]);
  await back(table);
  expect([table.fight.combat.round, table.fight.clock, table.state("thug").wounds]).toEqual([1, 0, 0]);
  await table.declare({ do: "endTurn" }, [6, 6, 6, 6]);
  expect(table.fight.combat.scores).toEqual({ ann: 1, ben: 2, thug: 3, goon: 4 });
  expect([table.fight.combat.round, table.fight.clock, table.state("thug").wounds]).toEqual([2, 12, 1]);
});

test("TF-08 the initiative is also kept when a question comes before it", async () => {
  const table = await lastTurnOfTheRound({ ann: { keen: true } });
  await table.answer((await table.declare({ do: "endTurn" }, [1, 2, 3, 4])).id, false, ALICE);
  await back(table);
  await table.answer((await table.declare({ do: "endTurn" }, [6, 6, 6, 6])).id, false, ALICE);
  expect(table.fight.combat.scores).toEqual({ ann: 1, ben: 2, thug: 3, goon: 4 });
});

test("Back undoes the end of a turn whose owner is acting again", async () => {
  const table = await lastTurnOfTheRound({ goon: { keen: true } });
  const { id } = await table.declare({ do: "endTurn" });
  await table.answer(id, true);
  expect(table.lastTurn().id).toBe(id);
});

test("a rewind to the last turn takes back a move made since", async () => {
  const table = toyTable();
  await start(table);
  await table.declare({ do: "move", by: "ann", to: at(0, 2) });
  const changes = table.mark();
  await table.declare({ do: "endTurn" });
  await table.declare({ do: "move", by: "ben", to: at(2, 3) });
  await back(table, { conflicts: "rewind" });
  expect(changes()).toEqual([]);
});
