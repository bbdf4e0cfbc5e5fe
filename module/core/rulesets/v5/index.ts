import { defineRuleset, group } from "../../kernel";
import { ARMOR, COMBAT, CONDITIONS, MARKERS, POWER, SETTINGS, STATE, TRAITS, WEAPON, type V5 } from "./game";
import { MANOEUVRES } from "./manoeuvres";
import { tactics } from "./tactics";
import { boxesOf, emptyBoxes } from "./tracks";
import { acting } from "./turns/machine";
import { inForce } from "./views/in-force";
import { unusedFields } from "./views/items";
import { sheet } from "./views/sheet";
import { tools, tracker } from "./views/tracker";

export const ruleset = defineRuleset<V5>({
  id: "v5",
  prefix: "V5",
  actorType: "v5Character",
  units: "m",
  traits: TRAITS,
  state: STATE,
  itemTypes: {
    v5Weapon: { data: WEAPON, icon: "sword" },
    v5Armor: { data: ARMOR, icon: "shield" },
    v5Power: { data: POWER, icon: "aura" },
  },
  combat: COMBAT,
  settings: SETTINGS,
  scene: group({}),
  shared: group({}),
  conditions: CONDITIONS,
  markers: MARKERS,
  standing: ["defence", "willpower", "grip"],
  manoeuvres: MANOEUVRES,
  tactics,
  acting,
  tracker,
  tools,
  inForce,
  sheet,
  health: (traits, state) => ({ value: emptyBoxes({ traits, state }, "health"), max: boxesOf(traits, "health") }),
  unusedFields,
});
