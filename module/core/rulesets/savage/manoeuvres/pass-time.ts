import { inOtherCombat, passTimeOf } from "../../../kernel";
import { inCombat } from "../effort";
import type { Savage } from "../game";
import { catchUpWithClock, endTurnEffects } from "../time";

export const passTime = passTimeOf<Savage>((fight) => {
  for (const fighter of fight.cast.values()) {
    if (!inCombat(fight, fighter) && !inOtherCombat(fight, fighter)) endTurnEffects(fighter);
    catchUpWithClock(fight, fighter);
  }
});
