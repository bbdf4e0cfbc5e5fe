import { group, has, lift, line, refuse, say, tally, tell, who, type Line } from "../../../kernel";
import { action } from "../rules/action";
import { ROLL_OPTIONS, rollForm } from "../rules/attack-options";
import { combatOf } from "../rules/condition";
import { previewOf, test } from "../rules/dice";
import { paceLine } from "../rules/pace";
import { poolOf, skillPool } from "../rules/pools";
import type { Deed } from "../schema";

export const ESCAPE_TRIES = 2;

/** The outermost bond first. An abductor's victim may try from the next round, twice in all (AS-33). */
function bondOf(act: Deed): Line {
  const { fight, by } = act;
  const { hold } = by.state;
  if (hold) {
    if (hold.tries >= ESCAPE_TRIES) act.object("SUNDOWN.refusal.noTries", { who: who(by) });
    if (combatOf(fight, by)?.round === hold.round) act.object("SUNDOWN.refusal.escapeNextRound", { who: who(by) });
    return line("hold", hold.hits, "AS-53");
  }
  if (has(by, "netted")) return line("netted", 2, "AS-53");
  return has(by, "handcuffed") ? line("handcuffed", 3, "AS-53") : refuse("SUNDOWN.refusal.notBound", { who: who(by) });
}

/** AS-53. */
export const untangle = action({
  id: "untangle",
  icon: "link-slash",
  rule: "AS-53",
  cost: "complex",
  options: group(ROLL_OPTIONS),
  form: (act) => rollForm(act, "larceny"),
  plan(act) {
    const { fight, by, command, options } = act;
    const bond = bondOf(act);
    const dice = skillPool(
      fight,
      by,
      [
        ["strength", "larceny"],
        ["agility", "larceny"],
      ],
      options.specialized,
    );
    const pool = poolOf(command, by, [...dice, paceLine(fight, by)], options);
    const threshold = tally(command, "threshold", [bond]);
    return { ...previewOf(fight, by, { name: "untangle", pool, threshold }), bond: bond.id };
  },
  *run({ fight, by }, { trial, bond }) {
    if (by.state.hold) by.state.hold.tries += 1;
    if (!(yield* test(fight, by, trial)).success) return;
    by.state.hold = null;
    lift(by, bond);
    tell(fight, say("SUNDOWN.told.free", { who: who(by) }), { tone: "good", rule: "AS-53" });
  },
});
