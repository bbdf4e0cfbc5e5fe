import { exportFight, involvedIn } from "../../../core";
import { allCards } from "../../bridge/cards";
import { rulesetIn, snapshotAt, venueOf } from "../../bridge/snapshot";
import { localize } from "../../bridge/viewer";

/** Saves the combat so far, from the cards that are still in the chat log, as a fight file. */
export function saveFightFile(combat: Combat): void {
  const ruleset = rulesetIn(combat);
  if (!ruleset) return;
  const cards = allCards().filter(({ status, venue }) => status === "done" && venue.combat === combat.id);
  cards.sort((a, b) => (a.landed ?? 0) - (b.landed ?? 0));
  const fight = snapshotAt(ruleset, venueOf(combat), cards.flatMap(involvedIn));
  const text = exportFight(ruleset, fight, cards, combat.scene?.name ?? localize(`${ruleset.prefix}.title`));
  foundry.utils.saveDataToFile(text, "application/json", "fight.json");
}
