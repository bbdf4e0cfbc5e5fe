import { group, outsideOtherCombats, runningCombat, say, tell } from "../../../kernel";
import { manoeuvre } from "../game";
import { endTurnEffects } from "../time";

export const endCombat = manoeuvre({
  id: "endCombat",
  icon: "flag-checkered",
  gmOnly: true,
  options: group({}),
  plan: ({ fight }) => ({ notes: [], rounds: runningCombat(fight).round }),
  run({ fight }, { rounds }): undefined {
    for (const fighter of outsideOtherCombats(fight)) {
      endTurnEffects(fighter);
      if (!fight.combatants.includes(fighter.id)) continue;
      fighter.state.aim = null;
      // There is time to gather what was thrown.
      fighter.state.thrown = [];
    }
    fight.combat = null;
    tell(fight, say("SAVAGE.tell.ended", { rounds }));
  },
});
