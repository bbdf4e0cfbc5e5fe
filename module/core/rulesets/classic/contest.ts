import { atLeast, say, type Odds } from "../../kernel";
import { successesOf } from "./dice";
import type { Roll } from "./rolls";

/** The chance of more successes than an opponent, which gives away the opponent's pool. */
export function contestOdds(own: Roll, opposed: Roll): Odds {
  const successes = successesOf(own.terms);
  const chance = successesOf(opposed.terms).reduce(
    (total, each, theirs) => total + each * atLeast(successes, theirs + 1),
    0,
  );
  return { chances: [{ label: say("CLASSIC.odds.success"), chance, tone: "good", secret: opposed.roller.id }] };
}
