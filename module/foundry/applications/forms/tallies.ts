import { OTHER, signed, type KnownTally, type Line, type Ruleset } from "../../../core";
import { localize, type Viewer } from "../../bridge/viewer";
import { ruleTip } from "./present";

export interface ShownLine {
  /** Absent for the line that stands for all the secret ones. */
  id?: string;
  label: string;
  value?: number;
  shown: string;
  tip?: string;
  /** Says what the rules gave, when someone changed it. */
  changed?: string;
}

export interface ShownTally {
  id: string;
  /** Its name, and whom it is about. */
  label: string;
  name: string;
  about?: string;
  total: number | string;
  lines: ShownLine[];
}

export function presentLines(ruleset: Ruleset, viewer: Viewer, lines: readonly Line[]): ShownLine[] {
  return lines.map(({ id, value, rule, label, was }, index) => ({
    id,
    value,
    label: label ? viewer.say(label) : localize(`${ruleset.prefix}.line.${id}`),
    shown: index === 0 && value >= 0 ? String(value) : signed(value),
    tip: ruleTip(ruleset, rule),
    changed: was === undefined ? undefined : localize(id === OTHER ? "SHEET.added" : "SHEET.changed", { was }),
  }));
}

/** For `sundown-tally`. Secret lines are one question mark, and so is their total. */
export function presentTally(ruleset: Ruleset, viewer: Viewer, { id, of, total, lines }: KnownTally): ShownTally {
  const name = localize(`${ruleset.prefix}.tally.${id}`);
  const about = of === undefined ? undefined : viewer.say({ who: of });
  const label = about === undefined ? name : localize("SHEET.tallyOf", { name, who: about });
  const unknown = localize("SECRETS.unknown");
  const unseen = total === null ? [{ label: localize("SHEET.unseen"), shown: unknown }] : [];
  return {
    id,
    label,
    name,
    about,
    total: total ?? unknown,
    lines: [...presentLines(ruleset, viewer, lines), ...unseen],
  };
}
