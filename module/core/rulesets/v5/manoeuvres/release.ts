import { group, refuse, say, tell, who } from "../../../kernel";
import { manoeuvre } from "../game";
import { captiveOf, letGo } from "../holds";

/** A holder may let go at any time, for nothing. */
export const release = manoeuvre({
  id: "release",
  icon: "hand",
  options: group({}),
  plan: ({ fight, by }) => ({
    notes: [],
    held: captiveOf(fight, by) ?? refuse("V5.refusal.notHolding", { who: who(by) }),
  }),
  run({ fight, by }, { held }): undefined {
    letGo(fight, by);
    tell(fight, say("V5.told.releases", { who: who(by), victim: who(held) }));
  },
});
