import * as v from "valibot";
import { CARD, DATA_VERSION, findRuleset, involvedIn, mayGive, staysWith, type Card, type Id } from "../../core";
import { replacing, world } from "../compat";
import { stored } from "../data/models";
import { storedRoll } from "./dice";
import { actorOf, tokenOf } from "./ids";
import { publicName } from "./snapshot";
import { isHidden, localize, senderOf } from "./viewer";

export const ACTION = "action";

/** A player can edit their own messages, so a card of theirs counts only while it stays within their characters. */
function trusted(author: User, given: unknown): boolean {
  if (author.isGM) return true;
  const { success, output: card } = v.safeParse(CARD, given);
  if (!success) return false;
  const sender = senderOf(author);
  const ruleset = findRuleset(card.ruleset);
  const ownDice = card.journal.every(({ key }) => sender.owns(key.slice(0, key.indexOf("."))));
  return ruleset !== undefined && ownDice && mayGive(sender, ruleset, card.command) && staysWith(sender, card);
}

export function cardIn(message: ChatMessage | undefined): Card | undefined {
  if (message === undefined || (message.type as string) !== ACTION) return undefined;
  const { card, version } = stored(message);
  // Deleting a user leaves their messages without an author. Those can be read but no longer edited by a player.
  const counts = version === DATA_VERSION && (message.author ? trusted(message.author, card) : v.is(CARD, card));
  return counts && (card as Card).id === message.id ? (card as Card) : undefined;
}

export function allCards(): Card[] {
  return world().messages.contents.flatMap((message) => cardIn(message) ?? []);
}

function audience({ mode, user }: Card): { whisper: string[]; blind: boolean } {
  const gms = world()
    .users.filter(({ isGM }) => isGM)
    .map(({ id }) => id);
  const whisper = { gm: [...new Set([...gms, user])], blind: gms, self: [user] }[mode] ?? [];
  return { whisper, blind: mode === "blind" };
}

function namesOn(card: Card): Record<Id, string> {
  const named = involvedIn(card).flatMap((id) => {
    const actor = actorOf(id);
    return actor && !isHidden(id) ? [[id, publicName(actor, tokenOf(id))] as const] : [];
  });
  return Object.fromEntries(named);
}

/** Each die once, in the order thrown. The size of an NPC's pool is a secret, so its dice are left off. */
function rollsOn(card: Card, message: ChatMessage | undefined): string[] {
  const open = card.journal.flatMap((entry) => {
    const shown =
      "faces" in entry && !entry.quiet && actorOf(entry.key.slice(0, entry.key.indexOf(".")))?.hasPlayerOwner;
    return shown ? [entry] : [];
  });
  const before = (cardIn(message)?.journal ?? []).map((entry) => JSON.stringify(entry));
  const fresh = open.filter((entry) => {
    const index = before.indexOf(JSON.stringify(entry));
    return index < 0 || before.splice(index, 1).length === 0;
  });
  return [...((message?._source.rolls ?? []) as string[]), ...fresh.map(storedRoll)];
}

export async function saveCard(card: Card): Promise<void> {
  const message = world().messages.get(card.id);
  const [names, rolls] = [namesOn(card), rollsOn(card, message)];
  if (message) {
    await message.update({ "system.card": replacing(card), "system.names": names, rolls } as never);
    return;
  }
  const prefix = findRuleset(card.ruleset)?.prefix ?? "";
  const { by } = card.command;
  const data = {
    _id: card.id,
    type: ACTION,
    system: { card, names },
    speaker: { alias: by === undefined ? localize(`${prefix}.title`) : (names[by] ?? localize("FIGHT.someone")) },
    content: `<p>${localize(`${prefix}.do.${card.command.do}`)}</p>`,
    rolls,
    ...audience(card),
  };
  if (!(await ChatMessage.implementation.create(data as never, { keepId: true })))
    throw new Error("The card was not created.");
}
