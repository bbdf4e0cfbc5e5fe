import { describe, expect, test } from "vitest";
import { lastAttack, repeatOf } from "../../module/core";
import { acting, declineAll, finishRound, give, seatAt } from "./games";
import { ALICE, at, BOB, HIT, shoot, start, toyTable } from "./toy";

const sixes = (count: number) => Array(count).fill(6);
const ones = (count: number) => Array(count).fill(1);

describe("sparing", () => {
  const GRENADE = { do: "grenade", by: "ann", area: { shape: "circle", x: 5, y: 0, size: 2 } };
  const wounds = (table) => ["ben", "thug", "goon"].map((each) => table.state(each).wounds);

  test("PF-B1 survives an amendment, and can be taken back after it", async () => {
    const table = toyTable();
    const { id } = await table.declare(GRENADE, [1, 6]);
    await table.spare(id, "thug");
    table.world.loaded.push(1);
    await table.amend(id, { ...GRENADE, area: { shape: "circle", x: 4, y: 0, size: 2 } });
    expect(wounds(table)).toEqual([3, 0, 2]);
    await table.spare(id, "thug", false);
    expect([wounds(table), table.card(id).spared]).toEqual([[3, 3, 2], undefined]);
    await table.undo(id);
    expect(wounds(table)).toEqual([0, 0, 0]);
  });

  test("PF-B1 gives back what the victim spent, and an amendment asks them nothing", async () => {
    const table = toyTable({ ben: { luck: 1 } });
    const onBen = { ...GRENADE, area: { shape: "circle", x: 3.5, y: 0, size: 1.5 } };
    const { id } = await table.declare(onBen, [1, 1]);
    await table.answer(id, true, BOB);
    await table.spare(id, "ben");
    await table.amend(id, onBen);
    expect([table.card(id).status, table.state("ben"), wounds(table)]).toEqual([
      "done",
      { wounds: 0, luck: 1 },
      [0, 3, 0],
    ]);
  });

  test("keeps a later wound of the same victim", async () => {
    const table = toyTable();
    const { id } = await table.declare(GRENADE, [1, 1]);
    await table.declare(shoot("ben", "thug"), [5, 1, 1]);
    await table.spare(id, "thug");
    expect(wounds(table)).toEqual([0, 2, 3]);
  });

  test("is a ruling, so the player can no longer undo the card", async () => {
    const table = toyTable();
    const { id } = await table.declare(GRENADE, [1, 1], ALICE);
    await table.spare(id, "thug");
    expect((await table.undo(id, {}, ALICE)).refusal.key).toBe("FIGHT.refusal.notYours");
  });

  test("PF-B2 After Sundown: the thrower loses their wound, and keeps the costs of the throw", async () => {
    const ada = { at: [0, 0], traits: { edge: 3 }, gear: ["Hand Grenade"] };
    const table = seatAt("after-sundown", { ada, bo: { at: [2, 0], traits: { edge: 0 } } });
    await give(table, { do: "startCombat" }, [6, ...ones(20)]);
    const area = { shape: "circle", x: 1, y: 0, size: 6 };
    const grenade = { do: "grenade", by: "ada", with: "Hand Grenade", area, options: { edge: true } };
    const { quantity } = table.character("ada").gear[0].data;
    const id = await give(table, grenade, [6, 6, 6, ...ones(60)]);
    const bo = table.character("bo");
    expect(table.state("ada").wounds.slashes).toBeGreaterThan(0);
    await table.spare(id, "ada");
    expect(table.character("ada")).toMatchObject({
      state: { wounds: { slashes: 0 }, edgeSpent: 1 },
      conditions: [],
      gear: [{ data: { quantity: quantity - 1 } }],
    });
    expect([table.fight.combat.spent.ada, table.character("bo")]).toEqual([1, bo]);
  });

  test("PF-B2 Savage: the same", async () => {
    const table = seatAt("savage", { ada: { at: [0, 0], gear: ["Grenade"] }, bo: { at: [2, 0] } }, { units: "in" });
    const blast = { do: "blast", by: "ada", with: "Grenade", area: { shape: "circle", x: 1, y: 0, size: 2 } };
    const changes = table.mark();
    const id = await give(table, blast, Array(20).fill(5).with(0, 4).with(1, 3));
    const roots = () => [...new Set(changes().map(({ subject, path }) => `${subject}.${path[0]}`))];
    expect(roots()).toEqual(expect.arrayContaining(["ada.gear", "ada.conditions", "bo.conditions"]));
    await table.spare(id, "ada");
    expect(roots().filter((root) => root.startsWith("ada"))).toEqual(["ada.gear"]);
    expect(roots()).toContain("bo.conditions");
  });
});

describe("two shots in a turn", () => {
  async function twoShots() {
    const ada = { at: [0, 0], traits: { edge: 0 }, gear: ["Heavy Pistol"] };
    const tough = (x) => ({ at: [x, 0], traits: { edge: 0, strength: 6 } });
    const table = seatAt("after-sundown", { ada, bo: tough(1), cy: tough(-1) });
    await give(table, { do: "startCombat" }, [6, ...ones(30)]);
    const shot = (target) => ({ do: "attack", by: "ada", targets: [target], with: "Heavy Pistol" });
    const first = await give(table, shot("bo"), ones(30));
    const second = await give(table, shot("bo"), ones(30));
    return { table, shot, first, second };
  }

  test("PF-B6 amending the first leaves no third", async () => {
    const { table, shot, first } = await twoShots();
    expect(await table.amend(first, shot("cy"))).toEqual({});
    expect(table.card(first).command.targets).toEqual(["cy"]);
    expect((await table.declare(shot("bo"))).refused).toBe("SUNDOWN.refusal.noActions");
  });

  test("PF-B6 undoing only the first gives back one action, and the second can still be undone", async () => {
    const { table, first, second } = await twoShots();
    expect(await table.undo(first)).toEqual({ conflict: { cards: [second], subjects: [] } });
    await table.undo(first, { conflicts: "replay" });
    expect(table.fight.combat.spent.ada).toBe(1);
    expect(await table.undo(second)).toEqual({});
    expect(table.fight.combat.spent.ada ?? 0).toBe(0);
  });

  test("PF-B6 the first can be amended after the turn has ended", async () => {
    const { table, shot, first } = await twoShots();
    await give(table, { do: "endTurn" });
    const next = acting(table);
    expect(await table.amend(first, shot("cy"))).toEqual({});
    expect([acting(table), table.card(first).status]).toEqual([next, "done"]);
  });

  test("PF-B6 an amendment that leaves no room for the second says so, and then undoes it", async () => {
    const { table, first, second } = await twoShots();
    const changes = table.mark();
    const wholeTurn = { do: "abduct", by: "ada", targets: ["bo"] };
    expect(await table.amend(first, wholeTurn)).toEqual({
      conflict: { cards: [second], subjects: [], inseparable: true },
    });
    expect(changes()).toEqual([]);
    expect(await table.amend(first, wholeTurn, { conflicts: "rewind" })).toEqual({});
    expect([table.card(first).command.do, table.card(second).status]).toEqual(["abduct", "undone"]);
  });

  test("PF-B6 ammunition and wounds follow each correction", async () => {
    const table = toyTable();
    const changes = table.mark();
    const first = await table.declare(shoot("ann", "thug", { with: "gun" }), HIT);
    const second = await table.declare(shoot("ann", "thug", { with: "gun" }), [5, 1, 1]);
    await table.undo(first.id, { conflicts: "replay" });
    expect([table.character("ann").gear[0].data.ammo, table.state("thug").wounds]).toEqual([5, 2]);
    await table.undo(second.id);
    expect(changes()).toEqual([]);
  });

  test("PF-B6 an amended shot that must ask again keeps its place before the end of the turn", async () => {
    const table = toyTable({ ben: { luck: 1 } });
    await start(table);
    const { id } = await table.declare(shoot("ann", "thug", { with: "gun" }), HIT);
    await table.declare({ do: "endTurn" });
    await table.amend(id, shoot("ann", "ben", { with: "gun" }));
    table.world.loaded.push(1);
    await table.answer(id, true, BOB);
    expect([table.state("thug").wounds, table.state("ben").wounds, acting(table)]).toEqual([0, 2, ["ben"]]);
  });
});

test("a pool that is amended down and up again has its old dice", async () => {
  const table = toyTable();
  const { id } = await table.declare(shoot("ann", "thug"), [1, 6, 1, 2, 2]);
  await table.amend(id, shoot("ann", "thug", { overrides: { "pool:other": -1 } }));
  expect(table.state("thug").wounds).toBe(0);
  await table.amend(id, shoot("ann", "thug"));
  expect([table.state("thug").wounds, table.world.loaded]).toEqual([2, [2, 2]]);
});

test("an amendment overwrites a change by hand only when the GM says so", async () => {
  const table = toyTable();
  const { id } = await table.declare(shoot("ann", "thug"), [...HIT, 1, 1]);
  table.state("thug").wounds = 1;
  expect(await table.amend(id, shoot("ann", "goon"))).toEqual({ conflict: { cards: [], subjects: ["thug"] } });
  await table.amend(id, shoot("ann", "goon"), { overwrite: true });
  expect([table.state("thug").wounds, table.state("goon").wounds]).toEqual([0, 3]);
});

test("a walk cannot be undone alone when a shot needed it", async () => {
  const table = toyTable();
  table.character("thug").place = at(12);
  const walk = await table.declare({ do: "move", by: "ann", to: at(3) });
  const shot = await table.declare(shoot("ann", "thug"), HIT);
  expect((await table.undo(walk.id)).conflict).toEqual({ cards: [shot.id], subjects: [], inseparable: true });
});

describe("Again", () => {
  const again = (table, by, targeted = [], combat = "combat") => {
    const card = lastAttack(table.ruleset, by, combat, table.world.cards());
    return card && repeatOf(table.ruleset, table.fight, card, targeted);
  };
  const cast = (gun, traits = {}) => ({
    ada: { at: [0, 0], gear: [gun], traits },
    bo: { at: [4, 0] },
    cy: { at: [0, 4] },
  });

  test.each([
    ["after-sundown", "attack", "Heavy Pistol", { edge: true }, { edge: 3 }],
    ["savage", "shoot", "Pistol", { drop: true }, {}],
    ["classic", "attack", "Six-shooter", { spendWillpower: true }, {}],
    ["v5", "attack", "Pistol", { unaware: true }, {}],
  ])("PF-B3 in %s repeats the declaration alone, at the present target", async (game, name, gun, options, traits) => {
    const table = seatAt(game, cast(gun, traits));
    const declared = { do: name, by: "ada", targets: ["bo"], with: gun };
    const id = await give(table, { ...declared, options }, Array(40).fill(2));
    await table.amend(id, { ...declared, options, targets: ["cy"], overrides: { "pool:other": 1 }, force: true });
    await declineAll(table, id);
    expect(again(table, "ada")).toEqual({ command: { ...declared, options: {} }, direct: true });
    expect(again(table, "ada", ["cy"]).command.targets).toEqual(["cy"]);
  });

  test("PF-B3 is only for a card that stands in this combat, and only where it can succeed", async () => {
    const table = seatAt("after-sundown", cast("Heavy Pistol", { edge: 0 }));
    await give(table, { do: "startCombat" }, [...sixes(2), ...ones(30)]);
    const shot = { do: "attack", by: "ada", targets: ["bo"], with: "Heavy Pistol" };
    const first = await give(table, shot, ones(30));
    expect([again(table, "ada")?.direct, again(table, "ada", [], "another")]).toEqual([true, undefined]);
    await give(table, shot, ones(30));
    expect(again(table, "ada")).toBeUndefined();
    await finishRound(table);
    await table.undo(first, { conflicts: "rewind" });
    expect([acting(table), again(table, "ada")]).toEqual([["ada"], undefined]);
  });
});
