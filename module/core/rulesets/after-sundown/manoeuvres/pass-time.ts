import { amount, group, say, tell } from "../../../kernel";
import { elapse } from "../rules/elapse";
import { duration } from "../rules/time";
import { manoeuvre } from "../schema";

/** Plays what the clock has made due (AS-44, AS-54). */
export const passTime = manoeuvre({
  id: "passTime",
  icon: "hourglass-half",
  gmOnly: true,
  quiet: true,
  options: group({ seconds: amount(0, { min: 0, max: 1e10 }), minutes: amount(0, { min: 0, max: 1e8 }) }),
  plan: ({ options }) => ({ seconds: options.seconds + 60 * options.minutes, notes: [] }),
  *run({ fight }, { seconds }) {
    if (seconds > 0) tell(fight, say("SUNDOWN.told.timePasses", { time: duration(seconds) }), { tone: "quiet" });
    yield* elapse(fight, seconds);
  },
});
