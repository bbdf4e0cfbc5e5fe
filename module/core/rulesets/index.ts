import type { Ruleset } from "../kernel";
import { ruleset as afterSundown } from "./after-sundown";
import { ruleset as classic } from "./classic";
import { ruleset as savage } from "./savage";
import { ruleset as v5 } from "./v5";

/** The first is the default. */
export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [afterSundown, savage, classic, v5];

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
