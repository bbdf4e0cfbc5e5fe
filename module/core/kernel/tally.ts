import type { Command } from "./command";
import { say, type Id, type Text } from "./text";

/** One reason for a number. */
export interface Line {
  id: string;
  value: number;
  rule?: string;
  /** `<prefix>.line.<id>` if absent. */
  label?: Text;
  /** The rules' own value, when someone changed it. */
  was?: number;
  /** Shown only to those who may see this character's sheet. */
  secret?: Id;
}

/** A number and all of its reasons: a pool, a threshold, a damage. Labelled by `<prefix>.tally.<id>`. */
export interface Tally {
  id: string;
  total: number;
  lines: Line[];
  /** Whom it is about, when an action has one for each target. */
  of?: Id;
  /** Shown only to those who may see this character's sheet. */
  secret?: Id;
}

/** The line that is always there, for a reason that the rules do not know. */
export const OTHER = "other";

export function line(id: string, value: number, rule?: string, label?: Text): Line {
  return { id, value, rule, label };
}

export function lineKey({ id, of }: Pick<Tally, "id" | "of">, lineId: string): string {
  return of ? `${id}:${of}:${lineId}` : `${id}:${lineId}`;
}

/**
 * Adds up the lines that apply, with the changes made by hand in `command`. Pass null for a roll that the command did
 * not declare, such as a reaction.
 */
export function tally(
  command: Command | null,
  id: string,
  candidates: readonly (Line | false | null | undefined)[],
  { of, secret }: Pick<Tally, "of" | "secret"> = {},
): Tally {
  const overrides = command?.overrides;
  const result: Tally = { id, total: 0, lines: [], of, secret };
  for (const candidate of candidates) {
    if (!candidate) continue;
    const value = overrides?.[lineKey(result, candidate.id)] ?? candidate.value;
    result.lines.push(value === candidate.value ? candidate : { ...candidate, value, was: candidate.value });
    result.total += value;
  }
  const other = overrides?.[lineKey(result, OTHER)];
  if (other) {
    result.lines.push({ id: OTHER, value: other, was: 0, label: say("FIGHT.otherLine") });
    result.total += other;
  }
  return result;
}
