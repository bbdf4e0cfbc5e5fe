import {
  lineKey,
  OTHER,
  plan,
  Refusal,
  withValueAt,
  type Chance,
  type Command,
  type Id,
  type Odds,
  type Preview,
  type Tally,
} from "../../../core";
import { localize, type Viewer } from "../../bridge/viewer";
import type { Control } from "../forms/controls";
import { changeFor, groupOf } from "../forms/edits";
import { chanceInWords, mayRead, presentTally, ruleTip } from "../forms/present";
import type { Stage } from "./choices";

function presentChances(viewer: Viewer, chances: Chance[]): object[] {
  const tallest = Math.max(...chances.map(({ chance }) => chance), Number.EPSILON);
  return chances
    .filter(({ label, secret }) => mayRead(viewer, label, secret))
    .map(({ label, chance, tone }) => ({
      label: viewer.say(label),
      percent: chanceInWords(chance),
      height: Math.round((100 * chance) / tallest),
      tone,
    }));
}

function presentOdds(viewer: Viewer, { chances, chart }: Odds): object | undefined {
  const [headline, ...others] = presentChances(viewer, chances);
  const bars = chart && viewer.maySee(chart.secret) ? presentChances(viewer, chart.bars) : [];
  return headline || bars.length > 0 ? { headline, others, bars } : undefined;
}

/** A tally whose every line is an input, ending in the Other line. */
function editable({ ruleset, viewer }: Stage, tally: Tally): object[] {
  const shown = presentTally(ruleset, viewer, tally);
  if (!shown) return [];
  const other = shown.lines.find(({ id }) => id === OTHER) ?? {
    id: OTHER,
    label: localize("FIGHT.otherLine"),
    value: 0,
  };
  const lines = [...shown.lines.filter((line) => line !== other), other].map((line) => ({
    ...line,
    isOther: line === other,
    name: line.id === undefined ? undefined : `overrides.${lineKey(tally, line.id)}`,
    spoken: localize("DIALOG.line", { tally: shown.label, line: line.label }),
  }));
  return [{ ...shown, key: lineKey(tally, ""), lines }];
}

/** Each value of the compared option, with the chances that it would give. */
export function presentComparison(stage: Stage, control: Control): object {
  const { ruleset, fight, viewer, manoeuvre, command, options } = stage;
  const path = control.name.split(".");
  const choices = control.choices?.map((choice) => {
    const change = changeFor(
      groupOf({ options: manoeuvre.options.shape }),
      { options },
      { path, op: "set", raw: choice.value },
    );
    const tried = withValueAt(command, path, change?.value) as Command;
    const planned = plan(ruleset, fight, tried);
    if (planned instanceof Refusal) return { ...choice, percent: "–", tip: viewer.say(planned.reason) };
    const [headline, ...rest] = planned.odds?.().chances ?? [];
    const others = rest
      .filter(({ label, secret }) => mayRead(viewer, label, secret))
      .map(({ label, chance }) => `${viewer.say(label)} ${chanceInWords(chance)}`);
    return {
      ...choice,
      others,
      percent: headline && viewer.maySee(headline.secret) ? chanceInWords(headline.chance) : "",
    };
  });
  return { ...control, choices };
}

export function presentPreview(stage: Stage, { cost, tallies = [], notes = [], odds }: Preview): object {
  const { ruleset, viewer } = stage;
  const about = (id: Id | undefined): object[] =>
    tallies.filter(({ of }) => of === id).flatMap((tally) => editable(stage, tally));
  const victims = [...new Set(tallies.flatMap(({ of }) => of ?? []))]
    .map((id) => ({ id, name: viewer.say({ who: id }), tallies: about(id) }))
    .filter((victim) => victim.tallies.length > 0);
  // Several victims get a row each, which unfolds.
  const folded = victims.length > 1;
  return {
    cost: cost && viewer.say(cost),
    tallies: folded ? about(undefined) : tallies.flatMap((tally) => editable(stage, tally)),
    victims: folded ? victims : [],
    notes: notes
      .filter(({ text, secret }) => mayRead(viewer, text, secret))
      .map(({ text, rule }) => ({ text: viewer.say(text), tip: ruleTip(ruleset, rule) })),
    odds: odds && presentOdds(viewer, odds()),
  };
}
