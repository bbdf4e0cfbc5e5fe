import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import {
  choice,
  copy,
  count,
  DATA_VERSION,
  filled,
  flag,
  group,
  list,
  maybe,
  RULESETS,
  text,
  withValueAt,
} from "../../module/core";
import { migrate, MIGRATIONS } from "../../module/foundry/data/migrations";
import { pathsIn } from "../core/paths";

const OLD = DATA_VERSION - 1;
const SHAPES = {
  traits: group({
    strength: count(2, { max: 10 }),
    role: choice("role", ["luminary", "extra"], "luminary"),
    undead: flag(),
    specialties: list(text()),
    sire: maybe(text()),
  }).shape,
};

/** What a later release's step looks like. */
function brawnToStrength({ traits }) {
  if (traits?.brawn === undefined) return;
  traits.strength = traits.brawn;
  delete traits.brawn;
}

const migrated = (system) => migrate(copy(system), "character", SHAPES, [brawnToStrength]);

test("every version after the first has its step", () => expect(MIGRATIONS).toHaveLength(DATA_VERSION - 1));

describe("TF-37", () => {
  test("a step converts an old document, a partial update and a token's old change to a converted actor", () => {
    expect(migrated({ version: OLD, traits: { brawn: 4 } })).toEqual({ version: OLD, traits: { strength: 4 } });
    expect(migrated({ traits: { brawn: 4 } })).toEqual({ traits: { strength: 4 } });
    expect(migrated({ version: DATA_VERSION, traits: { strength: 2, brawn: 4 } }).traits).toEqual({ strength: 4 });
  });

  test("a partial update gains nothing, and a mistake in it is left for Foundry to refuse", () => {
    for (const update of [{}, { notes: "" }, { traits: { role: "hero" } }]) expect(migrated(update)).toEqual(update);
  });

  test("newer data is left as it is", () => {
    const newer = { version: DATA_VERSION + 1, traits: { brawn: 4, role: "demigod" } };
    expect(migrated(newer)).toEqual(newer);
  });

  test("a value in an old form is converted", () => {
    const traits = { strength: " 3", role: "Extra", undead: 1, specialties: "Pistols", sire: null };
    expect(migrated({ version: OLD, traits })).toEqual({
      version: OLD,
      traits: { strength: 3, role: "extra", undead: true, specialties: ["Pistols"], sire: null },
    });
  });

  test("junk costs only itself, and is kept as text", () => {
    const traits = { strength: 40, role: "hero", undead: null, specialties: ["Locks", {}], mood: "grim" };
    expect(migrated({ version: OLD, traits })).toEqual({
      version: OLD,
      traits: { strength: 10, specialties: ["Locks"] },
      setAside: [
        "traits.strength: 40",
        'traits.role: "hero"',
        "traits.undead: null",
        "traits.specialties: {}",
        'traits.mood: "grim"',
      ],
    });
  });

  test.each(RULESETS)(
    "any junk in a character of $id leaves it readable, and a second run changes nothing",
    (ruleset) => {
      const shapes = { traits: ruleset.traits.shape, state: ruleset.state.shape };
      const clean = { traits: filled(ruleset.traits), state: filled(ruleset.state) };
      const run = (system) => migrate(copy({ ...system, version: OLD }), ruleset.actorType, shapes);
      expect(run(clean)).toEqual({ ...clean, version: OLD });
      fc.assert(
        fc.property(fc.constantFrom(...pathsIn(clean)), fc.jsonValue({ maxDepth: 2 }), (path, junk) => {
          const once = run(withValueAt(clean, path, junk));
          expect([v.is(ruleset.traits, once.traits), v.is(ruleset.state, once.state)]).toEqual([true, true]);
          expect(run(once)).toEqual(once);
        }),
        { seed: 8 },
      );
    },
  );
});
