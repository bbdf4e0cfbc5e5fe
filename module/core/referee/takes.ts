import { fits, refuse, requestKey, type Fight, type Id, type Place, type Ruleset } from "../kernel";
import { neededFor, type Card } from "./card";
import { changedSince, inTheWay, offersStand, without } from "./history";
import type { InputOf } from "./input";
import { diceIn, type Take } from "./play";
import type { Reader } from "./ports";

// What each input asks to have played, and on which fight. Senders use it too, to roll their own dice.

export interface Situation {
  ruleset: Ruleset;
  /** The world as it is. */
  live: Fight;
  /** The world that the action starts from. */
  opening: Fight;
}

export async function rulesetNamed(reader: Reader, id: string): Promise<Ruleset> {
  return (await reader.ruleset(id)) ?? refuse("FIGHT.refusal.noRuleset", { ruleset: id });
}

/** The world as it is now, with everyone whom these cards involve. */
export async function worldOf(reader: Reader, card: Card, others: Card[] = []): Promise<Fight> {
  return reader.snapshot(await rulesetNamed(reader, card.ruleset), card.venue, [card, ...others].flatMap(neededFor));
}

export function placesIn(fight: Fight, only?: Id[]): Record<Id, Place> {
  const placed = [...fight.cast.values()].filter(({ id }) => only?.includes(id) ?? true);
  return Object.fromEntries(placed.flatMap(({ id, place }) => (place ? [[id, place]] : [])));
}

/** Live characters, without what the card has already done, at the distances frozen when it was declared. */
export async function situationOf(reader: Reader, card: Card, command = card.command): Promise<Situation> {
  const ruleset = await rulesetNamed(reader, card.ruleset);
  const live = reader.snapshot(ruleset, card.venue, [...neededFor(card), ...neededFor({ command })]);
  const opening = without(card, live);
  for (const character of opening.cast.values()) character.place = card.places[character.id] ?? character.place;
  return { ruleset, live, opening };
}

export function checkRevisable(reader: Reader, card: Card, live: Fight): void {
  const builtOn = inTheWay(card, card.patches, reader.cards()).length || changedSince(live, card.patches).length;
  if (builtOn) refuse("FIGHT.refusal.builtOn");
}

export function turnOf(ruleset: Ruleset, fight: Fight): string {
  return fight.combat ? `${fight.combat.round}:${ruleset.acting(fight).join()}` : "";
}

/** A turn that is ended again after an undo keeps its dice, so that going back never rerolls initiative. */
export function firstTake(reader: Reader, { command, venue }: Pick<Card, "command" | "venue">, turn: string): Take {
  const earlier = reader.cards().filter((card) => {
    const sameTurn = card.status === "undone" && card.turned === turn && card.venue.combat === venue.combat;
    return sameTurn && card.command.do === command.do && diceIn(card.journal).length > 0;
  });
  const undone = earlier.at(-1);
  return { command, journal: [], spare: diceIn(undone?.journal ?? []) };
}

export function questionFor(card: Card, offer: number | undefined): NonNullable<Card["question"]> {
  const question = offer === undefined ? card.question : card.offers.find(({ at }) => at === offer)?.question;
  return question ?? refuse("FIGHT.refusal.notAsked");
}

export function answeredTake(reader: Reader, card: Card, { answer, offer }: InputOf<"answer">): Take {
  const question = questionFor(card, offer);
  if (!fits(question.form, answer)) refuse("FIGHT.refusal.badAnswer");
  if (offer !== undefined && !offersStand(card, reader.cards())) refuse("FIGHT.refusal.tooLate");
  const at = offer ?? card.journal.length;
  const journal = [...card.journal.slice(0, at), { key: requestKey(question), answer }];
  // Other people's answers were given to a result that no longer stands.
  const spare = [...diceIn(card.journal.slice(at + 1)), ...(card.spare ?? [])];
  return { command: card.command, journal, spare };
}
