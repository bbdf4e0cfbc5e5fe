import { has, lift, say, tell, who } from "../../kernel";
import type { Battle, Fighter } from "./game";
import { injuriesOf } from "./injuries";
import { FLEETING } from "./status";

/** For someone who takes no turns, what lasts a turn ends when the round, the combat or any other time passes. */
export function endTurnEffects(fighter: Fighter): void {
  lift(fighter, ...FLEETING, "defending");
}

/** The knocked out (SW-52) come round, and passing injuries (SW-107) heal. */
export function catchUpWithClock(fight: Battle, fighter: Fighter): void {
  const { state } = fighter;
  if (state.injuries.length > 0) state.injuries = injuriesOf(fight, fighter);
  if (state.wakesAt === null || fight.clock < state.wakesAt) return;
  if (has(fighter, "unconscious")) tell(fight, say("SAVAGE.tell.wakes", { who: who(fighter) }), { rule: "SW-52" });
  state.wakesAt = null;
  lift(fighter, "unconscious");
}
