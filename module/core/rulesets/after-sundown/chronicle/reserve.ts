import { say, tell, who } from "../../../kernel";
import { powerLeft, powerReserve } from "../rules/scores";
import type { Person, Scene } from "../schema";
import { isSupernatural } from "./known";

/** Up to the character's maximum, unless it may `overflow`. */
export function gainPower(fight: Scene, person: Person, points: number, rule?: string, overflow = false): void {
  const { state } = person;
  const gain = overflow ? points : Math.min(points, Math.max(0, state.powerSpent));
  state.powerSpent -= gain;
  const data = { who: who(person), gain, left: powerLeft(person), max: powerReserve(person) };
  tell(fight, say("SUNDOWN.power.gains", data), { tone: "good", rule, secret: person.id });
}

export function powerHeld(person: Person): number {
  return isSupernatural(person) ? powerLeft(person) : 0;
}

/** Gives how much there was to lose. */
export function losePower(fight: Scene, person: Person, points: number): number {
  const loss = Math.min(points, powerHeld(person));
  person.state.powerSpent += loss;
  if (loss > 0) tell(fight, say("SUNDOWN.power.loses", { who: who(person), loss }), { tone: "bad", secret: person.id });
  return loss;
}
