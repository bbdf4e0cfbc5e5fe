import { lift, say, tell } from "../../../kernel";
import { manoeuvre, NO_OPTIONS } from "../game";
import { BOXES } from "../health";
import { regenerate, regenerates } from "../regeneration";

export const endScene = manoeuvre({
  id: "endScene",
  icon: "clapperboard",
  rule: "CL-87",
  options: NO_OPTIONS,
  gmOnly: true,
  plan(act) {
    if (act.fight.combat) act.object("CLASSIC.refusal.endCombatFirst");
    return { notes: [{ text: say("CLASSIC.note.endScene") }] };
  },
  run({ fight }): undefined {
    tell(fight, say("CLASSIC.tell.sceneOver"));
    for (const character of fight.cast.values()) {
      lift(character, "stunned", "dazed", "frenzy");
      Object.assign(character.state, { aim: null, ambush: null, orders: null, cover: "none" });
      Object.assign(character.state, { pinned: false, exposed: false, moving: false, rallied: false });
      if (regenerates(character)) regenerate(fight, character, BOXES);
    }
  },
});
