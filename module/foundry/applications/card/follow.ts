import { copy, involvedIn } from "../../../core";
import { inBackground } from "../../background";
import { cardIn } from "../../bridge/cards";
import { hooks, world } from "../../compat";

/** Older offers than this are out of sight, and are refused with a reason if clicked. */
const IN_SIGHT = 12;

interface Log {
  updateMessage(message: ChatMessage): Promise<unknown>;
}

function onCardSaved(message: ChatMessage): void {
  const card = cardIn(message);
  if (!card || card.writing || card.status === "waiting") return;
  const { id, ruleset, command, status } = card;
  hooks().callAll("afterSundown.action", copy({ id, ruleset, command, status, characters: involvedIn(card) }));
  for (const earlier of world().messages.contents.slice(-IN_SIGHT)) {
    // Foundry would draw a message that this user may not see.
    if (earlier !== message && earlier.visible && cardIn(earlier)?.offers.length)
      inBackground((ui.chat as unknown as Log).updateMessage(earlier));
  }
}

/** Tells modules of each finished action, and takes lapsed offers off the cards before it. */
export function followCards(): void {
  hooks().on("createChatMessage", onCardSaved);
  hooks().on("updateChatMessage", (message: ChatMessage, changes: { system?: unknown }) => {
    if (changes.system) onCardSaved(message);
  });
}
