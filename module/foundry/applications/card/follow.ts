import { copy, involvedIn, type Card } from "../../../core";
import { inBackground } from "../../background";
import { recordOn } from "../../bridge/card-record";
import { cardIn } from "../../bridge/cards";
import { viewerOfCard } from "../../bridge/viewer";
import { hooks, world } from "../../compat";

/** Older offers than this are out of sight, and are refused with a reason if clicked. */
const IN_SIGHT = 12;

interface Log {
  updateMessage(message: ChatMessage): Promise<unknown>;
}

/** A module on a player's client hears of no action that the player does not see, and of nobody hidden. */
function announce(message: ChatMessage, card: Card): void {
  const { id, ruleset, command, status } = card;
  const viewer = viewerOfCard(message);
  const { by } = command;
  // Only a card whose action everyone can see has a speaker.
  const overt = by === undefined ? !recordOn(message).unnoticed : viewer.knows(by) && message.speaker.actor !== null;
  if (!(overt || world().user.isGM || (by !== undefined && viewer.maySee(by)))) return;
  const characters = involvedIn(card).filter((each) => viewer.knows(each));
  const targets = command.targets?.filter((each) => viewer.knows(each));
  hooks().callAll("afterSundown.action", copy({ id, ruleset, command: { ...command, targets }, status, characters }));
}

function onCardSaved(message: ChatMessage): void {
  const card = cardIn(message);
  if (!card || card.writing || card.status === "waiting") return;
  announce(message, card);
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
