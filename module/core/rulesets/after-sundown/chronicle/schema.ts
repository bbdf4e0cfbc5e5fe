import { amount, choice, count, each, flag, group, list, maybe, text, type Value, type Values } from "../../../kernel";
import { MATERIAL } from "../equipment";
import { HOUR } from "../rules/time";
import {
  ATTRIBUTES,
  DISCIPLINES,
  DURATIONS,
  PASSIONS,
  SCALES,
  SKILLS,
  SOURCES,
  STATS,
  SUBJECTS,
  VERBS,
  type Verb,
} from "./vocabulary";

const attribute = choice("attribute", ATTRIBUTES, "willpower");
const skill = maybe(choice("skill", SKILLS, "athletics"));
const subject = choice("subject", SUBJECTS, "nothing");
const signed = count(0, { min: -99 });
const rating = count(1, { min: 1, max: 6 });
export const PASSION = choice("passion", PASSIONS, "rage");
export const SOURCE = choice("source", SOURCES, "astral");

const POOL = group({ attribute, skill });
export type Pool = Value<typeof POOL>;

const EFFECT = group({
  does: choice("verb", Object.keys(VERBS) as Verb[], "add"),
  what: subject,
  amount: signed,
  plus: choice("scale", SCALES, "nothing"),
  /** The power's own, until it is set. */
  ownDuration: maybe(choice("lasts", DURATIONS, "scene")),
});
export type Effect = Value<typeof EFFECT>;

const POWER = group({
  disciplines: list(choice("discipline", DISCIPLINES, "authority")),
  level: choice("level", ["basic", "advanced", "elder", "devotion"], "basic"),
  activation: choice("activation", ["passive", "free", "reaction", "simple", "complex", "extended"], "complex"),
  castingMinutes: count(0, { max: 99_999 }),
  cost: count(),
  /** `points`: the user chooses how many times to pay. `limited`: the same, but 3 + Potency a scene at most. */
  pricing: choice("pricing", ["fixed", "points", "limited", "plusPotency", "freeInFrenzy"], "fixed"),
  edgeCost: count(),
  pools: list(POOL),
  addsPotency: flag(),
  resistedBy: list(POOL),
  difficulty: count(),
  /** A trait of the target's that is the threshold instead. */
  difficultyFrom: maybe(attribute),
  affects: choice("affects", ["self", "one", "many", "shot", "touch", "cone", "circle"], "self"),
  /** How far it reaches, or its area's size; 0 is no limit. */
  metresPerPotency: count(0, { max: 99_999 }),
  /** Soaks its damage in place of Strength, and then armour is no help. */
  soakedBy: maybe(attribute),
  lasts: choice("lasts", DURATIONS, "instant"),
  lengthens: flag(),
  protean: flag(),
  counterable: flag(),
  whileDown: flag(),
  effects: list(EFFECT),
  /** Some of the outcome is the GM's to tell. */
  narrated: flag(true),
});
export type PowerData = Value<typeof POWER>;

const FAMILIES = [
  "vampire",
  "lycanthrope",
  "witch",
  "animate",
  "leviathan",
  "transhuman",
  "zombie",
  "ghost",
  "fey",
  "demon",
  "evilPlant",
  "giantAnimal",
] as const;

const CREATURE = group({
  family: choice("family", FAMILIES, "vampire"),
  playable: flag(),
  spawn: flag(),
  powerSource: maybe(SOURCE),
  powerSchedule: maybe(choice("schedule", ["feeding", "lunar", "ritual", "continuous"], "feeding")),
  aggravatedBy: MATERIAL,
  weakenedBy: maybe(choice("weakness", ["sunlight", "alcohol", "water"], "sunlight")),
  startingPotency: maybe(count()),
  naturalWeaponDamage: maybe(count()),
  coreDisciplines: list(choice("discipline", DISCIPLINES, "authority")),
  startingPowers: list(text()),
  /** Powers that run for good, at no cost. */
  alwaysOn: list(text()),
  /** With more than one, the player picks. */
  distinctiveFlaws: list(text()),
  masterPassions: list(PASSION),
  /** Where the type's attributes differ from a human's. */
  attributeRanges: list(group({ attribute, least: count(1), most: count(6) })),
});
export type CreatureData = Value<typeof CREATURE>;

const TRAIT = group({
  traitKind: choice("traitKind", ["advantage", "disadvantage"], "advantage"),
  category: choice("traitCategory", ["physical", "mental", "social"], "physical"),
});
export type TraitData = Value<typeof TRAIT>;

export const CHRONICLE_ITEMS = {
  power: { data: POWER, icon: "aura" },
  creature: { data: CREATURE, icon: "mystery-man", single: true },
  trait: { data: TRAIT, icon: "book" },
};

export interface ChronicleItems {
  power: PowerData;
  creature: CreatureData;
  trait: TraitData;
}

const RESOURCES = ["assets", "contacts", "destiny", "finances", "languages", "science", "secrets"] as const;
const OBLIGATIONS = ["addiction", "debts", "duty", "enemies", "stalkers"] as const;

export const CHRONICLE_TRAITS = {
  backgrounds: list(
    group({ name: text(), kind: choice("background", ["academic", "social", "occult"], "social"), rating }),
  ),
  resources: list(group({ name: text(), kind: choice("resource", RESOURCES, "finances"), rating })),
  obligations: list(group({ name: text(), kind: choice("obligation", OBLIGATIONS, "duty"), rating })),
  /** The creature type's, until it is set. */
  masterPassion: maybe(PASSION),
  ...each(["drivingPassion", "taboos", "ideology", "syndicate", "cult"], text()),
};

/** A power at work on this character, with its figures as they were when it was used. */
const RUNNING = group({
  name: text(),
  user: text(),
  lasts: choice("lasts", DURATIONS, "scene"),
  /** World time. */
  until: maybe(amount()),
  hits: count(0, { max: 999 }),
  paid: count(0, { max: 999 }),
  /** What counters it; null if nothing can. */
  source: maybe(SOURCE),
  protean: flag(),
  changes: list(group({ what: subject, amount: count(0, { min: -999, max: 999 }) })),
});
export type Running = Value<typeof RUNNING>;

/** What a tarot card has added. A `pick` from the compendium is owed until there are `amount` items of type `name`. */
const GAIN = group({
  card: text(),
  gain: choice("gain", ["rating", "specialization", "background", "language", "pick"], "rating"),
  stat: maybe(choice("subject", STATS, "strength")),
  name: text(),
  amount: count(1, { max: 999 }),
});
export type Gain = Value<typeof GAIN>;

export const CHRONICLE_STATE = {
  running: list(RUNNING),
  /** Powers that have been countered for the scene. */
  suppressed: list(text()),
  /** `fresh` until the first power is used in it. */
  frenzy: maybe(group({ passion: PASSION, threshold: count(), fresh: flag() })),
  weakened: flag(),
  /** The seconds of First Aid given so far in a combat, and the world time of the last round of it. */
  tending: maybe(group({ patient: text(), seconds: amount(), at: amount() })),
  /** The world time of the last feeding in a combat. */
  fedAt: maybe(amount()),
  monthsAmongMortals: count(),
  surgeUsed: flag(),
  /** The number of the last test that the GM asked for, and those still to be rolled, each with its terms. */
  lastRequest: count(0, { max: 1e9 }),
  requests: list(group({ number: count(0, { max: 1e9 }), terms: text() })),
  karma: count(0, { max: 999 }),
  /** Tokens that are this player's to award to another. */
  karmaToGive: count(),
  /** Cards that are paid for and wait for a choice. */
  cardsWon: list(text()),
  gains: list(GAIN),
};

export const LEADS = ["caught", "narrow", "wide", "escaped"] as const;
export const FASTER = choice("faster", ["neither", "quarry", "pursuer"], "neither");

const CHASE = group({
  quarry: text(),
  pursuer: text(),
  lead: choice("lead", LEADS, "narrow"),
  driving: flag(),
  faster: FASTER,
  /** The quarry has tried no stunt this round, so the pursuer may. */
  passed: flag(),
});
export type Chase = Value<typeof CHASE>;

export const CHRONICLE_SHARED = {
  chases: list(CHASE),
  /** A world time at which the sun rose, and one at which the moon did. Each comes again a day later. */
  sunrise: amount(6 * HOUR),
  moonrise: amount(18 * HOUR),
  /** The tarot cards on the table. */
  deal: list(group({ card: text(), bidder: text(), bid: count(0, { max: 999 }) })),
};
export type ChronicleShared = Values<typeof CHRONICLE_SHARED>;
