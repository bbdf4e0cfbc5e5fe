import { line, say, type Line, type Text } from "../../../kernel";
import { PACES, type Person, type Scene } from "../schema";
import { able, fatigued, immobile } from "./condition";
import { column } from "./range";
import { celerityOn, celerityTier, quickened } from "./scores";

export const [SEARCH, CAREFUL, WALK, JOG, RUN, SPRINT] = [0, 1, 2, 3, 4, 5];

/** AS-17. */
const LIMITS = { m: [4, 10, 18, 27, 60, 100], ft: [15, 30, 60, 90, 200, 330] };
const PENALTIES = [0, 0, -2, -3, -4, -6];

/** How far a pace goes in a round, with Nimble Feet (AS-16) and any hits on going faster. */
export function paceLimit(fight: Scene, person: Person, pace: number): number {
  const nimble = quickened(person, "Nimble Feet") ? 2 + 2 * celerityTier(person) : 1;
  const tenths = 10 + (fight.combat?.hurry[person.id] ?? 0);
  return ((LIMITS[column(fight)][pace] ?? 0) * nimble * tenths) / 10;
}

/** The slowest pace that covers `length`; one past a Sprint if none does. */
export function paceFor(fight: Scene, person: Person, length: number): number {
  let pace = SEARCH;
  while (pace <= SPRINT && length > paceLimit(fight, person, pace)) pace += 1;
  return pace;
}

export function topPace(fight: Scene, person: Person): number {
  if (!able(fight, person)) return SEARCH;
  return fatigued(fight, person) ? JOG : SPRINT;
}

/** The faster of what was declared and what this round's distance implies. */
export function paceOf(fight: Scene, person: Person): number {
  const wanted = PACES.indexOf(person.state.pace);
  const declared = wanted === SEARCH || immobile(fight, person) ? SEARCH : Math.min(wanted, topPace(fight, person));
  const moved = fight.combat?.moved[person.id];
  return moved ? Math.max(declared, Math.min(SPRINT, paceFor(fight, person, moved))) : declared;
}

export function paceName(pace: number): Text {
  return say(`SUNDOWN.choice.pace.${PACES[pace] ?? "drainingSprint"}`);
}

export function paceLine(fight: Scene, person: Person, excused: readonly number[] = []): Line | false {
  const pace = paceOf(fight, person);
  const penalty = PENALTIES[pace] ?? 0;
  return penalty < 0 && !excused.includes(pace) && line("pace", penalty, "AS-17", paceName(pace));
}

/** AS-26. For ranged attacks only. */
export function onTheMoveLine(fight: Scene, person: Person): Line | false {
  return paceOf(fight, person) > CAREFUL && line("onTheMove", 1, "AS-26");
}

/** AS-25. */
export function movingQuickly(fight: Scene, person: Person): boolean {
  return (celerityOn(person) && !person.state.slowed) || paceOf(fight, person) >= RUN;
}
