import { flag, group } from "../../../kernel";
import { manoeuvre } from "../game";
import { MINOR_OPTIONS } from "../minor-actions";
import { ROLL_OPTIONS, rollForm } from "../pools";
import { planStruggle, struggleOut } from "../struggling";

/** V5-28, V5-37. The one held begins the turn's contest. */
export const escape = manoeuvre({
  id: "escape",
  icon: "link-slash",
  rule: "V5-37",
  options: group({ ...ROLL_OPTIONS, ...MINOR_OPTIONS, stationary: flag() }),
  common: ["surge", "specialty", "injuredLimb"],
  form: (act) => ({ ...rollForm(act), move: false, late: false, reload: false, stationary: false }),
  plan: (act) => planStruggle(act, "escape"),
  run: (act, plan) => struggleOut(act, plan),
});
