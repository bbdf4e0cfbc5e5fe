import { expect, test } from "vitest";
import { fightOf, shot } from "./fight";

const at = (x, more = {}) => ({ at: [x, 0], traits: { edge: 4, combat: 2 }, gear: ["Heavy Pistol"], ...more });
const SCORES = { ada: 3, bo: 2, cy: 1 };

/** Ada, Bo and Cy act in that order, each with the passes given. The police are not on the tracker. */
function started(passes = {}) {
  const table = fightOf({ ada: at(0), bo: at(4), cy: at(8), police: at(12) }, { combatants: Object.keys(SCORES) });
  table.give({ do: "startCombat" }, SCORES);
  for (const [by, count] of Object.entries(passes))
    for (let pass = 1; pass < count; pass += 1) table.give({ do: "buyPass", by });
  return table;
}

function endTurns({ give }, count) {
  for (let turn = 0; turn < count; turn += 1) give({ do: "endTurn" });
}

test("TF-01 three passes are one round of 12 seconds, and a Dodge and a suppression last through them", () => {
  const table = started({ ada: 3, bo: 2 });
  const { fight, give, state, planned } = table;
  const threshold = () => planned(shot("police", "bo", { force: true, options: { range: "near" } }), "threshold");
  const exposed = threshold();
  give({ do: "suppress", by: "ada", targets: ["cy"], with: "Heavy Pistol" });
  endTurns(table, 1);
  give({ do: "dodge", by: "bo" }, { bo: 2 });
  const dodging = threshold();
  expect(dodging).toBeGreaterThan(exposed);
  endTurns(table, 4);
  expect([fight.combat.round, fight.combat.pass, fight.clock, threshold()]).toEqual([1, 3, 0, dodging]);
  expect(state("ada").suppression.targets).toEqual(["cy"]);
  endTurns(table, 1);
  expect([fight.combat.round, fight.combat.pass, fight.clock]).toEqual([2, 1, 12]);
});

test("TF-02 a pass opens on the highest score that has it, and there is never a fifth", () => {
  const table = started({ bo: 2, cy: 4 });
  expect(() => table.give({ do: "buyPass", by: "cy" })).toThrow();
  expect(table.state("cy").edgeSpent).toBe(3);
  expect(table.restOfRound()).toEqual(["ada", "bo", "cy", "bo", "cy", "cy", "cy"]);
});

test("TF-04 a tie is one labelled group, and someone dropped in it still acts unhindered", () => {
  const { give, tracker, planned, state, acting } = fightOf({ ada: at(0), bo: at(4) });
  give({ do: "startCombat" }, { ada: 3, bo: 3 });
  expect(tracker().slots).toMatchObject([{ label: { key: "SUNDOWN.tracker.together" }, rows: [{}, {}] }]);
  give(shot("ada", "bo"), { ada: 1 });
  give({ do: "endTurn", by: "ada" });
  expect([state("bo").wounds.slashes, acting()]).toEqual([10, ["bo"]]);
  expect(planned(shot("bo", "ada"), "pool")).toBe(4);
});

test("TF-05 each round is rolled in one batch, the top score starts, the dead do not roll, and 0 is a score", () => {
  const table = started();
  table.fight.cast.get("bo").conditions.push("dead");
  while (table.acting()[0] !== "cy") endTurns(table, 1);
  expect(Object.keys(table.give({ do: "endTurn" }, { cy: 2 }))).toEqual(["ada.initiative", "cy.initiative"]);
  expect([table.row("ada").initiative, table.row("bo").initiative]).toEqual([0, null]);
  expect(table.restOfRound()).toEqual(["cy", "ada"]);
});

test.each([
  ["an earlier", "ada", ["bo", "cy"]],
  ["the current", "bo", ["cy"]],
  ["the last", "cy", ["bo"]],
])("TF-06 deleting %s combatant in pass 2 moves nobody's turn, and ends a lock on them", (_, gone, turns) => {
  const table = started({ ada: 2, bo: 2, cy: 2 });
  const { fight, give, state } = table;
  endTurns(table, 4);
  give({ do: "lockOn", by: "police", targets: [gone], with: "Heavy Pistol", force: true });
  expect(state("police").lock.target).toBe(gone);
  fight.cast.delete(gone);
  fight.combatants = fight.combatants.filter((id) => id !== gone);
  give({ do: "roster" });
  expect([state("police").lock, table.restOfRound()]).toEqual([null, turns]);
});

test("TF-07 a late arrival alone rolls, the turn and the clock stay, and the tracker says when they act", () => {
  const table = started({ ada: 2, bo: 2 });
  endTurns(table, 4);
  table.fight.combatants.push("police");
  expect(Object.keys(table.give({ do: "roster" }, { police: 4 }))).toEqual(["police.initiative"]);
  expect([table.acting(), table.fight.clock]).toEqual([["bo"], 0]);
  expect(table.row("police").notes).toMatchObject([{ text: { key: "SUNDOWN.tracker.nextPass" } }]);
  expect(table.restOfRound()).toEqual(["bo", "police"]);
});

test("TF-09 the buttons on one's own row wait and act again, and the score is kept", () => {
  const { give, row, restOfRound } = started();
  const press = (name) =>
    give(row("ada").buttons.find(({ command }) => command.do === name && command.by === "ada").command);
  press("wait");
  press("actNow");
  expect(row("ada").initiative).toBe(3);
  expect(restOfRound()).toEqual(["bo", "ada", "cy"]);
});

test("TF-10 V5 orders by kind of action, or by rating", () => {
  const cast = {
    quick: { traits: { dexterity: 5, composure: 4 } },
    gunman: { gear: ["Pistol"], traits: { composure: 1 } },
  };
  const byAction = fightOf(cast, { ruleset: "v5" });
  byAction.give({ do: "startCombat" });
  byAction.give({ do: "declare", by: "quick", targets: ["gunman"], options: { intent: "close" } });
  byAction.give({ do: "declare", by: "gunman", options: { intent: "ranged" } });
  expect(byAction.restOfRound()).toEqual(["gunman", "quick"]);
  const byRating = fightOf(cast, { ruleset: "v5", settings: { initiative: "rating" } });
  byRating.give({ do: "startCombat" });
  expect(byRating.restOfRound()).toEqual(["quick", "gunman"]);
});
