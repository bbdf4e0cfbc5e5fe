import { readFight } from "../../../module";
import { drive, perform, plan, Refusal, workingCopy, type Command, type Fight } from "../../../module/core/kernel";
import { ruleset } from "../../../module/core/rulesets/after-sundown";

export function fightOf(cast: object): Fight {
  return workingCopy(readFight(JSON.stringify({ format: 1, ruleset: "after-sundown", cast })).opening);
}

/** Plays a command on the fight itself. `hits` is how many dice hit in each character's rolls; nobody says yes. */
export function act(fight: Fight, command: Command, hits: Record<string, number> = {}) {
  drive(perform(ruleset, fight, command), (request) =>
    request.kind === "roll"
      ? Array.from({ length: request.count }, (_, die) => (die < (hits[request.who] ?? 0) ? 6 : 1))
      : request.declined,
  );
}

export function preview(fight: Fight, command: Command) {
  const planned = plan(ruleset, fight, command);
  if (planned instanceof Refusal) throw new Error(planned.reason.key);
  return planned;
}
