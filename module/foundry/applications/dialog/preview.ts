import {
  knownNotes,
  knownOdds,
  knownTallies,
  lineKey,
  OTHER,
  plan,
  Refusal,
  withValueAt,
  type Chance,
  type Command,
  type Id,
  type KnownOdds,
  type KnownTally,
  type Preview,
} from "../../../core";
import { localize, type Viewer } from "../../bridge/viewer";
import type { Control } from "../forms/controls";
import { changeFor, groupOf } from "../forms/edits";
import { chanceInWords, ruleTip } from "../forms/present";
import { presentTally } from "../forms/tallies";
import type { Stage } from "./choices";

function presentChances(viewer: Viewer, chances: Chance[]): object[] {
  const tallest = Math.max(...chances.map(({ chance }) => chance), Number.EPSILON);
  return chances.map(({ label, chance, tone }) => ({
    label: viewer.say(label),
    percent: chanceInWords(chance),
    height: Math.round((100 * chance) / tallest),
    tone,
  }));
}

function presentOdds(viewer: Viewer, { headline, others, chart }: KnownOdds): object | undefined {
  if (!headline && !chart && others.length === 0) return undefined;
  return {
    headline: headline && presentChances(viewer, [headline])[0],
    others: presentChances(viewer, others),
    bars: presentChances(viewer, chart?.bars ?? []),
    caption: chart?.caption && viewer.say(chart.caption),
  };
}

/** A tally whose every line is an input, ending in the Other line. */
function editable({ ruleset, viewer }: Stage, tally: KnownTally): object {
  const shown = presentTally(ruleset, viewer, tally);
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
  return { ...shown, key: lineKey(tally, ""), lines };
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
    const { headline, others = [] } = knownOdds(viewer, planned) ?? {};
    return {
      ...choice,
      others: others.map(({ label, chance }) => `${viewer.say(label)} ${chanceInWords(chance)}`),
      percent: headline ? chanceInWords(headline.chance) : "",
    };
  });
  return { ...control, choices };
}

export function presentPreview(stage: Stage, preview: Preview): object {
  const { ruleset, viewer } = stage;
  const [tallies, odds] = [knownTallies(viewer, preview.tallies), knownOdds(viewer, preview)];
  const about = (id: Id | undefined): object[] =>
    tallies.filter(({ of }) => of === id).map((tally) => editable(stage, tally));
  const victims = [...new Set(tallies.flatMap(({ of }) => of ?? []))];
  // Several victims get a row each, which unfolds.
  const folded = victims.length > 1;
  return {
    cost: preview.cost && viewer.say(preview.cost),
    tallies: folded ? about(undefined) : tallies.map((tally) => editable(stage, tally)),
    victims: folded ? victims.map((id) => ({ id, name: viewer.say({ who: id }), tallies: about(id) })) : [],
    notes: knownNotes(viewer, preview.notes).map(({ text, rule }) => ({
      text: viewer.say(text),
      tip: ruleTip(ruleset, rule),
    })),
    odds: odds && presentOdds(viewer, odds),
  };
}
