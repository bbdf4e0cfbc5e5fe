import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Like `Math.random`. */
export function seededRandom(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Near seeds begin alike.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function oneOf<T>(random: () => number, choices: readonly T[]): T | undefined {
  return choices[Math.floor(random() * choices.length)];
}

/** A key of `weights`, as likely as its value says. */
export function weighted(random: () => number, weights: Record<string, number>): string {
  const entries = Object.entries(weights);
  let left = random() * entries.reduce((sum, [, weight]) => sum + weight, 0);
  return entries.find(([, weight]) => (left -= weight) < 0)![0];
}
