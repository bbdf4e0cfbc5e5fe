import { has, inOtherCombat, type Script } from "../../../kernel";
import { endPowers } from "../chronicle/expiry";
import { madeSo } from "../chronicle/running";
import { nextInSky } from "../chronicle/sky";
import type { Person, Scene } from "../schema";
import { bite, endAffliction, interval, stillWorking, wearOff } from "./afflictions";
import { combatOf, isDying } from "./condition";
import { healingTrial, HITS_TO_STABILISE, lastChance } from "./healing";
import { HOUR, ROUND } from "./time";
import { startDying } from "./wounds";

interface Event {
  at: number;
  happen: () => Script | undefined;
}

/** What wounds and hinders the living. With `byPass`, a Delay of 0 is left to the end of each pass. */
function* ailments(fight: Scene, person: Person, byPass: boolean): Generator<Event> {
  const { state } = person;
  for (const affliction of state.afflictions) {
    const harmless = affliction.felt && madeSo(person, "invulnerable") !== undefined;
    if (stillWorking(affliction) && !harmless && !(byPass && affliction.delay === 0))
      yield { at: affliction.next, happen: () => bite(fight, person, affliction) };
    if (affliction.until === null) continue;
    const happen = (): undefined => {
      endAffliction(fight, person, affliction);
    };
    yield { at: affliction.until, happen };
  }
  for (const timed of state.timed) {
    const happen = (): undefined => {
      state.timed = state.timed.filter((each) => each !== timed);
      wearOff(fight, person, timed.condition);
    };
    yield { at: timed.until, happen };
  }
  if (state.dyingUntil !== null && isDying(person)) {
    const happen = (): Script => lastChance(fight, person, healingTrial(null, person, HITS_TO_STABILISE));
    yield { at: state.dyingUntil, happen };
  }
}

/** Of those at one moment, the earlier in this list happens first. */
function* pending(fight: Scene, person: Person, byPass: boolean): Generator<Event> {
  const sky = nextInSky(fight, person);
  if (sky) yield sky;
  if (!has(person, "dead")) yield* ailments(fight, person, byPass);
  for (const { until: at } of person.state.running) {
    if (at === null) continue;
    const happen = (): undefined => {
      endPowers(fight, person, ({ until }) => until === at);
    };
    yield { at, happen };
  }
}

function firstDue(events: Iterable<Event>, until: number): Event | undefined {
  let first: Event | undefined;
  for (const event of events) if (event.at <= until && event.at < (first?.at ?? Infinity)) first = event;
  return first;
}

/** Damage over time that could do nothing in all this while does not make up for it afterwards. */
function skipHarmless(fight: Scene, person: Person): void {
  if (person.state.afflictions.length === 0 || !madeSo(person, "invulnerable")) return;
  for (const affliction of person.state.afflictions) {
    if (affliction.felt && affliction.next <= fight.clock) affliction.next = fight.clock + interval(affliction.delay);
  }
}

/**
 * Plays all that falls due for one character, each at its own time, and leaves the clock at `until`: damage over time
 * (AS-54), the Dying clock (AS-44), the end of powers, and the sun and moon. `byPass` is for a combat's own rounds.
 */
export function* catchUp(fight: Scene, person: Person, until: number, byPass = false): Script {
  const { state } = person;
  if (state.dyingUntil === null && isDying(person)) startDying(fight, person, HOUR);
  for (;;) {
    const event = firstDue(pending(fight, person, byPass), until);
    fight.clock = event?.at ?? until;
    skipHarmless(fight, person);
    if (!event) break;
    const script = event.happen();
    if (script) yield* script;
  }
  if (has(person, "dead") && state.afflictions.length > 0) state.afflictions = [];
  for (const affliction of byPass ? state.afflictions : []) {
    if (affliction.delay === 0) affliction.next = until + interval(0);
  }
  if (combatOf(fight, person) || inOtherCombat(fight, person)) return;
  // With no turns to count, what lasts until the next round lasts twelve seconds.
  if (state.dodge && until >= state.dodge.since + ROUND) state.dodge = null;
  if (state.suppression && until >= state.suppression.since + ROUND) state.suppression = null;
}
