import { defineRuleset } from "../../kernel";
import type { Savage } from "./game";
import { manoeuvres } from "./manoeuvres";
import { ARMOR, COMBAT, SCENE, SETTINGS, SHARED, SHIELD, STATE, TRAITS, WEAPON } from "./schema";
import { CONDITIONS } from "./status";
import { tactics } from "./tactics";
import { inForce, MARKERS } from "./views/in-force";
import { unusedFields } from "./views/items";
import { sheet } from "./views/sheet";
import { tools, tracker } from "./views/tracker";
import { woundLimit } from "./wounds";

export const ruleset = defineRuleset<Savage>({
  id: "savage",
  prefix: "SAVAGE",
  actorType: "savageCharacter",
  units: "in",
  traits: TRAITS,
  state: STATE,
  itemTypes: {
    savageWeapon: { data: WEAPON, icon: "sword" },
    savageShield: { data: SHIELD, icon: "shield" },
    savageArmor: { data: ARMOR, icon: "statue" },
  },
  combat: COMBAT,
  settings: SETTINGS,
  scene: SCENE,
  shared: SHARED,
  conditions: CONDITIONS,
  markers: MARKERS,
  standing: ["soak", "reroll", "assign", "freeAttack", "run"],
  manoeuvres,
  tactics,
  acting: (fight) => [...(fight.combat?.acting ?? [])],
  tracker,
  tools,
  inForce,
  sheet,
  health: (traits, { wounds }) => ({ value: Math.max(0, woundLimit(traits) - wounds), max: woundLimit(traits) }),
  unusedFields,
});
