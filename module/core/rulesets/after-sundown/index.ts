import * as v from "valibot";
import { defineRuleset, group, type Game } from "../../kernel";

export const ruleset = defineRuleset<Game>({
  id: "after-sundown",
  prefix: "SUNDOWN",
  actorType: "character",
  units: "m",
  traits: group({}),
  state: group({}),
  itemTypes: {},
  combat: v.object({ round: v.number() }),
  settings: group({}),
  scene: group({}),
  shared: group({}),
  conditions: {},
  markers: {},
  standing: [],
  manoeuvres: [],
  tactics: { fate: () => "unhurt", turn: () => [], answer: (question) => question.declined },
  acting: () => [],
  tracker: () => ({ slots: [] }),
  tools: () => [],
  inForce: () => [],
  sheet: () => ({ header: [], vitals: [], tabs: [] }),
  health: () => ({ value: 1, max: 1 }),
});
