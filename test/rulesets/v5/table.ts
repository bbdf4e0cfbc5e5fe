import type { Command, Fight } from "../../../module/core/kernel";
import { ruleset } from "../../../module/core/rulesets/v5";
import { tableOf } from "../table";

const table = tableOf(ruleset);
export const { stage, preview, endings } = table;

/** Plays a command on the fight itself, and gives the questions that it asked. Dice past `faces` fail. */
export function act(fight: Fight, command: Command, faces: number[] = []) {
  const left = [...faces];
  return table.playOn(fight, command, () => left.shift() ?? 2);
}
