import { readFight } from "../../../module";
import {
  drive,
  perform,
  plan,
  Refusal,
  workingCopy,
  type Command,
  type Fight,
  type Question,
} from "../../../module/core/kernel";
import { ruleset } from "../../../module/core/rulesets/v5";

export function fightOf(cast: object, settings = {}): Fight {
  return workingCopy(readFight(JSON.stringify({ format: 1, ruleset: "v5", settings, cast })).opening);
}

/** Plays a command on the fight itself, and gives the questions that it asked. */
export function act(fight: Fight, command: Command, faces: number[] = [], answers: Record<string, unknown> = {}) {
  const left = [...faces];
  const asked: Question[] = [];
  drive(perform(ruleset, fight, command), (request) => {
    if (request.kind === "roll") return Array.from({ length: request.count }, () => left.shift() ?? 2);
    asked.push(request);
    return answers[request.name] ?? request.declined;
  });
  return asked;
}

export function preview(fight: Fight, command: Command) {
  const planned = plan(ruleset, fight, command);
  if (planned instanceof Refusal) throw new Error(planned.reason.key);
  return planned;
}
