import { group, runningCombat, say, tell } from "../../../kernel";
import { manoeuvre } from "../game";
import { seated } from "../turns/order";

/** Wounds and holds outlast the fight; an unused ambush does not. */
export const endCombat = manoeuvre({
  id: "endCombat",
  icon: "stop",
  options: group({}),
  gmOnly: true,
  plan: ({ fight }) => ({ notes: [], turns: runningCombat(fight).round }),
  run({ fight }, { turns }): undefined {
    for (const { fighter } of seated(fight)) fighter.state.ambush = [];
    fight.combat = null;
    tell(fight, say("V5.told.over", { turns }));
  },
});
