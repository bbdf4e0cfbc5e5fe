import { copy, DATA_VERSION, worthKeeping, type Card } from "../../core";
import { settings, world } from "../compat";
import { isNewer, isOlder, migrate } from "../data/migrations";
import { SYSTEM_ID } from "./ids";
import { LEDGER } from "./settings";

// Unlisted cards, such as a move's, are kept in a world setting: out of the chat log, yet there to recover and undo.

export function unlistedCards(): Card[] {
  const { version, cards = [] } = settings().get(SYSTEM_ID, LEDGER) as { version?: number; cards?: Card[] };
  const converted = (card: Card): Card => migrate({ version, card: copy(card) }, "action", {}).card as Card;
  const kept = isNewer({ version }) ? [] : cards.filter(({ id }) => !world().messages.has(id));
  return isOlder({ version }) ? kept.map(converted) : kept;
}

export async function keepUnlisted(card: Card, all: Card[]): Promise<void> {
  const running = world()
    .combats.filter(({ started }) => started)
    .map(({ id }) => id);
  const cards = worthKeeping([...unlistedCards().filter(({ id }) => id !== card.id), card], all, running);
  await settings().set(SYSTEM_ID, LEDGER, copy({ version: DATA_VERSION, cards }));
}
