import {
  atLeast,
  binomial,
  chancesToReach,
  confirm,
  refuse,
  revealing,
  roll,
  say,
  show,
  totalKnownTo,
  who,
  type Die,
  type Distribution,
  type Odds,
  type Preview,
  type Script,
  type Tally,
  type Text,
} from "../../../kernel";
import type { Person, Scene } from "../schema";
import { suffers } from "./condition";
import { total } from "./lines";
import { EDGE_LINES, isSocial } from "./pools";
import { edgeLeft } from "./scores";

const DELUSION_DICE = 3;

/** A test that is ready to roll. */
export interface Trial {
  /** The roll's name in a fight file. */
  name: string;
  /** `SUNDOWN.roll.<name>` if absent. */
  label?: Text;
  pool: Tally;
  /** Without one, the test only counts hits. */
  threshold?: Tally;
  /** Hits that need no dice. */
  sure?: number;
  /** Whether the action must wait for the answer on an Edge reroll, given the hits. It never waits if absent. */
  urgent?: (hits: number) => boolean;
  /** Whether a reroll is worth offering, given the hits. Always if absent. */
  improvable?: (hits: number) => boolean;
  /** For initiative, the score that the hits make. Its roll is one line among many, with no 3D dice. */
  score?: (hits: number) => number;
  result?: (hits: number) => Text;
}

export interface Outcome {
  hits: number;
  success: boolean;
  /** Hits beyond the threshold; negative on a failure. */
  net: number;
}

export function isHit(face: number): boolean {
  return face >= 5;
}

export function hitsOn(dice: number): Distribution {
  return binomial(dice, 1 / 3);
}

function deluded(fight: Scene, person: Person, pool: Tally): boolean {
  return suffers(fight, person, "delusion") && isSocial(pool);
}

/** Every number of hits that a pool can end with, and its chance. Delusion can make it negative. */
export function outcomes(fight: Scene, person: Person, pool: Tally): [hits: number, chance: number][] {
  const against = hitsOn(deluded(fight, person, pool) ? DELUSION_DICE : 0);
  return hitsOn(pool.total).flatMap((p, hits) => against.map((q, lost): [number, number] => [hits - lost, p * q]));
}

export function chanceOf(fight: Scene, person: Person, pool: Tally, threshold: number): number {
  if (!deluded(fight, person, pool)) return atLeast(hitsOn(pool.total), threshold);
  return outcomes(fight, person, pool).reduce((sum, [hits, chance]) => (hits >= threshold ? sum + chance : sum), 0);
}

/** The odds that are shown while the threshold is a secret. */
export function hitsToReach(fight: Scene, person: Person, pool: Tally): Odds["reach"] {
  const known = { ...pool, total: totalKnownTo(person, pool) };
  return chancesToReach(say("SUNDOWN.odds.reach"), (hits) => chanceOf(fight, person, known, hits));
}

export function thresholdOf({ threshold }: Trial): number {
  return Math.max(0, threshold?.total ?? 0);
}

/** A plan that is one test. */
export function previewOf(fight: Scene, person: Person, trial: Trial): Preview & { trial: Trial } {
  const { pool, threshold } = trial;
  if (!threshold) return { trial, tallies: [pool] };
  const odds = (): Odds => ({
    chances: [{ label: say("SUNDOWN.odds.success"), chance: chanceOf(fight, person, pool, thresholdOf(trial)) }],
    restsOn: [pool, threshold],
    reach: hitsToReach(fight, person, pool),
  });
  return { trial, tallies: [pool, threshold], odds };
}

export function requireEdge(person: Person): void {
  if (edgeLeft(person) === 0) refuse("SUNDOWN.refusal.noEdge", { who: who(person) });
}

export function spendEdge(person: Person): void {
  person.state.edgeSpent += 1;
}

/** Pays for the Edge dice in a pool, or takes them out if the last point has gone since it was planned. */
function paidFor(person: Person, pool: Tally): Tally {
  if (!pool.lines.some(({ id }) => id === "edgeDice")) return pool;
  if (edgeLeft(person) > 0) {
    spendEdge(person);
    return pool;
  }
  const lines = pool.lines.filter(({ id }) => !EDGE_LINES.includes(id));
  return { ...pool, lines, total: total(lines) };
}

function labelOf({ label, name }: Trial): Text {
  return label ?? say(`SUNDOWN.roll.${name}`);
}

function* wantsReroll(person: Person, trial: Trial, hits: number, misses: number): Script<boolean> {
  if (trial.improvable?.(hits) === false) return false;
  const urgent = trial.urgent?.(hits) ?? false;
  return yield* confirm(person, `${trial.name}.reroll`, {
    text: say("SUNDOWN.ask.reroll", { who: who(person), roll: labelOf(trial), hits, misses }),
    yes: say("SUNDOWN.answer.reroll"),
    rule: "AS-03",
    topic: urgent ? "rerollToSurvive" : "reroll",
    late: !urgent,
    routine: urgent,
    proposed: true,
  });
}

function drawn(first: number[], second: number[] | null): Die[] {
  const die = (face: number): Die => (isHit(face) ? { face, is: ["hit"] } : { face });
  if (!second) return first.map(die);
  const again = second.map((face): Die => ({ face, is: isHit(face) ? ["hit", "rerolled"] : ["rerolled"] }));
  return [...first.filter(isHit).map(die), ...again];
}

function verdict(trial: Trial, { hits, success, net }: Outcome): Text {
  if (trial.result) return trial.result(hits);
  if (!trial.threshold) return say("SUNDOWN.result.hits", { hits });
  const data = { hits, net, threshold: thresholdOf(trial) };
  const full = say(success ? "SUNDOWN.result.success" : "SUNDOWN.result.failure", data);
  return revealing(trial.threshold, full, say(success ? "SUNDOWN.result.succeeds" : "SUNDOWN.result.fails", { hits }));
}

/** AS-01, with Edge before and after (AS-03) and Delusion (AS-56). */
export function* test(fight: Scene, person: Person, trial: Trial): Script<Outcome> {
  const { name, sure = 0 } = trial;
  const brief = trial.score && true;
  const pool = paidFor(person, trial.pool);
  const first = yield* roll(person, name, pool.total, 6, brief);
  let hits = sure + first.filter(isHit).length;
  const misses = first.length + sure - hits;
  let second: number[] | null = null;
  if (misses > 0 && edgeLeft(person) > 0 && (yield* wantsReroll(person, trial, hits, misses))) {
    spendEdge(person);
    second = yield* roll(person, name, misses, 6, brief);
    hits += second.filter(isHit).length;
  }
  if (deluded(fight, person, pool)) {
    const against = yield* roll(person, "delusion", DELUSION_DICE, 6);
    const lost = against.filter(isHit).length;
    hits -= lost;
    const [label, result] = [say("SUNDOWN.roll.delusion"), say("SUNDOWN.result.delusion", { hits: lost })];
    const dice = drawn(against, null);
    show(fight, () => ({ kind: "test", who: person.id, name: "delusion", label, sides: 6, dice, tallies: [], result }));
  }
  const threshold = thresholdOf(trial);
  const outcome = { hits, success: hits >= threshold, net: hits - threshold };
  show(fight, () => ({
    kind: "test",
    who: person.id,
    name,
    label: labelOf(trial),
    sides: 6,
    dice: drawn(first, second),
    tallies: trial.threshold ? [pool, trial.threshold] : [pool],
    result: verdict(trial, outcome),
    success: trial.threshold && outcome.success,
    score: trial.score?.(hits),
    report: { pool: first.length, threshold, ...outcome, odds: chanceOf(fight, person, pool, threshold - sure) },
  }));
  return outcome;
}
