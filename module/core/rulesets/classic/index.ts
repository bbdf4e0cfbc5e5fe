import { defineRuleset, group } from "../../kernel";
import { COMBAT } from "./combat";
import { ARMOR, SCENE, SETTINGS, STATE, TRAITS, WEAPON, type Classic, type Item } from "./game";
import { BOXES, levelsLost } from "./health";
import { manoeuvres } from "./manoeuvres";
import { CONDITIONS } from "./status";
import { tactics } from "./tactics";
import { inForce, MARKERS } from "./views/in-force";
import { sheet } from "./views/sheet";
import { tools, tracker } from "./views/tracker";

function unusedFields(item: Item): string[] {
  if (item.type !== "classicWeapon" || item.data.kind === "gun") return [];
  const thrownOrShot = item.data.kind === "bow" || item.data.kind === "thrown";
  return thrownOrShot ? ["burst", "automatic"] : ["burst", "automatic", "range", "rate", "capacity", "loaded"];
}

export const ruleset = defineRuleset<Classic>({
  id: "classic",
  prefix: "CLASSIC",
  actorType: "classicCharacter",
  units: "yd",
  traits: TRAITS,
  state: STATE,
  itemTypes: { classicWeapon: { data: WEAPON, icon: "sword" }, classicArmor: { data: ARMOR, icon: "shield" } },
  combat: COMBAT,
  settings: SETTINGS,
  scene: SCENE,
  shared: group({}),
  conditions: CONDITIONS,
  markers: MARKERS,
  standing: ["defend", "rageActions", "rally"],
  manoeuvres,
  tactics,
  acting: (fight) => fight.combat?.acting ?? [],
  tracker,
  tools,
  inForce,
  sheet,
  health: (_, state) => ({ value: BOXES - levelsLost(state), max: BOXES }),
  unusedFields,
});
