import { expect, test } from "vitest";
import { ruleset } from "../../../module/core/rulesets/savage";
import { cardFor, GM, playerAt, trackerFor } from "../../secrets/player";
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

const START = { do: "startCombat" };

/** The top card goes to whoever draws first, the next to the second, and so on. */
function dealt(cast: object, hidden: string[]) {
  const before = stage(cast);
  before.combatants = Object.keys(cast);
  for (const id of hidden) before.cast.get(id).hidden = true;
  const after = play(before, START, ({ sides }) => sides - 2);
  return { after, lines: (viewer = playerAt(after)) => cardFor(viewer, ruleset, before, START, after).lines };
}

test("a player's tracker is the same whether or not a hidden foe has drawn a card", () => {
  const pc = { ...PC, player: true };
  const [alone, watched] = [dealt({ pc }, []), dealt({ pc, spy: { wildCard: true } }, ["spy"])].map(({ after }) =>
    trackerFor(playerAt(after), ruleset, after),
  );
  expect(watched).toEqual(alone);
});

test.each(["first", "second"])("two Extras' card tells a player only of the one in sight, with the %s hidden", (id) => {
  const { lines } = dealt({ first: { side: "gang" }, second: { side: "gang" } }, [id]);
  const seen = id === "first" ? "second" : "first";
  expect(lines()).toContain(`A♠ for ${seen}`);
  expect(lines(GM)).toContain(`A♠ for the Extras with ${seen}`);
});

test("the shuffle after a hidden foe's Joker is told to the GM alone", () => {
  const { after: before } = dealt({ pc: { ...PC, player: true }, spy: { wildCard: true } }, ["spy"]);
  Object.assign(before.combat, { cards: { pc: 52, spy: 54 }, done: ["spy"], deck: [1, 2, 53] });
  const command = { do: "endTurn", by: "pc" };
  const after = play(before, command, () => 1);
  const told = (viewer) => cardFor(viewer, ruleset, before, command, after).lines.join(" ");
  expect(told(GM)).toContain("shuffled");
  expect(told(playerAt(after))).not.toContain("shuffled");
});
