import { confirm, has, impose, say, show, tell, who, type Script, type Text, type Track } from "../../../kernel";
import { bonuses } from "../chronicle/bonuses";
import { endPowers, endScenePowers } from "../chronicle/expiry";
import { madeSo } from "../chronicle/running";
import type { DamageType } from "../equipment";
import type { Person, Scene, Wounds } from "../schema";
import { BOXES, hasUseOfLimbs, incapacitated, isDying, sheltered, trackFull } from "./condition";
import { spendEdge } from "./dice";
import { total } from "./lines";
import { attribute, edgeLeft, powerReserve } from "./scores";
import { duration, HOUR, MINUTE } from "./time";

export const SEVERITIES = ["soaked", "petty", "ordinary", "serious", "incapacitating", "terminal", "death"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** AS-42. */
export function severityOf(net: number): Severity {
  if (net >= 5) return net >= 8 ? "death" : "terminal";
  return SEVERITIES[Math.max(0, net)] ?? "soaked";
}

export function boxesFor(net: number): number {
  return [0, 1, 3, 6][Math.max(0, net)] ?? BOXES;
}

export function trackOf({ slashes, backslashes, dashes }: Wounds): Track {
  const marks = (box: number): string =>
    (box < slashes ? "/" : "") + (box < backslashes ? "\\" : "") + (box < dashes ? "-" : "");
  return { label: say("SUNDOWN.field.wounds"), boxes: Array.from({ length: BOXES }, (_, box) => marks(box)) };
}

export function showTrack(fight: Scene, person: Person): void {
  show(fight, () => ({ kind: "track", track: trackOf(person.state.wounds), secret: person.id }));
}

export function deathThreshold(fight: Scene, person: Person): number {
  return attribute(fight, person, "willpower") + total(bonuses(person, "deathThreshold"));
}

const SOFTENED = { aggravated: "lethal", lethal: "normal", normal: "normal" } as const;

/** AS-43. */
function fill(wounds: Wounds, boxes: number, type: DamageType): void {
  const add = (mark: keyof Wounds): void => {
    wounds[mark] = Math.min(BOXES, wounds[mark] + boxes);
  };
  if (type !== "normal" || wounds.slashes >= BOXES) add("backslashes");
  if (type === "aggravated") add("dashes");
  add("slashes");
}

/** Whoever can no longer act lets go of everything. In a shared step this waits for the step's end (AS-13). */
export function collapse(fight: Scene, person: Person): void {
  if (sheltered(fight, person) || hasUseOfLimbs(fight, person)) return;
  Object.assign(person.state, { lock: null, aim: null, suppression: null, dodge: null });
  for (const other of fight.cast.values()) if (other.state.hold?.by === person.id) other.state.hold = null;
  if (!has(person, "dead")) return;
  person.state.powerSpent = powerReserve(person);
  endScenePowers(person);
  // AS-C49. All that they kept up ends, on anyone and whatever its span.
  for (const bearer of fight.cast.values()) endPowers(fight, bearer, ({ user }) => user === person.id);
}

export function stabilise(fight: Scene, person: Person): void {
  Object.assign(person.state, { dyingUntil: null, stable: true });
  tell(fight, say("SUNDOWN.told.stable", { who: who(person) }), { tone: "good", rule: "AS-44" });
}

/** AS-44, unless a point of Edge escapes it (AS-03). */
export function* die(fight: Scene, person: Person): Script {
  const text = say("SUNDOWN.ask.escapeDeath", { who: who(person) });
  const asking = { text, yes: say("SUNDOWN.answer.escapeDeath"), rule: "AS-03" };
  if (edgeLeft(person) > 0 && (yield* confirm(person, "escapeDeath", asking))) {
    spendEdge(person);
    person.state.deathTally = Math.min(person.state.deathTally, deathThreshold(fight, person));
    tell(fight, say("SUNDOWN.told.escapesDeath", { who: who(person) }), { rule: "AS-03", secret: person.id });
    stabilise(fight, person);
  } else {
    impose(person, "dead");
    person.state.dyingUntil = null;
    tell(fight, say("SUNDOWN.told.dead", { who: who(person) }), { tone: "grave", rule: "AS-44" });
  }
  collapse(fight, person);
}

/** A clock that is already running is never lengthened. */
export function startDying(fight: Scene, person: Person, seconds: number): void {
  const { state } = person;
  if (state.dyingUntil !== null && state.dyingUntil <= fight.clock + seconds) return;
  Object.assign(state, { dyingUntil: fight.clock + seconds, stable: false });
  const text = say("SUNDOWN.told.dying", { who: who(person), time: duration(seconds) });
  tell(fight, text, { tone: "grave", rule: "AS-44" });
}

/** AS-43, AS-44. Every box that anything fills is filled here. `net` decides the tally and Terminal wounds. */
export function* mark(fight: Scene, person: Person, boxes: number, type: DamageType, net = 1): Script {
  if (has(person, "dead") || madeSo(person, "invulnerable")) return;
  const { state } = person;
  const wasFull = trackFull(person);
  if (!wasFull) Object.assign(state, { dyingUntil: null, stable: false, deathTally: 0 });
  if (state.wounds.backslashes >= BOXES) state.deathTally += net >= 4 ? 2 : 1;
  fill(state.wounds, boxes, madeSo(person, "toughSkin") ? SOFTENED[type] : type);
  Object.assign(state, { woundedAt: fight.clock, treated: false });
  if (fight.settings.woundsDistract && !sheltered(fight, person)) state.lock = null;
  const severity = severityOf(net);
  if (severity === "death" || state.deathTally > deathThreshold(fight, person)) return yield* die(fight, person);
  if (!wasFull && incapacitated(person)) {
    tell(fight, say("SUNDOWN.told.incapacitated", { who: who(person) }), { tone: "grave", rule: "AS-44" });
  }
  if (severity === "terminal") startDying(fight, person, 5 * MINUTE);
  else if (state.wounds.backslashes >= BOXES && state.dyingUntil === null) startDying(fight, person, HOUR);
  collapse(fight, person);
}

export function severityName(severity: Severity): Text {
  return say(`SUNDOWN.severity.${severity}`);
}

/** AS-42. Net damage, after any soak. */
export function* wound(fight: Scene, person: Person, net: number, type: DamageType): Script {
  if (net <= 0) {
    tell(fight, say("SUNDOWN.told.unhurt", { who: who(person) }), { tone: "quiet" });
    return;
  }
  const boxes = boxesFor(net);
  const text = say("SUNDOWN.told.wound", { who: who(person), net, boxes, wound: severityName(severityOf(net)) });
  tell(fight, text, { tone: "bad", rule: "AS-42" });
  yield* mark(fight, person, boxes, type, net);
  showTrack(fight, person);
}

/** Takes marks off the track. A track that is no longer full ends Dying. */
export function heal(person: Person, marks: Partial<Wounds>): void {
  const { state } = person;
  for (const kind of ["slashes", "backslashes", "dashes"] as const) {
    state.wounds[kind] = Math.max(0, state.wounds[kind] - (marks[kind] ?? 0));
  }
  if (state.wounds.backslashes < BOXES) Object.assign(state, { stable: false, deathTally: 0 });
  if (!isDying(person)) state.dyingUntil = null;
}
