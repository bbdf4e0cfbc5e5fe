import { flag, group, has, impose, lift, maybe } from "../../../kernel";
import { COVER, takeCover } from "../rules/cover";
import { paceOf, SEARCH } from "../rules/pace";
import { loseLock } from "../rules/strike";
import { manoeuvre, PACE } from "../schema";

/** Declares a pace (AS-17), cover (AS-24) or going prone (AS-29), with or without a map. */
export const stance = manoeuvre({
  id: "stance",
  icon: "shoe-prints",
  rule: "AS-17",
  quiet: true,
  options: group({ pace: maybe(PACE), cover: maybe(COVER), prone: maybe(flag()) }),
  plan: ({ by }) => ({ by, notes: [] }),
  run({ fight, by, options: { pace, cover, prone } }): undefined {
    if (cover) takeCover(by, cover);
    if (prone ?? has(by, "prone")) impose(by, "prone");
    else lift(by, "prone");
    if (!pace) return;
    by.state.pace = pace;
    if (paceOf(fight, by) > SEARCH) loseLock(fight, by);
  },
});
