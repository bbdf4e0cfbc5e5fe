import {
  choice,
  count,
  line,
  maybe,
  refuse,
  sameName,
  say,
  text,
  verbatim,
  who,
  type Line,
  type Text,
  type Values,
} from "../../../kernel";
import { skillPool } from "../rules/pools";
import { attribute } from "../rules/scores";
import type { Deed, Person, Scene } from "../schema";
import { disciplineLine } from "./bonuses";
import { backgroundsOf } from "./gains";
import { poolName, statName } from "./labels";
import { PRESETS, type Preset, type PresetName } from "./presets";
import type { Pool } from "./schema";
import { TIME_STEPS } from "./time-chart";
import { ATTRIBUTES, SKILLS } from "./vocabulary";

const SKILL = maybe(choice("skill", SKILLS, "perception"));

/** What a test is: the GM who asks for one and the player who rolls it fill in the same form. */
export const CHECK_OPTIONS = {
  manner: choice("manner", ["plain", "opposed", "resisted", "teamwork", "extended", "bought"], "plain"),
  preset: choice("preset", ["none", ...(Object.keys(PRESETS) as PresetName[])], "none"),
  attribute: choice("attribute", ATTRIBUTES, "intuition"),
  skill: SKILL,
  background: text(),
  threshold: maybe(count(2)),
  theirAttribute: choice("attribute", ATTRIBUTES, "willpower"),
  theirSkill: SKILL,
  baseTime: choice("timeStep", TIME_STEPS, "hour"),
  /** Whom the GM sets the test against. Unlike a target, it can be someone whom the roller cannot see. */
  rival: text(),
};
export type CheckOptions = Values<typeof CHECK_OPTIONS>;

/** The disciplines whose bonus depends on what the test is for. */
export const KNACKS = ["coilOfThorns", "trailOfTears", "descentOfEntropy"] as const;

export function presetOf({ preset }: CheckOptions): Preset | undefined {
  return preset === "none" ? undefined : PRESETS[preset];
}

export function isContest({ manner }: CheckOptions): boolean {
  return manner === "opposed" || manner === "resisted";
}

/** Whether somebody else's traits have a part in the test. */
export function hasRival(options: CheckOptions): boolean {
  const preset = presetOf(options);
  return isContest(options) || (options.manner !== "teamwork" && (preset?.against ?? preset?.cows) !== undefined);
}

export function asksBackground(options: CheckOptions): boolean {
  const preset = presetOf(options);
  return (preset ?? options).skill == null || preset?.eased === true;
}

function backgroundIn(person: Person, { background }: CheckOptions): { name: string; rating: number } | undefined {
  return backgroundsOf(person).find(({ name }) => sameName(name, background));
}

export function checkForm(options: CheckOptions): { [K in keyof CheckOptions]?: boolean } {
  const free = options.preset === "none";
  return {
    attribute: free,
    skill: free,
    background: asksBackground(options),
    threshold: !isContest(options),
    theirAttribute: isContest(options),
    theirSkill: options.manner === "opposed",
    baseTime: options.manner === "extended",
  };
}

export function checkName(options: CheckOptions): Text {
  const { preset, attribute: trait, skill, background } = options;
  if (preset !== "none") return say(`SUNDOWN.choice.preset.${preset}`);
  if (skill || !background) return poolName({ attribute: trait, skill });
  return say("SUNDOWN.pairing", { attribute: statName(trait), skill: background });
}

/** AS-C21, AS-C23. Someone who lacks the Background rolls the attribute alone. */
export function checkDice(
  fight: Scene,
  person: Person,
  options: CheckOptions & { specialized: boolean; knack: (typeof KNACKS)[number] | null },
): Line[] {
  const preset = presetOf(options);
  const skill = (preset ?? options).skill ?? null;
  const pairings = (preset?.attributes ?? [options.attribute]).map((each) => [each, skill] as const);
  const lines = skillPool(fight, person, pairings, options.specialized);
  const known = skill ? undefined : backgroundIn(person, options);
  if (known) lines.push(line("background", known.rating, "AS-C23", verbatim(known.name)));
  return options.knack ? [...lines, ...disciplineLine(person, options.knack, 2)] : lines;
}

/** What the target rolls, if this is a test against someone. */
export function opposition({ options, targets }: Deed<CheckOptions>): Pool | undefined {
  const { manner, theirAttribute, theirSkill } = options;
  if (manner === "resisted") return { attribute: theirAttribute, skill: null };
  if (manner === "opposed")
    return { attribute: theirAttribute, skill: theirSkill ?? refuse("SUNDOWN.check.theirSkill") };
  return manner === "plain" && targets.length > 0 ? presetOf(options)?.against : undefined;
}

export function thresholdLine({ fight, options, targets: [target] }: Deed<CheckOptions>): Line {
  const preset = presetOf(options);
  if (options.threshold === null && preset?.cows && target) {
    const most = Math.max(...preset.cows.map((each) => attribute(fight, target, each)));
    const label = say("SUNDOWN.check.cows", { who: who(target) });
    return { ...line("difficulty", most, preset.rule, label), secret: target.id };
  }
  return line("difficulty", options.threshold ?? preset?.threshold ?? 2, preset?.rule ?? "AS-C02");
}

/** AS-C85. */
export function easingLine(person: Person, options: CheckOptions): Line | undefined {
  const known = presetOf(options)?.eased ? backgroundIn(person, options) : undefined;
  return known && line("background", -known.rating, "AS-C85", verbatim(known.name));
}
