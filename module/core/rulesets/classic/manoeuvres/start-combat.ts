import { refuse } from "../../../kernel";
import { manoeuvre, NO_OPTIONS } from "../game";
import { advance } from "../turns";

export const startCombat = manoeuvre({
  id: "startCombat",
  icon: "flag",
  rule: "CL-61",
  options: NO_OPTIONS,
  gmOnly: true,
  plan({ fight }) {
    if (fight.combat) refuse("CLASSIC.refusal.combatBegun");
    if (fight.combatants.length === 0) refuse("CLASSIC.refusal.noCombatants");
    return {};
  },
  *run({ fight }) {
    fight.combat = { round: 0, pass: 0, opening: true, acting: [], waiting: [], turns: {}, lastTarget: {} };
    yield* advance(fight, fight.combat);
  },
});
