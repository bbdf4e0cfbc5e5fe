import {
  flag,
  gearOf,
  has,
  line,
  say,
  tally,
  verbatim,
  withinDiceLimit,
  type Command,
  type Line,
  type Note,
  type OptionForm,
  type Tally,
  type Values,
} from "../../kernel";
import { checkRouse, surgeDice } from "./blood";
import type { Handful } from "./dice";
import { MENTAL, PHYSICAL, type Attribute, type Fighter, type Skill, type Use, type Action } from "./game";
import { hungerOf, impaired, isVampire } from "./tracks";

/** What a pool is made of. */
export interface Recipe {
  attribute: Attribute;
  skill: Skill | null;
  rule: string;
  /** Which powers add to it. */
  use?: Use;
  lines?: (Line | false)[];
}

export interface Pool extends Handful {
  tally: Tally;
  /** It costs a Rouse check. */
  surge?: boolean;
}

/** What the roller may add to any roll of an Attribute. */
export const ROLL_OPTIONS = { specialty: flag(), surge: flag(), injuredLimb: flag() };
export type RollOptions = Values<typeof ROLL_OPTIONS>;

function maimed(fighter: Fighter): boolean {
  return has(fighter, "brokenLimb") || has(fighter, "lostLimb");
}

export function rollForm({ actor }: Action): OptionForm<RollOptions> {
  return { surge: !actor || isVampire(actor), injuredLimb: !!actor && maimed(actor) };
}

function isPhysical(attribute: Attribute): boolean {
  return PHYSICAL.some((each) => each === attribute);
}

/** V5-85. A power is a number of dice or of damage, while it is switched on. */
export function powerLines(fighter: Fighter, { attribute, use }: Recipe, adds: "dice" | "damage"): Line[] {
  const fitting = [use, "all", isPhysical(attribute) && "physical"];
  return gearOf(fighter, "v5Power")
    .filter(({ data }) => data.active && data[adds] !== 0 && fitting.includes(data.applies))
    .map(({ name, data }, at) => ({
      ...line(`power${at}`, data[adds], "V5-85", verbatim(name)),
      secret: fighter.id,
    }));
}

/** V5-79, V5-83, V5-84. The Attribute decides whether a pool is Physical, Social or Mental. */
function injuryLines(fighter: Fighter, attribute: Attribute): (Line | false)[] {
  const physical = isPhysical(attribute);
  const mental = MENTAL.some((each) => each === attribute);
  const hampered = physical ? impaired(fighter, "health") && !has(fighter, "frenzy") : impaired(fighter, "willpower");
  return [
    hampered && line("impaired", -2, "V5-79"),
    has(fighter, "headTrauma") && (physical || mental) && line("headTrauma", physical ? -1 : -2, "V5-83"),
    has(fighter, "massiveWound") && line("massiveWound", -2, "V5-83"),
  ];
}

export function linesOf(fighter: Fighter, recipe: Recipe, options: Partial<RollOptions> = {}): (Line | false)[] {
  const { attribute, skill, rule } = recipe;
  if (options.surge) checkRouse(fighter);
  return [
    line(attribute, fighter.traits[attribute], rule),
    skill !== null && line(skill, fighter.traits[skill], rule),
    !!options.specialty && line("specialty", 1, "V5-54"),
    !!options.surge && line("surge", surgeDice(fighter), "V5-63"),
    ...powerLines(fighter, recipe, "dice"),
    ...(recipe.lines ?? []),
    ...injuryLines(fighter, attribute),
    !!options.injuredLimb && line("injuredLimb", -3, "V5-83"),
  ];
}

/** V5-54, V5-57. Never fewer than one die; Hunger dice take the place of regular ones. */
export function poolFrom(sum: Tally, hunger: number, surge = false): Pool {
  const floored =
    withinDiceLimit(sum.total) >= 1
      ? sum
      : { ...sum, total: 1, lines: [...sum.lines, line("floor", 1 - sum.total, "V5-54")] };
  return { tally: floored, dice: floored.total, hunger: Math.min(hunger, floored.total), surge };
}

export function hungerNotes({ dice, hunger, tally: { secret } }: Pool): Note[] {
  return hunger > 0 ? [{ text: say("V5.note.hunger", { hunger, dice }), rule: "V5-57", secret }] : [];
}

/** The pool of the one who acts. */
export function ownPool({ command, by, options }: Action<RollOptions>, recipe: Recipe): Pool {
  return poolFrom(tally(command, "pool", linesOf(by, recipe, options), { secret: by.id }), hungerOf(by), options.surge);
}

/** The pool of someone who answers. `of` tells it from the other targets' pools. */
export function opposingPool(command: Command | null, fighter: Fighter, recipe: Recipe, surge = false): Pool {
  const of = fighter.id;
  return poolFrom(
    tally(command, "defence", linesOf(fighter, recipe, { surge }), { of, secret: of }),
    hungerOf(fighter),
    surge,
  );
}
