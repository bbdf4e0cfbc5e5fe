import { combatants, lift, runningCombat, say, tell } from "../../../kernel";
import { manoeuvre, NO_OPTIONS } from "../game";

export const endCombat = manoeuvre({
  id: "endCombat",
  icon: "flag-checkered",
  options: NO_OPTIONS,
  gmOnly: true,
  plan({ fight }) {
    runningCombat(fight);
    return {};
  },
  run({ fight }): undefined {
    for (const character of combatants(fight)) {
      lift(character, "stunned", "dazed");
      Object.assign(character.state, { aim: null, ambush: null, orders: null, pinned: false, exposed: false });
    }
    fight.combat = null;
    tell(fight, say("CLASSIC.tell.combatOver"));
  },
});
