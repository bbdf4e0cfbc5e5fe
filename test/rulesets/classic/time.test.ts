import { expect, test } from "vitest";
import type { Fight } from "../../../module/core/kernel";
import { ruleset } from "../../../module/core/rulesets/classic";
import { tableOf } from "../table";

const { stage, playOn } = tableOf(ruleset);
const WOLF = { traits: { species: "werewolf", rage: 5 }, form: "wolf", wounds: { lethal: 4 } };
const play = (fight: Fight, name: string, options?: Record<string, unknown>) =>
  playOn(fight, { do: name, options }, () => 2);
const wounds = (fight: Fight, id: string) => (fight.cast.get(id)!.state as { lethal: number }).lethal;

test.each([
  [0, 3],
  [3, 4],
])("PF-D4: with its combat %i seconds behind, a round leaves a bystanding werewolf %i levels", (behind, left) => {
  const cast = stage({ ada: {}, idle: WOLF, busy: WOLF });
  const fight = { ...cast, combatants: ["ada"], elsewhere: { offstage: [], fighting: { busy: 0 }, behind } };
  play(fight, "startCombat");
  play(fight, "endTurn");
  expect([wounds(fight, "idle"), wounds(fight, "busy")]).toEqual([left, 4]);
});

test("PF-D5: a clock that ticks by the second heals a werewolf a level every three", () => {
  const fight = stage({ idle: WOLF });
  for (let tick = 0; tick < 6; tick += 1) {
    fight.clock += 1;
    play(fight, "passTime", { passed: 1 });
  }
  expect(wounds(fight, "idle")).toBe(2);
});
