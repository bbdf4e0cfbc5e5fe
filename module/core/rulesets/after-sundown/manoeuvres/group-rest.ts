import {
  count,
  group,
  has,
  inOtherCombat,
  openRow,
  refuse,
  roll,
  say,
  tell,
  who,
  type Script,
  type Tally,
} from "../../../kernel";
import { catchUp } from "../rules/clock";
import { isDying } from "../rules/condition";
import { isHit } from "../rules/dice";
import { elapse } from "../rules/elapse";
import {
  healingTrial,
  HITS_TO_STABILISE,
  lastChance,
  recover,
  refresh,
  restPeriod,
  SURROUNDINGS,
  type Care,
} from "../rules/healing";
import { party } from "../rules/party";
import { outlastScene } from "../rules/scene";
import { DAY, duration, HOUR } from "../rules/time";
import { takingTime } from "../rules/timers";
import { showTrack } from "../rules/wounds";
import { manoeuvre, type Person, type Scene } from "../schema";

/** The Dying heal nothing until they are stable, but the surroundings help their tests too. */
function* pullThrough(fight: Scene, person: Person, end: number, care: Care): Script {
  const { state } = person;
  while (isDying(person) && state.dyingUntil !== null && state.dyingUntil <= end) {
    yield* catchUp(fight, person, Math.max(fight.clock, state.dyingUntil - 1));
    if (!isDying(person)) return;
    fight.clock = state.dyingUntil;
    yield* lastChance(fight, person, healingTrial(null, person, HITS_TO_STABILISE, care));
  }
}

/** The Stimulated cannot rest (AS-56), so they lie awake until it wears off. */
function* lieAwake(fight: Scene, person: Person, end: number): Script {
  if (!has(person, "stimulation")) return;
  const { timed, afflictions, running } = person.state;
  const ends = [...timed, ...afflictions, ...running].flatMap(({ until }) => until ?? []);
  for (const until of [...ends.filter((each) => each < end).sort((a, b) => a - b), end]) {
    if (has(person, "stimulation")) yield* catchUp(fight, person, Math.max(fight.clock, until));
  }
  const time = duration(end - fight.clock);
  tell(fight, say("SUNDOWN.told.liesAwake", { who: who(person), time }), { rule: "AS-56" });
}

/** Period after period, for as long as there is time and a wound. The card gives the count, not each die. */
function* convalesce(fight: Scene, person: Person, end: number, pool: Tally, care: Care): Script {
  let [tests, failed] = [0, 0];
  for (;;) {
    yield* pullThrough(fight, person, end, care);
    const period = restPeriod(person);
    if (!period || has(person, "dead") || isDying(person) || fight.clock + period.seconds > end) break;
    yield* catchUp(fight, person, fight.clock + period.seconds);
    if (has(person, "dead") || isDying(person)) continue;
    const success = (yield* roll(person, "healing", pool.total, 6, true)).some(isHit);
    [tests, failed] = [tests + 1, failed + Number(!success)];
    recover(fight, person, period, success);
  }
  yield* catchUp(fight, person, end);
  tell(fight, say("SUNDOWN.told.healingTests", { who: who(person), tests, failed }), {
    tallies: [pool],
    secret: person.id,
    rule: "AS-57",
  });
}

/** AS-57. With no targets, every player's character rests. */
export const groupRest = manoeuvre({
  id: "groupRest",
  icon: "bed",
  rule: "AS-57",
  gmOnly: true,
  takesTime: true,
  targets: "many",
  options: group({ days: count(1, { max: 9999 }), hours: count(), surroundings: SURROUNDINGS }),
  plan(act) {
    const { fight, command, options } = act;
    const resting = party(act);
    if (fight.combat || resting.some((person) => inOtherCombat(fight, person)))
      act.object("SUNDOWN.refusal.restInCombat");
    const seconds = options.days * DAY + options.hours * HOUR;
    if (seconds === 0) refuse("SUNDOWN.refusal.noRest");
    const patients = resting.map((person) => ({
      person,
      pool: healingTrial(command, person, 1, { ...options, of: person.id }).pool,
    }));
    const { time, notes } = takingTime(act, seconds, true);
    const whoRests = { text: say("SUNDOWN.note.resting", { who: resting.map(who) }) };
    const tallies = patients.map(({ pool }) => pool);
    return { resting, patients, seconds, cost: duration(seconds), tallies, time, notes: [whoRests, ...notes] };
  },
  *run({ fight, options }, { resting, patients, seconds }) {
    const start = fight.clock;
    tell(fight, say("SUNDOWN.told.timePasses", { time: duration(seconds) }));
    outlastScene(fight);
    yield* elapse(fight, seconds, resting);
    for (const { person, pool } of patients) {
      openRow(fight, person);
      fight.clock = start;
      yield* catchUp(fight, person, start);
      yield* lieAwake(fight, person, start + seconds);
      const rested = start + seconds - fight.clock;
      yield* convalesce(fight, person, start + seconds, pool, options);
      refresh(person, rested);
      showTrack(fight, person);
    }
  },
});
