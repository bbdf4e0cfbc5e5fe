import { lift, say, tell } from "../../../kernel";
import { manoeuvre, NO_OPTIONS } from "../game";
import { combatOf, present } from "../turns";

export const endCombat = manoeuvre({
  id: "endCombat",
  icon: "flag-checkered",
  options: NO_OPTIONS,
  gmOnly: true,
  plan({ fight }) {
    combatOf(fight);
    return {};
  },
  run({ fight }) {
    for (const character of present(fight, fight.combatants)) {
      lift(character, "stunned", "dazed");
      Object.assign(character.state, { aim: null, ambush: null, orders: null, pinned: false, exposed: false });
    }
    fight.combat = null;
    tell(fight, say("CLASSIC.tell.combatOver"));
    return undefined;
  },
});
