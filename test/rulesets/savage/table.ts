import { readFight } from "../../../module";
import {
  drive,
  perform,
  plan,
  Refusal,
  workingCopy,
  type Command,
  type Fight,
  type RollRequest,
} from "../../../module/core/kernel";
import { ruleset } from "../../../module/core/rulesets/savage";

export function stage(cast: object, rest: object = {}) {
  return readFight(JSON.stringify({ format: 1, ruleset: "savage", units: "in", cell: 1, cast, ...rest })).opening;
}

export function preview(fight: Fight, command: Command) {
  const planned = plan(ruleset, fight, command);
  if (planned instanceof Refusal) throw new Error(planned.reason.key);
  return planned;
}

/** Plays a command on a copy. Every question is declined, and every die shows one less than its highest face. */
export function play(fight: Fight, command: Command, face = (request: RollRequest) => Math.max(1, request.sides - 1)) {
  const after = workingCopy(fight);
  drive(perform(ruleset, after, command), (request) =>
    request.kind === "roll" ? Array.from({ length: request.count }, () => face(request)) : request.declined,
  );
  return after;
}

/**
 * Plays a command with every face of every die, and adds up the chance of each outcome. Aces never end, so a run of
 * dice less likely than `floor` is left out, and counted as `unseen`.
 */
export function enumerate(
  fight: Fight,
  command: Command,
  outcomes: (after: Fight) => string[],
  floor = 1e-6,
  only?: string[],
) {
  const chances: Record<string, number> = { unseen: 0 };
  const explore = (faces: number[], chance: number) => {
    let rolled = 0;
    let next = 0;
    const after = play(fight, command, ({ name, sides }) => {
      if (only && !only.includes(name)) return 2;
      if (rolled === faces.length) next = sides;
      return faces[rolled++] ?? 2;
    });
    if (!next) for (const outcome of outcomes(after)) chances[outcome] = (chances[outcome] ?? 0) + chance;
    else if (chance < floor) chances.unseen += chance;
    else for (let face = 1; face <= next; face += 1) explore([...faces, face], chance / next);
  };
  explore([], 1);
  return chances;
}
