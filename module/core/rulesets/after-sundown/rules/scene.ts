import { copy, outsideOtherCombats, same, say, tell } from "../../../kernel";
import { endScenePowers } from "../chronicle/expiry";
import type { Person, Scene } from "../schema";
import { combatOf } from "./condition";

/** Ends Celerity (AS-16), scene powers, and all that the character had readied. Wounds, poisons and holds stay. */
export function endSceneFor(person: Person): void {
  endScenePowers(person);
  const readied = { lock: null, aim: null, suppression: null, dodge: null, openings: [], tending: null };
  Object.assign(person.state, readied, { exposed: false, pace: "slowSearch", shelter: "none" });
}

/** A rest or a long wait ends the scene for all who are not fighting. The card says so if it made a difference. */
export function outlastScene(fight: Scene): void {
  const idle = outsideOtherCombats(fight).filter((person) => !combatOf(fight, person));
  const before = idle.map(({ state }) => copy(state));
  for (const person of idle) endSceneFor(person);
  if (idle.some(({ state }, at) => !same(state, before[at]))) tell(fight, say("SUNDOWN.told.sceneEnds"));
}
