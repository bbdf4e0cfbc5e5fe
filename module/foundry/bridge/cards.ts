import * as v from "valibot";
import { CARD, copy, findOutline, involvedIn, keptBy, rollerOf, type Card, type Id } from "../../core";
import { replacing, world } from "../compat";
import { isNewer } from "../data/migrations";
import { stored } from "../data/models";
import { audienceOf } from "./audience";
import { gathered, storedRoll } from "./dice";
import { actorOf, tokenOf } from "./ids";
import { keepUnlisted, unlistedCards } from "./ledger";
import { publicName } from "./snapshot";
import { isHidden, localize, senderOf } from "./viewer";

export const ACTION = "action";

/** A player can edit their own messages, so a card of theirs counts only while it stays within their characters. */
function vouched(card: unknown, author: User | null): Card | undefined {
  if (author) return author.isGM ? (card as Card) : keptBy(senderOf(author), card);
  // Nothing says any longer whether a deleted user was a GM.
  const parsed = v.safeParse(CARD, card);
  return parsed.success ? { ...parsed.output, writing: undefined } : undefined;
}

export function cardIn(message: ChatMessage | undefined): Card | undefined {
  if (message === undefined || (message.type as string) !== ACTION || isNewer(stored(message))) return undefined;
  const card = vouched(stored(message).card, message.author);
  return card?.id === message.id ? card : undefined;
}

export function allCards(): Card[] {
  const listed = world().messages.contents.map(cardIn);
  return [...listed.filter((card) => card !== undefined), ...unlistedCards()];
}

export function findCard(id: string): Card | undefined {
  return cardIn(world().messages.get(id)) ?? unlistedCards().find((card) => card.id === id);
}

function namesOn(card: Card): Record<Id, string> {
  const named = involvedIn(card).flatMap((id) => {
    const actor = actorOf(id);
    return actor && !isHidden(id) ? [[id, publicName(actor, tokenOf(id))] as const] : [];
  });
  return Object.fromEntries(named);
}

/** Each die once. The size of an NPC's pool is a secret, so its dice are left off. */
function rollsOn(card: Card, message: ChatMessage | undefined): string[] {
  const open = card.journal.flatMap((entry) => {
    const shown = "faces" in entry && !entry.quiet && actorOf(rollerOf(entry))?.hasPlayerOwner;
    return shown ? [entry] : [];
  });
  const before = (cardIn(message)?.journal ?? []).map((entry) => JSON.stringify(entry));
  const fresh = open.filter((entry) => {
    const index = before.indexOf(JSON.stringify(entry));
    return index < 0 || before.splice(index, 1).length === 0;
  });
  return [...((message?._source.rolls ?? []) as string[]), ...gathered(fresh).map(storedRoll)];
}

export async function saveCard(card: Card): Promise<void> {
  const message = world().messages.get(card.id);
  // The sender picks the id, and another message under it would leave the action without a card.
  if (message && !cardIn(message)) throw new Error("Another message has this card's id.");
  // A player who referees alone cannot write a setting, so their card goes in the chat, where it can be undone.
  if (card.unlisted && world().user.isGM) return keepUnlisted(card);
  const [names, rolls] = [namesOn(card), rollsOn(card, message)];
  if (message) {
    // Once the GM has ruled on a player's own card, the player can no longer edit it.
    const adopted = message.author?.isGM === false && world().user.isGM && !card.unvouched;
    const changes = { "system.card": replacing(copy(card)), "system.names": names, rolls };
    await message.update({ ...changes, ...(adopted && { author: world().user.id }) });
    return;
  }
  const prefix = findOutline(card.ruleset)?.prefix ?? "";
  const { by } = card.command;
  const data = {
    _id: card.id,
    type: ACTION,
    system: { card: copy(card), names },
    speaker: { alias: names[by ?? ""] ?? localize(`${prefix}.title`) },
    content: `<p>${localize(`${prefix}.do.${card.command.do}`)}</p>`,
    rolls,
    ...(await audienceOf(card)),
  };
  if (!(await ChatMessage.implementation.create(data as never, { keepId: true })))
    throw new Error("The card was not created.");
}
