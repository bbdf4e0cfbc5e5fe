import combatants from "./combatants.json";
import gear from "./gear.json";

export const packs: unknown[] = [gear, combatants];
