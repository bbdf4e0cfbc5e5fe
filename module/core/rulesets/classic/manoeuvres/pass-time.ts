import { amount, group } from "../../../kernel";
import { manoeuvre } from "../game";
import { regenerate, regenerates } from "../rage";
import { turnOf } from "../status";
import { ROUND_SECONDS } from "../tables";

/** CL-86. Out of combat a werewolf heals without rolling. */
export const passTime = manoeuvre({
  id: "passTime",
  icon: "clock",
  options: group({ seconds: amount(0, { min: 0 }) }),
  gmOnly: true,
  quiet: true,
  plan: () => ({}),
  run({ fight, options }) {
    fight.clock += options.seconds;
    for (const character of fight.cast.values()) {
      if (regenerates(character) && !turnOf(fight, character))
        regenerate(fight, character, Math.floor(options.seconds / ROUND_SECONDS));
    }
    return undefined;
  },
});
