import { group, lift, say, tell } from "../../../kernel";
import { combatants } from "../dealing";
import { manoeuvre } from "../game";
import { requireCombat } from "../rounds";
import { FLEETING } from "../status";

export const endCombat = manoeuvre({
  id: "endCombat",
  icon: "flag-checkered",
  gmOnly: true,
  options: group({}),
  plan: ({ fight }) => ({ notes: [], rounds: requireCombat(fight).round }),
  run({ fight }, { rounds }): undefined {
    for (const fighter of combatants(fight)) {
      lift(fighter, ...FLEETING, "defending");
      fighter.state.aim = null;
    }
    fight.combat = null;
    tell(fight, say("SAVAGE.tell.ended", { rounds }));
  },
});
