import { MAX_ROUNDS, type Fight, type Forecast } from "../../../core";
import { localize } from "../../bridge/viewer";

const FATES = ["unhurt", "wounded", "down", "dead"] as const;
/** Longer fights share the last column. */
const COLUMNS = 12;

function percent(share: number): number {
  return Math.round(share * 100);
}

/** Half the 95% interval at its widest, which is at an even chance, in points. */
function samplingError(runs: number): string {
  return (196 * Math.sqrt(0.25 / runs)).toFixed(1);
}

function roundColumns(rounds: number[]): object[] {
  const rest = rounds.slice(COLUMNS - 1).reduce((sum, share) => sum + share, 0);
  const shares = rounds.length > COLUMNS ? [...rounds.slice(0, COLUMNS - 1), rest] : rounds;
  return shares.map((share, index) => ({
    label: rounds.length > COLUMNS && index === COLUMNS - 1 ? `${COLUMNS}+` : index + 1,
    percent: percent(share),
    height: percent(share / Math.max(...shares)),
  }));
}

export function presentForecast(fight: Fight, { runs, wins, meanRounds, rounds, fates }: Forecast): object {
  const undecided = 1 - Object.values(wins).reduce((sum, share) => sum + share, 0);
  const sides: [string, number][] = [
    ...Object.entries(wins),
    ...(undecided * runs > 0.5 ? [["nobody", undecided] as [string, number]] : []),
  ];
  const cast = Object.entries(fates).flatMap(([id, shares]) => {
    const character = fight.cast.get(id);
    return character ? [{ name: character.name, side: character.side, shares }] : [];
  });
  return {
    wins: sides.map(([side, share]) => ({ side, label: localize(`FORECAST.side.${side}`), percent: percent(share) })),
    meanRounds: localize("FORECAST.meanRounds", { rounds: meanRounds.toFixed(1) }),
    rounds: roundColumns(rounds),
    legend: FATES.map((fate) => ({ fate, label: localize(`FORECAST.fate.${fate}`) })),
    cast: cast
      .sort((a, b) => a.side.localeCompare(b.side) || a.name.localeCompare(b.name))
      .map(({ name, shares }) => ({ name, fates: FATES.map((fate) => ({ fate, percent: percent(shares[fate]) })) })),
    error: localize("FORECAST.error", { runs, points: samplingError(runs) }),
    tactics: localize("FORECAST.tactics", { rounds: MAX_ROUNDS }),
  };
}
