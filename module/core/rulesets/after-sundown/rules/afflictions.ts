import { has, impose, lift, say, tell, who, type Script, type Text } from "../../../kernel";
import type { Affliction, Person, Scene } from "../schema";
import { duration, HOUR, MINUTE, ROUND } from "./time";
import { collapse, mark } from "./wounds";

/** AS-54. Outside combat, a pass is a quarter of a round. */
const INTERVALS = [ROUND / 4, ROUND, 2 * ROUND, MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, 30 * MINUTE];
/** Keeps the time of the next box a number that can be stored; it is over a hundred thousand years. */
const MOST_DOUBLINGS = 30;

export function interval(delay: number): number {
  return INTERVALS[delay] ?? HOUR * 2 ** Math.min(delay - INTERVALS.length, MOST_DOUBLINGS);
}

export function intervalName(delay: number): Text {
  return delay === 0 ? say("SUNDOWN.time.pass") : duration(interval(delay));
}

/** Gives a condition that the clock takes off again. */
export function imposeFor(fight: Scene, person: Person, condition: string, seconds: number): void {
  impose(person, condition);
  person.state.timed.push({ condition, until: fight.clock + seconds });
  collapse(fight, person);
}

/** Lifts a condition unless something else still gives it. Stimulation leaves Fatigue behind (AS-56). */
export function wearOff(fight: Scene, person: Person, condition: string): void {
  const { afflictions, timed, running } = person.state;
  const kept =
    running.some(({ changes }) => changes.some(({ what }) => what === condition)) ||
    timed.some((each) => each.condition === condition) ||
    afflictions.some(({ felt, ailments }) => felt && (ailments as string[]).includes(condition));
  if (kept || !has(person, condition)) return;
  lift(person, condition);
  if (condition === "stimulation") impose(person, "fatigue");
  tell(fight, say("SUNDOWN.told.wearsOff", { who: who(person), what: say(`SUNDOWN.status.${condition}`) }));
}

export function endAffliction(fight: Scene, person: Person, affliction: Affliction): void {
  person.state.afflictions = person.state.afflictions.filter((each) => each !== affliction);
  tell(fight, say("SUNDOWN.told.wearsOff", { who: who(person), what: affliction.name }), { rule: "AS-54" });
  if (affliction.felt) for (const ailment of affliction.ailments) wearOff(fight, person, ailment);
}

/** Whether there is a box, or a first effect, still to come. */
export function stillWorking({ damageType, felt }: Affliction): boolean {
  return damageType !== null || !felt;
}

/** AS-54. One box. A poison's conditions come with the first. */
export function* bite(fight: Scene, person: Person, affliction: Affliction): Script {
  affliction.next = fight.clock + interval(affliction.delay);
  if (!affliction.felt && affliction.ailments.length > 0) {
    for (const ailment of affliction.ailments) impose(person, ailment);
    const what = affliction.ailments.map((ailment) => say(`SUNDOWN.status.${ailment}`));
    tell(fight, say("SUNDOWN.told.suffers", { who: who(person), what }), { tone: "bad", rule: "AS-56" });
    collapse(fight, person);
  }
  affliction.felt = true;
  if (!affliction.damageType) return;
  tell(fight, say("SUNDOWN.told.bite", { who: who(person), what: affliction.name }), { tone: "bad", rule: "AS-54" });
  yield* mark(fight, person, 1, affliction.damageType);
}
