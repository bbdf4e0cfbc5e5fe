import {
  applied,
  fits,
  refuse,
  requestKey,
  reversed,
  workingCopy,
  type Command,
  type Fight,
  type Id,
  type Patch,
  type Place,
  type Question,
  type Ruleset,
} from "../kernel";
import { landedAt, neededFor, offersOf, patchesOf, questionOf, type Card, type CardBase, type DoneCard } from "./card";
import { changedSince, laterThan, offersStand, patchesBeside, since, without } from "./history";
import type { InputOf } from "./input";
import { diceIn } from "./journal";
import { KeptDice } from "./kept-dice";
import type { Take } from "./play";
import type { Reader } from "./ports";

// What each input asks to have played, and on which fight. Senders use it too, to roll their own dice.

/** A later card, with the world that it found and what it did to it. */
export interface Sequel {
  card: DoneCard;
  found: Fight;
  patches: Patch[];
}

export interface Situation {
  ruleset: Ruleset;
  /** The world as it is. */
  live: Fight;
  /** The world without the card and without its sequels. */
  before: Fight;
  /** The same at the distances frozen when it was declared. The action starts from this. */
  opening: Fight;
  /** The card's place among the others, if it keeps one. Without it the card lands last, and has no sequels. */
  landed?: number;
  sequels: Sequel[];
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

export function atPlaces(fight: Fight, places: Record<Id, Place>): Fight {
  const result = workingCopy(fight);
  for (const character of result.cast.values()) character.place = places[character.id] ?? character.place;
  return result;
}

export function newSituation(ruleset: Ruleset, live: Fight): Situation {
  return { ruleset, live, before: live, opening: live, sequels: [] };
}

async function situationAt(reader: Reader, card: Card, command: Command, landed?: number): Promise<Situation> {
  const ruleset = await rulesetNamed(reader, card.ruleset);
  const others = landed === undefined ? [] : since(card, reader.cards());
  const live = reader.snapshot(ruleset, card.venue, [card, { command }, ...others].flatMap(neededFor));
  const sequels: Sequel[] = [];
  let fight = live;
  for (const later of laterThan(card, others, live).reverse()) {
    const patches = patchesBeside(card, later);
    fight = applied(fight, reversed(patches));
    sequels.unshift({ card: later, found: fight, patches });
  }
  const before = without(card, fight);
  return { ruleset, live, before, opening: atPlaces(before, card.places), landed, sequels };
}

/** For a correction: the world as the card found it, with whatever has been changed by hand since. */
export function situationOf(reader: Reader, card: Card, command = card.command): Promise<Situation> {
  return situationAt(reader, card, command, landedAt(card));
}

/** A late offer is taken in the world as it is now. */
export async function situationToAnswer(reader: Reader, card: Card): Promise<Situation> {
  if (card.status !== "done") return situationOf(reader, card);
  const situation = await situationAt(reader, card, card.command);
  if (changedSince(situation.live, patchesOf(card)).length) refuse("FIGHT.refusal.tooLate");
  return situation;
}

export function firstTake(reader: Reader, card: Pick<CardBase, "id" | "venue" | "command">): Take {
  return { command: card.command, journal: [], spare: [], kept: new KeptDice(reader, card) };
}

/** The card's action once more, with all its dice and answers to reuse. */
export function retake(reader: Reader, card: Card): Take {
  const { command, journal, spare = [], spared } = card;
  const kept = new KeptDice(reader, card, landedAt(card));
  return { command, journal: [], spare: [...journal, ...spare], kept, spared };
}

export function questionFor(card: Card, offer: number | undefined): Question {
  const question = offer === undefined ? questionOf(card) : offersOf(card).find(({ at }) => at === offer)?.question;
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
  return { ...retake(reader, card), journal, spare };
}
