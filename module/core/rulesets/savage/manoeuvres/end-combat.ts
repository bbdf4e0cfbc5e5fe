import { combatants, group, lift, runningCombat, say, tell } from "../../../kernel";
import { manoeuvre } from "../game";
import { FLEETING } from "../status";

export const endCombat = manoeuvre({
  id: "endCombat",
  icon: "flag-checkered",
  gmOnly: true,
  options: group({}),
  plan: ({ fight }) => ({ notes: [], rounds: runningCombat(fight).round }),
  run({ fight }, { rounds }): undefined {
    for (const fighter of combatants(fight)) {
      lift(fighter, ...FLEETING, "defending");
      fighter.state.aim = null;
    }
    fight.combat = null;
    tell(fight, say("SAVAGE.tell.ended", { rounds }));
  },
});
