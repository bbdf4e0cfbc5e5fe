import { group, outsideOtherCombats, say, tell } from "../../../kernel";
import { endSceneFor } from "../rules/scene";
import { manoeuvre } from "../schema";

export const endScene = manoeuvre({
  id: "endScene",
  icon: "clapperboard",
  rule: "AS-16",
  gmOnly: true,
  options: group({}),
  plan(act) {
    if (act.fight.combat) act.object("SUNDOWN.refusal.sceneInCombat");
    return { notes: [{ text: say("SUNDOWN.note.endScene") }] };
  },
  run({ fight }): undefined {
    for (const person of outsideOtherCombats(fight)) endSceneFor(person);
    tell(fight, say("SUNDOWN.told.sceneEnds"));
  },
});
