import { group, say, tell, who } from "../../../kernel";
import { declareWholeTurn, spend, turnOf } from "../effort";
import { manoeuvre } from "../game";
import { requireVictim } from "../situation";
import { draw, isRanged, wielded } from "../weapons";

/** SW-01. */
export const aim = manoeuvre({
  id: "aim",
  icon: "bullseye",
  rule: "SW-01",
  options: group({}),
  targets: "one",
  uses: isRanged,
  family: "ranged",
  plan(act) {
    const effort = declareWholeTurn(act);
    const weapon = wielded(act, isRanged);
    requireVictim(act, act.target);
    if (turnOf(act.fight, act.by)?.moved) act.object("SAVAGE.refusal.aimMoved", { who: who(act.by) });
    return { cost: effort.cost, notes: [{ text: say("SAVAGE.rule.SW-01.text"), rule: "SW-01" }], effort, weapon };
  },
  run(act, { effort, weapon }): undefined {
    const { fight, by, target } = act;
    spend(act, effort);
    draw(fight, by, weapon);
    by.state.aim = { target: target.id, weapon: weapon.id };
    const turn = turnOf(fight, by);
    if (turn) turn.aiming = true;
    tell(fight, say("SAVAGE.tell.aims", { who: who(by), target: who(target), weapon: weapon.name }), { rule: "SW-01" });
  },
});
