import { group, has, lift, refuse, say, tell, who } from "../../../kernel";
import { checkOf, previewCheck, rollCheck } from "../check";
import { inCombat, requireAble } from "../effort";
import { manoeuvre } from "../game";
import { injuriesOf } from "../injuries";

/** SW-110. */
export const heal = manoeuvre({
  id: "heal",
  icon: "kit-medical",
  rule: "SW-110",
  options: group({}),
  targets: "one",
  family: "aid",
  plan(act) {
    const { fight, command, by, target } = act;
    if (target.state.wounds === 0) refuse("SAVAGE.refusal.unhurt", { who: who(target) });
    if (has(target, "dead")) refuse("SAVAGE.refusal.dead", { who: who(target) });
    requireAble(act);
    if (inCombat(fight, by)) act.object("SAVAGE.refusal.healInCombat");
    const check = checkOf(fight, by, "heal", "healing", [], command);
    return { ...previewCheck(check), check };
  },
  *run({ fight, target }, { check }) {
    const { success, raises } = yield* rollCheck(fight, check);
    if (!success) return;
    const { state } = target;
    const wounds = Math.min(state.wounds, raises > 0 ? 2 : 1);
    state.wounds -= wounds;
    state.injuries = injuriesOf(fight, target);
    state.wakesAt = null;
    lift(target, "incapacitated", "bleedingOut", "unconscious");
    tell(fight, say("SAVAGE.tell.healed", { who: who(target), wounds }), { rule: "SW-110", tone: "good" });
  },
});
