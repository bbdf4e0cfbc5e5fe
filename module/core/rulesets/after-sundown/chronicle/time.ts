import { has, say, tell, who, type Script, type Text } from "../../../kernel";
import { powerReserve } from "../rules/scores";
import { DAY, HOUR, MINUTE, ROUND } from "../rules/time";
import type { Person, Scene } from "../schema";
import { creatureOf } from "./known";
import { stop } from "./running";
import type { Running } from "./schema";

const YEAR = 365 * DAY;

/** AS-C27, in seconds. */
export const TIME_CHART = {
  freeAction: 0,
  simpleAction: ROUND / 2,
  round: ROUND,
  minute: MINUTE,
  fiveMinutes: 5 * MINUTE,
  twentyMinutes: 20 * MINUTE,
  hour: HOUR,
  fiveHours: 5 * HOUR,
  day: DAY,
  threeDays: 3 * DAY,
  week: 7 * DAY,
  month: 30 * DAY,
  season: 91 * DAY,
  year: YEAR,
  decade: 10 * YEAR,
  century: 100 * YEAR,
};
export type TimeStep = keyof typeof TIME_CHART;
export const TIME_STEPS = Object.keys(TIME_CHART) as TimeStep[];

export function stepName(step: TimeStep): Text {
  return say(`SUNDOWN.choice.timeStep.${step}`);
}

export function shortened(step: TimeStep, steps: number): TimeStep {
  return TIME_STEPS[TIME_STEPS.indexOf(step) - steps] ?? "freeAction";
}

/** AS-C26. From between two steps of the chart, the first step up is to the next one. */
export function lengthened(seconds: number, steps: number): number {
  const longer = Object.values(TIME_CHART).filter((each) => each > seconds);
  return steps > 0 ? (longer[steps - 1] ?? TIME_CHART.century) : seconds;
}

export function endPowers(fight: Scene, bearer: Person, ends: (running: Running) => boolean): void {
  for (const name of new Set(stop(bearer, ends).map((running) => running.name))) {
    tell(fight, say("SUNDOWN.power.ends", { power: name, who: who(bearer) }), { tone: "quiet", secret: bearer.id });
  }
}

export function* chronicleTick(fight: Scene): Script {
  for (const person of fight.cast.values()) {
    if (person.state.running.length > 0)
      endPowers(fight, person, ({ until }) => until !== null && until <= fight.clock);
  }
}

/** AS-C48, AS-C49. Death ends every power that the character was keeping up, whatever its span. */
export function chronicleEndScene(character: Person): void {
  const { state } = character;
  const dead = has(character, "dead");
  stop(character, ({ lasts, user }) => lasts === "scene" || (dead && user === character.id));
  state.suppressed = [];
  state.frenzy = null;
  if (!dead && creatureOf(character)?.powerSchedule === "continuous") {
    state.powerSpent = Math.floor(powerReserve(character) / 2);
  }
}
