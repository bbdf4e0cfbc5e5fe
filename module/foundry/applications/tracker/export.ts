import { exportFight, neededFor, standingIn } from "../../../core";
import { allCards } from "../../bridge/cards";
import { rulesIn } from "../../bridge/rules";
import { snapshotAt, venueOf } from "../../bridge/snapshot";
import { localize } from "../../bridge/viewer";

/** Saves the combat so far, from the cards that are still in the chat log, as a fight file. */
export async function saveFightFile(combat: Combat): Promise<void> {
  const ruleset = await rulesIn(combat);
  if (!ruleset) return;
  const cards = standingIn(allCards()).filter(({ venue }) => venue.combat === combat.id);
  const fight = snapshotAt(ruleset, venueOf(combat), cards.flatMap(neededFor));
  const text = exportFight(ruleset, fight, cards, combat.scene?.name ?? localize(`${ruleset.prefix}.title`));
  foundry.utils.saveDataToFile(text, "application/json", "fight.json");
}
