import { has, say, tell, who } from "../../../kernel";
import { powerReserve } from "../rules/scores";
import type { Person, Scene } from "../schema";
import { creatureOf } from "./known";
import { powerName } from "./labels";
import { stop } from "./running";
import type { Running } from "./schema";

export function endPowers(fight: Scene, bearer: Person, ends: (running: Running) => boolean): void {
  for (const [name, user] of new Map(stop(bearer, ends).map((running) => [running.name, running.user]))) {
    const text = say("SUNDOWN.power.ends", { power: powerName(user, name), who: who(bearer) });
    tell(fight, text, { tone: "quiet", secret: bearer.id });
  }
}

/** AS-16, AS-C48. Ends what lasts a scene. */
export function endScenePowers(person: Person): void {
  stop(person, ({ lasts }) => lasts === "scene");
  Object.assign(person.state, { celerity: false, suppressed: [], frenzy: null });
  if (!has(person, "dead") && creatureOf(person)?.powerSchedule === "continuous") {
    person.state.powerSpent = Math.floor(powerReserve(person) / 2);
  }
}
