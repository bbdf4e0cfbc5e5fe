import { refuse } from "../../../kernel";
import type { Deed, Person } from "../schema";

/** Those who are targeted, or else every player's character. */
export function party({ fight, targets }: Deed): Person[] {
  const players = targets.length > 0 ? targets : [...fight.cast.values()].filter(({ player }) => player);
  return players.length > 0 ? players : refuse("SUNDOWN.chronicle.noParty");
}
