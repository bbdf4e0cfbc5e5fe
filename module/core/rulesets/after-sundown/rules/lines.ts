import type { Line, Tally } from "../../../kernel";

/** A number's reasons, among which those that do not apply are false. */
export type Lines = readonly (Line | false | null | undefined)[];

export function total(lines: readonly Line[]): number {
  return lines.reduce((sum, { value }) => sum + value, 0);
}

export function plus(sum: Tally, more: Line): Tally {
  return more.value === 0 ? sum : { ...sum, total: sum.total + more.value, lines: [...sum.lines, more] };
}
