import type { Script } from "../../../kernel";
import { expirePowers } from "../chronicle/expiry";
import type { Scene } from "../schema";
import { catchUp } from "./clock";

/** Moves the world clock, for everyone. */
export function* elapse(fight: Scene, seconds: number): Script {
  const start = fight.clock;
  for (const person of fight.cast.values()) {
    fight.clock = start;
    yield* catchUp(fight, person, start + seconds);
  }
  fight.clock = start + seconds;
  expirePowers(fight);
}
