import { has, inOtherCombat, say, who, type Note, type Text, type TimeTaken } from "../../../kernel";
import type { Deed, Person, Scene } from "../schema";
import { combatOf, isDying } from "./condition";
import { LONGEST_SCENE } from "./elapse";
import { duration, HOUR } from "./time";

/** Why it matters to this character that time passes, if it does. */
function timerOf(fight: Scene, person: Person): Text | undefined {
  if (has(person, "dead")) return undefined;
  const { dyingUntil, afflictions } = person.state;
  const now = fight.clock + (fight.elsewhere?.fighting[person.id] ?? 0);
  const reasons = [
    isDying(person) && say("SUNDOWN.timer.dying", { time: duration((dyingUntil ?? now + HOUR) - now) }),
    ...afflictions.map(({ name, damageType }) => damageType !== null && say("SUNDOWN.timer.harmed", { name })),
  ].filter((reason) => reason !== false);
  return reasons.length > 0 ? say("SUNDOWN.timer.of", { who: who(person), reasons }) : undefined;
}

/** The part of a plan that says how long the action takes, and whom that puts in danger. */
export function takingTime(
  { fight, actor }: Deed,
  seconds: number,
  endsScene = seconds >= LONGEST_SCENE,
): { time: TimeTaken; notes: Note[] } {
  const cast = [...fight.cast.values()];
  const timers = cast.flatMap((person) => {
    const timer = timerOf(fight, person);
    return timer ? { timer, secret: person.id } : [];
  });
  const danger = (those: typeof timers): Text => say("SUNDOWN.timer.danger", { each: those.map(({ timer }) => timer) });
  const fighting = cast.some((person) => combatOf(fight, person) !== null || inOtherCombat(fight, person));
  const scene = endsScene ? [say("SUNDOWN.timer.endsScene")] : [];
  const warnings = [
    ...(timers.length > 0 ? [danger(timers)] : []),
    ...(fighting ? [say("SUNDOWN.timer.combat")] : []),
    ...scene,
  ];
  // A player may be reading, so each character's danger is a note of its own.
  const notes = actor
    ? [...timers.map((each) => ({ text: danger([each]), secret: each.secret })), ...scene.map((text) => ({ text }))]
    : warnings.map((text) => ({ text }));
  return { time: { length: duration(seconds), warnings }, notes };
}
