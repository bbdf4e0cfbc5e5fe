import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { readFight } from "../../module";
import {
  drive,
  perform,
  plan,
  Refusal,
  workingCopy,
  type Command,
  type Fight,
  type Question,
  type RollRequest,
  type Ruleset,
} from "../../module/core/kernel";

type Answers = Record<string, unknown>;

interface Enumeration {
  /** One face for each kind that the rules tell apart, with its chance. Every face if absent. */
  kinds?: (request: RollRequest) => [face: number, chance: number][];
  /** Aces never end, so a run of dice less likely than this is not followed. */
  floor?: number;
  answers?: Answers;
}

export const everyFace = ({ sides }: RollRequest) =>
  Array.from({ length: sides }, (_, at): [number, number] => [at + 1, 1 / sides]);

/** One game's rules with no platform around them. `defaults` are fields of a fight file. */
export function tableOf(ruleset: Ruleset, defaults: object = {}) {
  function stage(cast: object, rest: object = {}): Fight {
    return workingCopy(
      readFight(JSON.stringify({ format: 1, ruleset: ruleset.id, ...defaults, cast, ...rest })).opening,
    );
  }

  function preview(fight: Fight, command: Command) {
    const planned = plan(ruleset, fight, command);
    if (planned instanceof Refusal) throw new Error(planned.reason.key);
    return planned;
  }

  /** Plays a command on the fight itself, and gives its questions. Those not in `answers` are declined. */
  function playOn(
    fight: Fight,
    command: Command,
    face: (request: RollRequest, die: number) => number,
    answers: Answers = {},
  ) {
    const asked: Question[] = [];
    drive(perform(ruleset, fight, command), (request) => {
      if (request.kind === "roll") return Array.from({ length: request.count }, (_, die) => face(request, die));
      asked.push(request);
      return answers[request.name] ?? request.declined;
    });
    return asked;
  }

  /** Every way in which the real script can end, with its chance. Null stands for what fell below the floor. */
  function* endings(
    fight: Fight,
    command: Command,
    how: Enumeration = {},
    faces: number[] = [],
    chance = 1,
  ): Generator<[Fight | null, number]> {
    const { kinds = everyFace, floor = 0, answers } = how;
    const after = workingCopy(fight);
    let rolled = 0;
    let wanted: RollRequest | undefined;
    const face = (request: RollRequest) => {
      const possible = kinds(request);
      if (possible.length === 1) return possible[0][0];
      if (rolled < faces.length) return faces[rolled++];
      wanted = request;
      throw request;
    };
    try {
      playOn(after, command, face, answers);
    } catch (thrown) {
      if (thrown !== wanted) throw thrown;
    }
    if (!wanted) yield [after, chance];
    else if (chance < floor) yield [null, chance];
    else
      for (const [next, share] of kinds(wanted)) yield* endings(fight, command, how, [...faces, next], chance * share);
  }

  return { stage, preview, playOn, endings };
}

export function chanceThat(endings: Iterable<[Fight | null, number]>, holds: (after: Fight) => unknown) {
  return [...endings].reduce((sum, [after, chance]) => sum + (after && holds(after) ? chance : 0), 0);
}

/** `SW-01`, `SW-02` and so on. */
export function ruleIds(stem: string, last: number) {
  return Array.from({ length: last }, (_, at) => stem + String(at + 1).padStart(2, "0"));
}

/** The IDs that a game's fight files claim. */
export function rulesCovered(game: string) {
  const folder = new URL(`../fights/${game}/`, import.meta.url);
  return new Set<string>(
    readdirSync(folder).flatMap((name) => parse(readFileSync(new URL(name, folder), "utf8")).rules ?? []),
  );
}
