import { readFight } from "../../../module";
import {
  drive,
  perform,
  plan,
  Refusal,
  workingCopy,
  type Command,
  type Fight,
  type Request,
} from "../../../module/core/kernel";
import { ruleset } from "../../../module/core/rulesets/classic";

export function stage(cast: object, rest: object = {}) {
  return readFight(JSON.stringify({ format: 1, ruleset: "classic", units: "yd", cast, ...rest })).opening;
}

export function preview(fight: Fight, command: Command) {
  const planned = plan(ruleset, fight, command);
  if (planned instanceof Refusal) throw new Error(planned.reason.key);
  return planned;
}

/** Plays a command on a copy. Every question is declined. */
export function play(fight: Fight, command: Command, face: (request: Request) => number = () => 5) {
  const after = workingCopy(fight);
  drive(perform(ruleset, after, command), (request) =>
    request.kind === "roll" ? Array.from({ length: request.count }, () => face(request)) : request.declined,
  );
  return after;
}

/** The exact chance that `holds` after a command, from playing it with every face of every die. */
export function enumerate(
  fight: Fight,
  command: Command,
  holds: (after: Fight) => boolean,
  faces: number[] = [],
): number {
  let rolled = 0;
  const after = play(fight, command, () => faces[rolled++] ?? 1);
  if (rolled <= faces.length) return Number(holds(after));
  let chance = 0;
  for (let face = 1; face <= 10; face += 1) chance += enumerate(fight, command, holds, [...faces, face]) / 10;
  return chance;
}
