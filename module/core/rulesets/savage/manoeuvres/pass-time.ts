import { amount, group, has, lift, say, tell, who } from "../../../kernel";
import { inCombat } from "../effort";
import { manoeuvre } from "../game";
import { injuriesOf } from "../injuries";
import { FLEETING } from "../status";

/** SW-52, SW-107. Outside combat, what lasts a turn ends as soon as the clock moves. */
export const passTime = manoeuvre({
  id: "passTime",
  icon: "clock",
  quiet: true,
  gmOnly: true,
  options: group({ seconds: amount(0, { min: 0, max: 1e9 }) }),
  plan: () => ({}),
  run({ fight, options }): undefined {
    fight.clock += options.seconds;
    for (const fighter of fight.cast.values()) {
      const { state } = fighter;
      state.injuries = injuriesOf(fight, fighter);
      if (!inCombat(fight, fighter)) lift(fighter, ...FLEETING, "defending");
      if (state.wakesAt === null || fight.clock < state.wakesAt) continue;
      if (has(fighter, "unconscious")) tell(fight, say("SAVAGE.tell.wakes", { who: who(fighter) }), { rule: "SW-52" });
      state.wakesAt = null;
      lift(fighter, "unconscious");
    }
  },
});
