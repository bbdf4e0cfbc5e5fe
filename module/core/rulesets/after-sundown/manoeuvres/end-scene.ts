import { group, say, tell } from "../../../kernel";
import { endScenePowers } from "../chronicle/expiry";
import { manoeuvre } from "../schema";

/** Ends Celerity (AS-16), scene powers, and all that anyone had readied. Wounds, poisons and holds stay. */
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
    for (const person of fight.cast.values()) {
      endScenePowers(person);
      const readied = { lock: null, aim: null, suppression: null, dodge: null, openings: [] };
      Object.assign(person.state, readied, { exposed: false, pace: "slowSearch", shelter: "none" });
    }
    tell(fight, say("SUNDOWN.told.sceneEnds"));
  },
});
