import { defineRuleset } from "../../kernel";
import {
  CHRONICLE_MANOEUVRES,
  CHRONICLE_MARKERS,
  chronicleInForce,
  chronicleTools,
  granted,
  unusedPowerFields,
} from "./chronicle";
import { CHRONICLE_ITEMS } from "./chronicle/schema";
import { ARMOR, EXPLOSIVE, POISON, WEAPON } from "./equipment";
import { MANOEUVRES } from "./manoeuvres";
import { BOXES, filledBoxes } from "./rules/condition";
import { COMBAT, SCENE, SETTINGS, SHARED, STATE, TRAITS, type Sundown } from "./schema";
import { CONDITIONS, MARKERS } from "./statuses";
import { tactics } from "./tactics";
import { tools } from "./views/buttons";
import { unusedFields } from "./views/gear";
import { inForce } from "./views/in-force";
import { sheet } from "./views/sheet";
import { tracker } from "./views/tracker";

export const ruleset = defineRuleset<Sundown>({
  id: "after-sundown",
  prefix: "SUNDOWN",
  actorType: "character",
  units: "m",
  traits: TRAITS,
  state: STATE,
  itemTypes: {
    weapon: { data: WEAPON, icon: "sword" },
    armor: { data: ARMOR, icon: "shield" },
    explosive: { data: EXPLOSIVE, icon: "explosion" },
    poison: { data: POISON, icon: "poison" },
    ...CHRONICLE_ITEMS,
  },
  combat: COMBAT,
  settings: SETTINGS,
  scene: SCENE,
  shared: SHARED,
  conditions: CONDITIONS,
  markers: { ...MARKERS, ...CHRONICLE_MARKERS },
  standing: [
    "reroll",
    "rerollToSurvive",
    "buyHits",
    "lockOn",
    "celerity",
    "buyPass",
    "dive",
    "takeBlow",
    "stabilise",
    "escapeDeath",
    "ward",
  ],
  manoeuvres: [...MANOEUVRES, ...CHRONICLE_MANOEUVRES],
  tactics,
  acting: ({ combat }) => [...(combat?.acting ?? [])],
  tracker,
  tools: (fight) => [...tools(fight), ...chronicleTools(fight)],
  inForce: (fight, person) => [...inForce(fight, person), ...chronicleInForce(fight, person)],
  sheet,
  health: (_, { wounds }) => ({ value: BOXES - filledBoxes(wounds), max: BOXES }),
  unusedFields: (item) => (item.type === "power" ? unusedPowerFields(item.data) : unusedFields(item)),
  granted,
});
