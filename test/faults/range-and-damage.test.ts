import { expect, test } from "vitest";
import { fightOf, shot } from "./fight";

/** An unaware target at arm's length is threshold 0, so the threshold is the band: Near 1 up to Extreme 4. */
function band(target, file = {}, options = {}) {
  const { planned } = fightOf({ ada: { traits: { strength: 8 }, gear: ["Sniper Rifle"] }, bo: target }, file);
  return planned(shot("ada", "bo", { with: "Sniper Rifle", options: { unaware: true, ...options } }), "threshold");
}

test.each([
  [2, 6, 0],
  [5, 16, 1],
  [20, 65, 2],
  [100, 330, 3],
  [1000, 3280, 4],
])("TF-31 TF-32 %d m and %d ft are the far end of band %d", (metres, feet, threshold) => {
  expect([band({ at: [metres, 0] }), band({ at: [feet, 0] }, { units: "ft" })]).toEqual([threshold, threshold]);
  expect(band({ at: [metres + 0.1, 0] })).not.toBe(threshold);
  expect(band({ at: [feet + 1, 0] }, { units: "ft" })).not.toBe(threshold);
});

test("TF-31 an unknown unit asks for the band", () => {
  const { fight, planned } = fightOf({ ada: { gear: ["Heavy Pistol"] }, bo: { at: [1, 0] } });
  fight.map.units = null;
  expect(planned(shot("ada", "bo"), "threshold")).toMatch(/^SUNDOWN.refusal/);
  expect(planned(shot("ada", "bo", { options: { range: "near" } }), "threshold")).toBe(1);
});

test("TF-33 a 5 ft diagonal and a touching giant are Adjacent, and the range can be overruled", () => {
  const squares = { units: "ft", cell: 5 };
  expect([band({ at: [5, 5] }, squares), band({ at: [10, 10], size: 3 }, squares)]).toEqual([0, 0]);
  expect([band({ at: [10, 10] }, squares), band({ at: [5, 5] }, squares, { range: "short" })]).toEqual([1, 2]);
});

test("TF-34 a target 30 m below is Way Out", () => {
  expect(band({ at: [0, 0, -30] })).toBe(3);
});

test.each([
  ["Fire Starter", { do: "powerAttack", by: "ada", with: "Fire Starter" }],
  ["claws", { do: "attack", by: "wolf" }],
  ["a thrown chair", { do: "throw", by: "ada", with: "Chair" }],
  ["a fall", { do: "fall", options: { height: 10 } }],
])("TF-26 %s is soaked, and fills the track by the same table as a bullet", (_, command) => {
  const boxes = (soaked) => {
    const traits = { potency: 1, strength: 4, agility: 4, combat: 4 };
    const { give, state } = fightOf({
      ada: { traits, powers: ["Fire Starter"], gear: ["Chair"] },
      wolf: { at: [2, 0], traits, powers: ["War Form"] },
      bo: { at: [1, 0], traits: { strength: 9, potency: 1 }, powers: ["Restoration"] },
    });
    give({ do: "usePower", by: "wolf", with: "War Form" });
    give({ ...command, targets: ["bo"] }, { ada: 3, wolf: 1, "bo.soak": soaked });
    return state("bo").wounds.slashes;
  };
  const track = [0, 1, 2, 3, 4].map(boxes);
  // AS-42: each soaked point is one step down.
  const TABLE = [0, 1, 3, 6, 10];
  const net = TABLE.indexOf(track[0]);
  expect(track).toEqual(track.map((_, soaked) => TABLE[Math.max(0, net - soaked)]));
  expect(net).toBeGreaterThan(1);
});
