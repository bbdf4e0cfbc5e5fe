import { lift, say, tell, who, type Preview, type Script } from "../../kernel";
import { checkOf } from "./check";
import { effortLines, spend, type Effort } from "./effort";
import type { Battle, Deed, Fighter } from "./game";
import { mod } from "./lines";
import { previewContest, resistanceOf, rollContest, type Contest } from "./opposed";
import { gangUp, isApart, requireReach } from "./position";
import { lightLine, requireVictim, vulnerableLine } from "./situation";
import { become, captivesOf, grapplerOf, restraint, setFree } from "./status";
import { scaleOf } from "./traits";

export interface GrapplePlan extends Preview, Contest {
  effort: Effort;
}

/** SW-45, SW-59. */
export function requireSize(act: Deed): void {
  const { by, target } = act;
  if (target.traits.size - by.traits.size >= 3) act.object("SAVAGE.refusal.tooLarge", { who: who(target) });
}

/** SW-41, SW-43, SW-44. */
export function planGrapple(act: Deed, effort: Effort): GrapplePlan {
  const { fight, command, by, target } = act;
  requireVictim(act, target);
  requireReach(act, target);
  requireSize(act);
  const lines = [
    ...effortLines(effort),
    gangUp(fight, by, target),
    mod("scale", -Math.abs(scaleOf(target) - scaleOf(by)), "SW-44"),
    vulnerableLine(fight, target),
    lightLine(fight),
  ];
  const attempt = checkOf(fight, by, "grapple", "athletics", lines, command);
  const contest = { attempt, resistance: resistanceOf(fight, command, target, "athletics") };
  return { ...previewContest(contest), ...contest, cost: effort.cost, effort };
}

/** SW-41, SW-42, SW-115. */
export function* runGrapple(act: Deed, plan: GrapplePlan): Script {
  const { fight, by, target } = act;
  spend(act, plan.effort);
  const { success, raises } = yield* rollContest(fight, plan);
  if (!success) return;
  const binds = raises > 0 || restraint(fight, target) !== null;
  lift(target, "entangled", "bound");
  target.state.heldBy = by.id;
  become(fight, target, binds ? "bound" : "entangled", "SW-41");
  if (binds) tell(fight, say("SAVAGE.tell.holdsBound", { who: who(by) }), { rule: "SW-42" });
}

/** No grip reaches farther than an arm. */
export function breakGrips(fight: Battle, moved: Fighter): void {
  const grappler = grapplerOf(fight, moved);
  if (grappler && isApart(fight, grappler, moved)) setFree(fight, moved);
  for (const captive of captivesOf(fight, moved)) if (isApart(fight, moved, captive)) setFree(fight, captive);
}
