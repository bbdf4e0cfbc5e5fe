import { ownersOf, type Chance, type Line, type Note, type Odds, type Preview, type Tally } from "../kernel";
import { knownChoices, readable, type Knowledge } from "./knowledge";

/** A tally without its secret lines. Where it had any, its total is null. */
export type KnownTally = Omit<Tally, "total"> & { total: number | null };

export function knownLines(viewer: Knowledge, lines: readonly Line[]): Line[] {
  return lines.flatMap((line) => {
    const label = line.label && readable(viewer, line.label);
    return viewer.maySee(line.secret) && (label || !line.label) ? { ...line, label } : [];
  });
}

/** Undefined if the whole of it is a secret. */
export function knownTally(viewer: Knowledge, tally: Tally): KnownTally | undefined {
  if (!viewer.maySee(tally.secret) || (tally.of !== undefined && !viewer.knows(tally.of))) return undefined;
  const lines = knownLines(viewer, tally.lines);
  return { ...tally, lines, total: lines.length === tally.lines.length ? tally.total : null };
}

export function knownTallies(viewer: Knowledge, tallies: readonly Tally[] = []): KnownTally[] {
  return tallies.flatMap((tally) => knownTally(viewer, tally) ?? []);
}

export interface KnownOdds {
  /** The chance to succeed, unless it rests on a secret. */
  headline?: Chance;
  others: Chance[];
  /** How it can end or, in place of a secret headline, the chance of reaching each total. */
  chart?: { caption?: NonNullable<Odds["reach"]>["caption"]; bars: Chance[] };
}

/** A chance gives away the numbers that it is worked out from, so it is shown only to those who know them all. */
export function knownOdds(viewer: Knowledge, { odds, tallies = [] }: Preview): KnownOdds | undefined {
  if (!odds) return undefined;
  const { chances, restsOn: usual = tallies, chart, reach } = odds();
  const knowsAll = (numbers: Tally[]): boolean => numbers.flatMap(ownersOf).every((id) => viewer.maySee(id));
  const [headline, ...others] = chances.map(({ label: whole, chance, tone, secret, restsOn = usual }) => {
    const label = knowsAll(restsOn) ? readable(viewer, whole, secret) : undefined;
    return label && { label, chance, tone };
  });
  const outcomes = chart && viewer.maySee(chart.secret) && knowsAll(tallies) ? chart : undefined;
  return {
    headline,
    others: others.filter((each) => each !== undefined),
    chart: outcomes ? { bars: knownChoices(viewer, outcomes.bars) } : headline ? undefined : reach,
  };
}

export function knownNotes(viewer: Knowledge, notes: readonly Note[] = []): Note[] {
  return notes.flatMap(({ text: whole, secret, rule }) => {
    const text = readable(viewer, whole, secret);
    return text ? { text, rule } : [];
  });
}
