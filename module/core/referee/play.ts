import {
  fits,
  LIMITS,
  perform,
  refuse,
  requestKey,
  same,
  workingCopy,
  type Answer,
  type Command,
  type Fight,
  type Question,
  type Request,
  type RollRequest,
  type Ruleset,
} from "../kernel";
import { rollerOf, type Card, type Entry, type Rolled } from "./card";
import type { Reader } from "./ports";

export interface Take {
  command: Command;
  /** What has happened so far. The script must ask for exactly these. */
  journal: Entry[];
  /** Rolls and answers of an earlier take, reused wherever the script asks for the same again. */
  spare: Entry[];
}

export interface Played extends Pick<Card, "journal" | "offers" | "question"> {
  /** The working copy, as far as the script got. */
  fight: Fight;
  finished: boolean;
  /** The spare dice that it has not reached. */
  spare: Rolled[];
}

/** Gives fresh dice, or null to stop the play there. */
export type Roller = (request: RollRequest) => Promise<number[] | null>;

export function diceIn(entries: Entry[]): Rolled[] {
  return entries.filter((entry) => "faces" in entry);
}

function matches(entry: Entry, request: Request): boolean {
  if (entry.key !== requestKey(request)) return false;
  if (request.kind === "question") return "answer" in entry && fits(request.form, entry.answer);
  return "faces" in entry && entry.sides === request.sides;
}

function standingAnswer(reader: Reader, fight: Fight, question: Question): Answer | undefined {
  const standing = question.gm ? undefined : reader.standing(question.who, question.topic ?? question.name);
  if (standing === "never") return question.declined;
  const routine = standing === undefined && question.routine && !fight.cast.get(question.who)?.player;
  return standing === "always" || routine ? (question.proposed ?? question.declined) : undefined;
}

/**
 * A reroll has the name of the roll that it replaces, so it must not take the spare dice of a later roll with that name.
 * The dice are fresh from a journal's last answer until the story moves on.
 */
class Spares {
  readonly left: Entry[];
  private readonly rolledBefore: Set<string>;
  private reroll?: { who: string; told?: number };

  constructor({ journal, spare }: Take) {
    this.left = [...spare];
    this.rolledBefore = new Set(diceIn(journal).map(({ key }) => key));
    const last = journal.at(-1);
    if (last && "answer" in last) this.reroll = { who: rollerOf(last) };
  }

  take(request: Request, told: number): Entry | undefined {
    const again = request.kind === "roll" && this.rolledBefore.has(requestKey(request));
    if (again && request.who === this.reroll?.who && (this.reroll.told ??= told) === told) return undefined;
    if (this.reroll?.told !== undefined || request.kind === "roll") this.reroll = undefined;
    const index = this.left.findIndex((entry) => matches(entry, request));
    return index < 0 ? undefined : this.left.splice(index, 1)[0];
  }
}

/** A pool that has grown keeps its old dice and gains new ones. */
async function rolled(request: RollRequest, spare: Entry | undefined, roller: Roller): Promise<Rolled | undefined> {
  const kept = spare && "faces" in spare ? spare.faces.slice(0, request.count) : [];
  const fresh = kept.length < request.count ? await roller({ ...request, count: request.count - kept.length }) : [];
  if (!fresh) return undefined;
  return {
    key: requestKey(request),
    sides: request.sides,
    faces: [...kept, ...fresh],
    quiet: request.quiet || undefined,
  };
}

/** Runs the script on a working copy until it ends or needs a person. Throws a Refusal if it cannot go on. */
export async function play(
  reader: Reader,
  ruleset: Ruleset,
  opening: Fight,
  take: Take,
  roller: Roller,
): Promise<Played> {
  const fight = workingCopy(opening);
  const script = perform(ruleset, fight, take.command);
  const spares = new Spares(take);
  const played: Played = { fight, journal: [], offers: [], finished: false, spare: [] };
  for (let step = script.next(); !step.done;) {
    const request = step.value;
    const at = played.journal.length;
    if (at >= LIMITS.requests) refuse("FIGHT.refusal.endless", { limit: LIMITS.requests });
    let entry = take.journal[at];
    if (entry) {
      const sameCount = request.kind === "question" || ("faces" in entry && entry.faces.length === request.count);
      if (!matches(entry, request) || !sameCount) refuse("FIGHT.refusal.changed");
    } else if (request.kind === "roll") {
      entry = await rolled(request, spares.take(request, fight.story?.length ?? 0), roller);
      if (!entry) return played;
    } else {
      const answer = standingAnswer(reader, fight, request) ?? (request.late ? request.declined : undefined);
      entry = spares.take(request, 0) ?? (answer === undefined ? undefined : { key: requestKey(request), answer });
      if (!entry) return { ...played, question: request, spare: diceIn(spares.left) };
    }
    if (request.kind === "question" && request.late && "answer" in entry && same(entry.answer, request.declined)) {
      if (standingAnswer(reader, fight, request) === undefined) played.offers.push({ at, question: request });
    }
    played.journal.push(entry);
    step = script.next("faces" in entry ? [...entry.faces] : entry.answer);
  }
  if (played.journal.length < take.journal.length) refuse("FIGHT.refusal.changed");
  return { ...played, finished: true };
}
