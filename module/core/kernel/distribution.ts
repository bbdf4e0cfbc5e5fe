/** The chance of each whole outcome from 0 up. */
export type Distribution = readonly number[];

export const CERTAINLY_NONE: Distribution = [1];

/** The sum of two independent outcomes. */
export function sum(a: Distribution, b: Distribution): Distribution {
  const result = new Array<number>(a.length + b.length - 1).fill(0);
  a.forEach((p, i) => {
    b.forEach((q, j) => {
      result[i + j] = (result[i + j] ?? 0) + p * q;
    });
  });
  return result;
}

/** How many of `dice` succeed, each with `chance` (below 1). */
export function binomial(dice: number, chance: number): Distribution {
  if (dice <= 0) return CERTAINLY_NONE;
  let term = (1 - chance) ** dice;
  const result = [term];
  for (let hits = 1; hits <= dice; hits += 1) {
    term *= ((dice - hits + 1) / hits) * (chance / (1 - chance));
    result.push(term);
  }
  return result;
}

export function atLeast(distribution: Distribution, threshold: number): number {
  if (threshold <= 0) return 1;
  return distribution.reduce((total, chance, outcome) => (outcome >= threshold ? total + chance : total), 0);
}
