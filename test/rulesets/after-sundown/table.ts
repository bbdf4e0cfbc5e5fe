import type { Command, Fight } from "../../../module/core/kernel";
import { ruleset } from "../../../module/core/rulesets/after-sundown";
import { tableOf } from "../table";

const table = tableOf(ruleset);
export const { stage: fightOf, preview, endings } = table;

/** Plays a command on the fight itself. `hits` is how many dice hit in each character's rolls; nobody says yes. */
export function act(fight: Fight, command: Command, hits: Record<string, number> = {}) {
  table.playOn(fight, command, ({ who }, die) => (die < (hits[who] ?? 0) ? 6 : 1));
}
