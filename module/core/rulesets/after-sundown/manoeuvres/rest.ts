import { group, has, refuse, say, tell, who } from "../../../kernel";
import { checkEdge } from "../rules/action";
import { ROLL_OPTIONS, rollForm } from "../rules/attack-options";
import { isDying } from "../rules/condition";
import { previewOf, test } from "../rules/dice";
import { elapse } from "../rules/elapse";
import { healingTrial, HITS_TO_STABILISE, lastChance, recover, restPeriod, SURROUNDINGS } from "../rules/healing";
import { duration, HOUR } from "../rules/time";
import { showTrack } from "../rules/wounds";
import { manoeuvre } from "../schema";

/** AS-57. One period, which moves the clock. For the Dying it is the time that they have left (AS-44). */
export const rest = manoeuvre({
  id: "rest",
  icon: "bed",
  rule: "AS-57",
  options: group({ surroundings: SURROUNDINGS, ...ROLL_OPTIONS }),
  form: (act) => rollForm(act, "survival"),
  plan(act) {
    const { fight, by, command, options } = act;
    if (has(by, "dead")) refuse("SUNDOWN.refusal.pastHelp", { who: who(by) });
    const period = restPeriod(by) ?? refuse("SUNDOWN.refusal.unhurt", { who: who(by) });
    if (fight.combat) act.object("SUNDOWN.refusal.restInCombat");
    checkEdge(act);
    const dying = isDying(by);
    const left = Math.max(0, (by.state.dyingUntil ?? fight.clock + HOUR) - fight.clock);
    const seconds = dying ? left : period.seconds;
    const trial = healingTrial(command, by, dying ? HITS_TO_STABILISE : 1, options);
    return { ...previewOf(fight, by, trial), period, dying, seconds, cost: duration(seconds) };
  },
  *run({ fight, by }, { trial, period, dying, seconds }) {
    tell(fight, say("SUNDOWN.told.rests", { who: who(by), time: duration(seconds) }), { rule: "AS-57" });
    // The test below is the one that the Dying clock would call for, so the clock must not call for it too.
    if (dying) by.state.dyingUntil = fight.clock + seconds + 1;
    yield* elapse(fight, seconds);
    if (has(by, "dead")) return;
    if (dying && isDying(by)) {
      by.state.dyingUntil = fight.clock;
      yield* lastChance(fight, by, trial);
    } else if (!isDying(by)) {
      const { success } = yield* test(fight, by, {
        ...trial,
        improvable: (hits) => hits < (trial.threshold?.total ?? 1),
      });
      if (!success) tell(fight, say("SUNDOWN.told.festers", { who: who(by) }), { tone: "bad", rule: "AS-57" });
      recover(fight, by, period, success);
    }
    showTrack(fight, by);
  },
});
