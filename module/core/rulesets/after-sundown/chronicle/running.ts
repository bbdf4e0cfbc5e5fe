import type { Person } from "../schema";
import { isConstant } from "./known";
import type { Running } from "./schema";
import type { Subject } from "./vocabulary";

// This file imports no combat rules, so that they may import it.

/** AS-C53. What a character paid Power for does nothing while they are weakened. */
export function isSuspended(character: Person, { paid, user }: Running): boolean {
  return character.state.weakened && paid > 0 && user === character.id;
}

/** The name of the power that makes this true of the character, if one does. */
export function madeSo(character: Person, quality: Subject): string | undefined {
  if (quality === "intangible" && character.state.weakened) return undefined;
  for (const running of character.state.running) {
    if (running.changes.some(({ what }) => what === quality) && !isSuspended(character, running)) return running.name;
  }
  for (const item of character.gear) {
    if (item.type !== "power") continue;
    if (item.data.effects.some(({ what }) => what === quality) && isConstant(character, item)) return item.name;
  }
  return undefined;
}

export function stop({ state }: Person, ends: (running: Running) => boolean): Running[] {
  const ended = state.running.filter(ends);
  if (ended.length > 0) state.running = state.running.filter((running) => !ended.includes(running));
  return ended;
}

/** AS-C49. Death ends every power that the character was keeping up, whatever its span. */
export function chronicleEndScene(character: Person): void {
  const dead = character.conditions.includes("dead");
  stop(character, ({ lasts, user }) => lasts === "scene" || (dead && user === character.id));
  character.state.suppressed = [];
  character.state.frenzy = null;
}
