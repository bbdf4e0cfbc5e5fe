import { workingCopy, type Command, type Fight, type RollRequest } from "../../../module/core/kernel";
import { ruleset } from "../../../module/core/rulesets/savage";
import { everyFace, tableOf } from "../table";

const table = tableOf(ruleset, { units: "in", cell: 1 });
export const { stage, preview } = table;

/** Plays a command on a copy. Every question is declined, and every die shows one less than its highest face. */
export function play(fight: Fight, command: Command, face = (request: RollRequest) => Math.max(1, request.sides - 1)) {
  const after = workingCopy(fight);
  table.playOn(after, command, face);
  return after;
}

/** The chance of each outcome, with what fell below `floor` as `unseen`. Rolls that are not in `only` show 2. */
export function enumerate(
  fight: Fight,
  command: Command,
  outcomes: (after: Fight) => string[],
  floor = 1e-6,
  only?: string[],
) {
  const kinds = (request: RollRequest): [number, number][] =>
    only && !only.includes(request.name) ? [[2, 1]] : everyFace(request);
  const chances: Record<string, number> = { unseen: 0 };
  for (const [after, chance] of table.endings(fight, command, { kinds, floor })) {
    for (const outcome of after ? outcomes(after) : ["unseen"]) chances[outcome] = (chances[outcome] ?? 0) + chance;
  }
  return chances;
}
