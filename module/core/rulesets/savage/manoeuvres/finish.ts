import { confirm, group, has, say, tell, who } from "../../../kernel";
import { fire, requireRounds } from "../ammunition";
import { declare, EFFORT, effortForm, spend } from "../effort";
import { manoeuvre } from "../game";
import { kill } from "../incapacitation";
import { requireReach } from "../position";
import { requireVictim } from "../situation";
import { isOut } from "../status";
import { draw, isMelee, isWeapon, wielded } from "../weapons";

/** SW-37. */
export const finish = manoeuvre({
  id: "finish",
  icon: "skull",
  rule: "SW-37",
  options: group(EFFORT),
  targets: "one",
  uses: isWeapon,
  family: "melee",
  form: (act) => ({ ...effortForm(act), ran: false }),
  plan(act) {
    const { target } = act;
    const effort = declare(act);
    const weapon = wielded(act, isWeapon);
    requireVictim(act, target);
    requireReach(act, target);
    if (!isOut(target) && !has(target, "helpless")) act.object("SAVAGE.refusal.notHelpless", { who: who(target) });
    return { cost: effort.cost, effort, weapon, rounds: isMelee(weapon) ? 0 : requireRounds(act, weapon, 1) };
  },
  *run(act, { effort, weapon, rounds }) {
    const { fight, by, target } = act;
    const text = say("SAVAGE.ask.finish", { who: who(by), target: who(target) });
    const allowed = yield* confirm(by, "finish", { text, yes: say("SAVAGE.ask.finishYes"), gm: true, rule: "SW-37" });
    if (!allowed) {
      tell(fight, say("SAVAGE.tell.spared", { who: who(target) }));
      return;
    }
    spend(act, effort);
    draw(fight, by, weapon);
    if (rounds > 0) fire(weapon, rounds);
    kill(fight, target, "SW-37");
  },
});
