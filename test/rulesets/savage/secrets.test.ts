import { expect, test } from "vitest";
import { ruleset } from "../../../module/core/rulesets/savage";
import { onlooker } from "../onlooker";
import { play, preview, stage } from "./table";

const sees = onlooker(ruleset);
const PC = { wildCard: true, traits: { fighting: 8, shooting: 8 }, gear: ["Pistol"] };
const at = { by: "pc", targets: ["npc"] };

test.each([{ do: "strike" }, { do: "shoot", with: "Pistol" }, { do: "grapple" }, { do: "push" }, { do: "smash" }])(
  "PF-E3 the odds of $do in melee say nothing of the opponent's traits",
  (command) => {
    const [weak, strong] = [4, 12].map((die) => {
      const traits = { fighting: die, athletics: die, strength: die, vigor: die };
      const npc = { at: [1, 0], traits, gear: ["Club"] };
      return sees.odds(preview(stage({ pc: PC, npc }), { ...command, ...at }));
    });
    expect(weak.headline).toBeUndefined();
    expect(weak.chart.bars.length).toBeGreaterThan(1);
    expect(strong).toEqual(weak);
  },
);

test("PF-E3 the chance of a shot from afar is shown, and what the target can bear is not", () => {
  const odds = sees.odds(preview(stage({ pc: PC, npc: { at: [5, 0] } }), { do: "shoot", with: "Pistol", ...at }));
  expect(odds.headline).toBeDefined();
  expect(odds.chart).toBeUndefined();
});

test("PF-E3 an onlooker sees that an NPC is hurt and tired, but not how much, nor that it lies in ambush", () => {
  const npc = { wildCard: true, wounds: 2, fatigue: 2, conditions: ["shaken", "ambushing"] };
  const shown = sees.inForce(stage({ pc: PC, npc }), "npc");
  expect(shown).toMatch(/Shaken.*Wounded.*Fatigued/s);
  expect(shown).not.toMatch(/2|ambush/);
});

test("PF-E4 an NPC's reload does not tell what the gun holds", () => {
  const command = { do: "reload", by: "npc", with: "Pistol" };
  const card = sees.card(play(stage({ pc: PC, npc: { gear: [{ name: "Pistol", loaded: 0 }] } }), command), command);
  expect(card).toContain("npc reloads the Pistol.");
  expect(card).not.toContain("12");
});
