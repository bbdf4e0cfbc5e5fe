import { group, refuse, say, who } from "../../../kernel";
import { checkAble } from "../rules/action";
import { CELERITY_COST, hasCelerity, quicken } from "../rules/initiative";
import { powerLeft } from "../rules/scores";
import { manoeuvre } from "../schema";

/** AS-16. */
export const celerity = manoeuvre({
  id: "celerity",
  icon: "wind",
  rule: "AS-16",
  options: group({}),
  plan(act) {
    const { by } = act;
    const names = { who: who(by) };
    checkAble(act);
    if (!hasCelerity(by)) refuse("SUNDOWN.refusal.noCelerity", names);
    if (by.state.celerity) refuse("SUNDOWN.refusal.celerityOn", names);
    if (by.state.weakened) act.object("SUNDOWN.refusal.celerityWeakened", names);
    if (powerLeft(by) < CELERITY_COST) act.object("SUNDOWN.refusal.celerityCost", names);
    return { cost: say("SUNDOWN.threePower") };
  },
  run({ fight, by }): undefined {
    quicken(fight, by);
  },
});
