import { group, LIMITS, refuse } from "../../../kernel";
import { manoeuvre, type Combat } from "../game";
import { openTurn, takeSeats } from "../turns/machine";

/** V5-R01. The world's setting picks the order, and this fight keeps it. */
export const startCombat = manoeuvre({
  id: "startCombat",
  icon: "play",
  rule: "V5-R01",
  options: group({}),
  gmOnly: true,
  plan({ fight }) {
    if (fight.combat) refuse("V5.refusal.started");
    if (fight.combatants.length === 0) refuse("V5.refusal.nobody");
    if (fight.combatants.length > LIMITS.combatants) refuse("V5.refusal.crowd", { limit: LIMITS.combatants });
    return {};
  },
  *run({ fight }) {
    const combat: Combat = { round: 0, order: fight.settings.initiative, current: null, seats: {} };
    fight.combat = combat;
    yield* takeSeats(fight, combat);
    openTurn(fight, combat);
  },
});
