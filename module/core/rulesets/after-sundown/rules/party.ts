import { isOffstage, refuse } from "../../../kernel";
import type { Deed, Person, Scene } from "../schema";

export function playersOf(fight: Scene): Person[] {
  return [...fight.cast.values()].filter((person) => person.player && !isOffstage(fight, person));
}

/** Those who are targeted, or else every player's character. */
export function party({ fight, targets }: Deed): Person[] {
  const players = targets.length > 0 ? targets : playersOf(fight);
  return players.length > 0 ? players : refuse("SUNDOWN.chronicle.noParty");
}
