import { group, refuse, runningCombat, say, who } from "../../../kernel";
import { checkAble } from "../rules/action";
import { requireEdge } from "../rules/dice";
import { MAX_TURNS, turnsAllowed } from "../rules/order";
import { buyPass } from "../rules/rounds";
import { manoeuvre } from "../schema";

/** AS-15. At any time before the round ends, for that round only. */
export const extraPass = manoeuvre({
  id: "buyPass",
  icon: "circle-plus",
  rule: "AS-15",
  options: group({}),
  plan(act) {
    const { by } = act;
    const combat = runningCombat(act.fight);
    checkAble(act);
    if (!(by.id in combat.scores)) refuse("SUNDOWN.refusal.notFighting", { who: who(by) });
    if (turnsAllowed(combat, by) >= MAX_TURNS) refuse("SUNDOWN.refusal.fourTurns", { who: who(by) });
    requireEdge(by);
    return { combat, cost: say("SUNDOWN.oneEdge") };
  },
  run({ fight, by }, { combat }): undefined {
    buyPass(fight, combat, by);
  },
});
