import { group, refuse, say, who } from "../../../kernel";
import { checkAble } from "../rules/action";
import { suppressiveShot } from "../rules/reactions";
import { manoeuvre } from "../schema";

/** AS-31. For a target who breaks cover in a way that the map cannot see. */
export const fireSuppression = manoeuvre({
  id: "fireSuppression",
  icon: "arrows-to-dot",
  rule: "AS-31",
  targets: "one",
  options: group({}),
  plan(act) {
    const { by, target } = act;
    const suppression = by.state.suppression ?? refuse("SUNDOWN.refusal.notSuppressing", { who: who(by) });
    checkAble(act);
    if (suppression.shot.includes(target.id)) act.object("SUNDOWN.refusal.alreadyShot", { who: who(target) });
    return { cost: say("SUNDOWN.reaction") };
  },
  *run({ fight, by, target }) {
    if (!(yield* suppressiveShot(fight, by, target))) refuse("SUNDOWN.refusal.noShot", { who: who(target) });
  },
});
