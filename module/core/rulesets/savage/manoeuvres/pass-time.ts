import { has, lift, passTimeOf, say, tell, who } from "../../../kernel";
import { inCombat } from "../effort";
import type { Savage } from "../game";
import { injuriesOf } from "../injuries";
import { FLEETING } from "../status";

/** SW-52, SW-107. Outside combat, what lasts a turn ends as soon as the clock moves. */
export const passTime = passTimeOf<Savage>((fight) => {
  for (const fighter of fight.cast.values()) {
    const { state } = fighter;
    state.injuries = injuriesOf(fight, fighter);
    if (!inCombat(fight, fighter)) lift(fighter, ...FLEETING, "defending");
    if (state.wakesAt === null || fight.clock < state.wakesAt) continue;
    if (has(fighter, "unconscious")) tell(fight, say("SAVAGE.tell.wakes", { who: who(fighter) }), { rule: "SW-52" });
    state.wakesAt = null;
    lift(fighter, "unconscious");
  }
});
