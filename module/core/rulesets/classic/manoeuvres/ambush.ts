import { group, line, refuse, say, tell, who } from "../../../kernel";
import { actionRoll, claim, costOf, spend } from "../actions";
import { manoeuvre } from "../game";
import { contestOdds, EFFORT, prepare, test } from "../rolls";
import { STANDARD_DIFFICULTY } from "../tables";
import { handicaps, poolLines } from "../traits";

const WATCH = { attribute: "perception", ability: "alertness", rule: "CL-62" } as const;

/** CL-62. */
export const ambush = manoeuvre({
  id: "ambush",
  icon: "user-ninja",
  rule: "CL-62",
  options: group(EFFORT),
  targets: "one",
  plan(act) {
    const { fight, by, target } = act;
    if (target === by) refuse("CLASSIC.refusal.self");
    const claimed = claim(act, "sneak");
    const base = line("base", STANDARD_DIFFICULTY, "CL-62");
    const sneak = actionRoll(act, { name: "stealth", use: "sneak", claimed, difficulty: [base] });
    const watch = prepare(fight, null, target, "alertness", {
      pool: poolLines(fight, target, WATCH),
      difficulty: [base, ...handicaps(target, WATCH)],
    });
    return {
      claimed,
      sneak,
      watch,
      cost: costOf(claimed),
      tallies: sneak.tallies,
      odds: () => contestOdds(sneak, watch),
    };
  },
  *run({ fight, by, target }, { claimed, sneak, watch }) {
    spend(fight, by, claimed);
    const dice = (yield* test(fight, sneak)) - (yield* test(fight, watch));
    by.state.ambush = dice > 0 ? { target: target.id, dice } : null;
    const key = dice > 0 ? "CLASSIC.tell.ambushes" : "CLASSIC.tell.spotted";
    tell(fight, say(key, { who: who(by), target: who(target), n: dice }), {
      rule: "CL-62",
      tone: dice > 0 ? "good" : "bad",
    });
  },
});
