import { mentioned, type Character, type Fight, type Ruleset } from "../../core";
import { isNewer } from "../data/migrations";
import { stored } from "../data/models";
import { actorOf } from "./ids";
import { statusWrites } from "./status-effects";

/** A marker that tells of a hidden character would give them away. */
function markersOf(ruleset: Ruleset, fight: Fight, character: Character): string[] {
  const shown = ruleset.inForce(fight, character).filter(({ text }) => {
    return !mentioned(text).some((id) => id !== character.id && fight.cast.get(id)?.hidden);
  });
  return shown.flatMap(({ marker }) => marker ?? []);
}

/** Makes every token's icons agree with its conditions and with what is in force. */
export async function writeStatuses(ruleset: Ruleset, fight: Fight): Promise<void> {
  const managed = Object.keys({ ...ruleset.conditions, ...ruleset.markers });
  const writes = [...fight.cast.values()].flatMap((character) => {
    const actor = actorOf(character.id);
    if (!actor?.isOwner || isNewer(stored(actor))) return [];
    return statusWrites(ruleset, actor, managed, [...character.conditions, ...markersOf(ruleset, fight, character)]);
  });
  for (const write of writes) await write();
}
