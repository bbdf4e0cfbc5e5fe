import { amount, group } from "../../../kernel";
import { manoeuvre } from "../game";

/** A turn has no fixed length, and nothing in a fight runs out by the clock. */
export const passTime = manoeuvre({
  id: "passTime",
  icon: "clock",
  options: group({ seconds: amount(0, { min: 0 }) }),
  gmOnly: true,
  quiet: true,
  plan: () => ({}),
  run({ fight, options }): undefined {
    fight.clock += options.seconds;
  },
});
