import { passTimeOf } from "../../../kernel";
import type { Classic } from "../game";
import { regenerate, regenerates } from "../regeneration";
import { turnOf } from "../status";
import { ROUND_SECONDS } from "../tables";

/** CL-86. Out of combat a werewolf heals without rolling. */
export const passTime = passTimeOf<Classic>((fight, seconds) => {
  const rounds = Math.floor(seconds / ROUND_SECONDS);
  for (const character of fight.cast.values()) {
    if (regenerates(character) && !turnOf(fight, character)) regenerate(fight, character, rounds);
  }
});
