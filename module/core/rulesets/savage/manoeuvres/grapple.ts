import { group } from "../../../kernel";
import { declare, EFFORT, effortForm } from "../effort";
import { manoeuvre } from "../game";
import { planGrapple, runGrapple } from "../grappling";

export const grapple = manoeuvre({
  id: "grapple",
  icon: "hands-holding",
  rule: "SW-41",
  options: group(EFFORT),
  targets: "one",
  family: "melee",
  attack: true,
  form: (act) => effortForm(act),
  plan: (act) => planGrapple(act, declare(act)),
  run: (act, plan) => runGrapple(act, plan),
});
