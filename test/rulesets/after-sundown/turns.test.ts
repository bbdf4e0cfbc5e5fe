import { expect, test } from "vitest";
import type { Fight } from "../../../module/core/kernel";
import { ruleset } from "../../../module/core/rulesets/after-sundown";
import { act, fightOf } from "./table";

/** ada, bo and cy in that order, at the start of bo's second turn. */
function inSecondPass() {
  const lucky = { traits: { edge: 1 } };
  const fight = fightOf({ ada: lucky, bo: lucky, cy: lucky, di: {} });
  fight.combatants = ["ada", "bo", "cy"];
  act(fight, { do: "startCombat" }, { ada: 4, bo: 2, cy: 1 });
  for (const by of fight.combatants) act(fight, { do: "buyPass", by });
  for (let turn = 0; turn < 4; turn += 1) act(fight, { do: "endTurn" });
  return fight;
}

function restOfRound(fight: Fight) {
  const turns: string[] = [];
  while (fight.combat?.round === 1) {
    turns.push(...ruleset.acting(fight));
    act(fight, { do: "endTurn" });
  }
  return turns;
}

test.each([
  ["ada", ["bo", "cy"]],
  ["bo", ["cy"]],
  ["cy", ["bo"]],
])("deleting %s in the second pass costs nobody else a turn", (gone, expected) => {
  const fight = inSecondPass();
  fight.cast.delete(gone);
  fight.combatants = fight.combatants.filter((id) => id !== gone);
  act(fight, { do: "roster" });
  expect(restOfRound(fight)).toEqual(expected);
  expect(fight.clock).toBe(12);
});

test.each([
  [0, ["bo", "cy", "di"]],
  [1, ["bo", "cy", "di"]],
  [3, ["bo", "cy", "di"]],
])("a newcomer who scores %i gets one turn, and the current turn stays", (score, expected) => {
  const fight = inSecondPass();
  fight.combatants.push("di");
  act(fight, { do: "roster" }, { di: score });
  const row = ruleset
    .tracker(fight)
    .slots.flatMap(({ rows }) => rows)
    .find(({ id }) => id === "di")!;
  expect(row.notes.map(({ text }) => text.key)).toEqual(score > 2 ? ["SUNDOWN.tracker.nextPass"] : []);
  expect(restOfRound(fight)).toEqual(expected);
});

test("a lock on someone deleted goes with them", () => {
  const fight = fightOf({ ada: {}, bo: {} });
  act(fight, { do: "lockOn", by: "ada", targets: ["bo"] });
  fight.cast.delete("bo");
  act(fight, { do: "roster" });
  expect(fight.cast.get("ada")!.state).toMatchObject({ lock: null });
});
