// The words from which powers are made, in the compendium and on the item sheet alike.

export const ATTRIBUTES = ["strength", "agility", "intuition", "logic", "willpower", "charisma"] as const;

export const SKILL_GROUPS = {
  physical: ["athletics", "combat", "drive", "larceny", "perception", "stealth", "survival"],
  social: ["animalKen", "bureaucracy", "empathy", "expression", "intimidation", "persuasion", "tactics"],
  technical: ["artisan", "electronics", "medicine", "operations", "research", "rigging", "sabotage"],
} as const;
export const SKILLS = [...SKILL_GROUPS.physical, ...SKILL_GROUPS.social, ...SKILL_GROUPS.technical] as const;

/** Every number that a power can change. `actions` is the dice of every skill test. */
export const STATS = [
  ...ATTRIBUTES,
  ...SKILLS,
  "edge",
  "actions",
  "soak",
  "physicalResistance",
  "deathThreshold",
  "healing",
  "meleeDamage",
  "defence",
] as const;
export type Stat = (typeof STATS)[number];

/** What a power can make true of someone while it lasts. */
export const QUALITIES = [
  "stunned",
  "fleeing",
  "held",
  "controlled",
  "riveted",
  "cursed",
  "numb",
  "veiled",
  "flying",
  "intangible",
  "invulnerable",
  "toughSkin",
  "fireproof",
  "shockproof",
  "poisonproof",
  "claws",
  "darkTouch",
  "mighty",
] as const;

/** AS-56. The conditions that a power or a poison can put on a token. */
export const AILMENTS = [
  "agony",
  "amnesia",
  "anesthetic",
  "delusion",
  "fatigue",
  "overstimulation",
  "paralysis",
  "stimulation",
  "sleep",
] as const;

export const HARMS = ["normal", "lethal", "aggravated", "fire", "cold", "shock", "illusory"] as const;
export type HarmKind = (typeof HARMS)[number];

export const PASSIONS = ["despair", "fear", "greed", "hunger", "loneliness", "rage"] as const;
export type Passion = (typeof PASSIONS)[number];

/** Each verb of an effect, with what it can be applied to. */
export const VERBS = {
  add: STATS,
  subtract: STATS,
  set: ATTRIBUTES,
  impose: [...QUALITIES, ...AILMENTS],
  damage: HARMS,
  wound: HARMS,
  frenzy: PASSIONS,
  heal: [],
  drain: [],
  steal: [],
  give: [],
  cleanse: [],
  slay: [],
  revive: [],
} as const;
/** These hold for a time. The other verbs are over at once. */
export const LASTING_VERBS = ["add", "subtract", "set", "impose"] as const;
export type Verb = keyof typeof VERBS;

export const SUBJECTS = ["nothing", ...STATS, ...QUALITIES, ...AILMENTS, ...HARMS, ...PASSIONS] as const;
export type Subject = (typeof SUBJECTS)[number];

/** What is added to an effect's amount. `points` is the Power spent; the rest are the user's. */
export const SCALES = ["nothing", "hits", "netHits", "points", "potency", ...ATTRIBUTES] as const;

export const SOURCES = ["astral", "infernal", "orphic"] as const;
export type Source = (typeof SOURCES)[number];

/** The disciplines of each source. Only the Universal ones are not sorcery. */
export const SCHOOLS = {
  universal: ["authority", "celerity", "clout", "discernment", "fortitude", "magnetism", "veil"],
  astral: ["callOfTheWild", "chasingTheStorm", "coilOfThorns", "trailOfTears", "veilOfMorpheus"],
  infernal: ["descentOfEntropy", "namesOfTheBlasphemies", "progressOfGlass", "songOfSwarms", "walkOfFlame"],
  orphic: ["lureOfDestruction", "necromancy", "playOfShadows", "pathOfBlood", "symphonyOfSilence"],
} as const;
export const DISCIPLINES = [...SCHOOLS.universal, ...SCHOOLS.astral, ...SCHOOLS.infernal, ...SCHOOLS.orphic] as const;
export type Discipline = (typeof DISCIPLINES)[number];

/** `night` ends at the next sunrise or sunset; `kept` lasts until someone ends it. */
export const DURATIONS = [
  "instant",
  "round",
  "roundPerNetHit",
  "roundPerPotency",
  "fiveMinutes",
  "tenMinutes",
  "hour",
  "scene",
  "night",
  "kept",
] as const;

export function among<const T extends string>(values: readonly T[], value: string): value is T {
  return (values as readonly string[]).includes(value);
}
