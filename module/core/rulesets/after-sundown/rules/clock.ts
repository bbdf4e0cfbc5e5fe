import { has, type Script } from "../../../kernel";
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

/** Of those at one moment, the earlier in this list happens first. */
function* pending(fight: Scene, person: Person): Generator<Event> {
  const { state } = person;
  for (const affliction of state.afflictions) {
    const byPass = affliction.delay === 0 && combatOf(fight, person) !== null;
    if (stillWorking(affliction) && !byPass)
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

function firstDue(fight: Scene, person: Person, until: number): Event | undefined {
  if (has(person, "dead")) return undefined;
  let first: Event | undefined;
  for (const event of pending(fight, person))
    if (event.at <= until && event.at < (first?.at ?? Infinity)) first = event;
  return first;
}

/** AS-44, AS-54. Plays all that falls due for one character, each at its own time, and leaves the clock at `until`. */
export function* catchUp(fight: Scene, person: Person, until: number): Script {
  const { state } = person;
  if (state.dyingUntil === null && isDying(person)) startDying(fight, person, HOUR);
  for (let event = firstDue(fight, person, until); event; event = firstDue(fight, person, until)) {
    fight.clock = event.at;
    const script = event.happen();
    if (script) yield* script;
  }
  fight.clock = until;
  if (has(person, "dead") && state.afflictions.length > 0) state.afflictions = [];
  if (combatOf(fight, person)) {
    for (const affliction of state.afflictions) if (affliction.delay === 0) affliction.next = until + interval(0);
    return;
  }
  // With no turns to count, what lasts until the next round lasts twelve seconds.
  if (state.dodge && until >= state.dodge.since + ROUND) state.dodge = null;
  if (state.suppression && until >= state.suppression.since + ROUND) state.suppression = null;
}
