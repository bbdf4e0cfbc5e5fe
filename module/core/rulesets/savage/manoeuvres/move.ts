import { confirm, group, say, tell, tenths, who, type Script } from "../../../kernel";
import { paceLeft, requireTurn } from "../effort";
import { provoke, threatening } from "../free-attacks";
import { manoeuvre, type Deed, type Turn } from "../game";
import { breakGrips } from "../grappling";
import { mayRun, requireMobile, startRunning } from "../movement";
import { adjacent, engagedWith } from "../position";
import { isSenseless, restraint } from "../status";
import { runningDie } from "../traits";

/** Rounding in a change of units must not cost the last step. */
const SLACK = 1e-4;

/** SW-89. Whether a run takes the mover far enough. */
function* runsFor({ fight, by }: Deed, turn: Turn, inches: number): Script<boolean> {
  const text = say("SAVAGE.ask.run", { who: who(by), inches: tenths(inches), left: tenths(paceLeft(fight, by, turn)) });
  if (
    !(yield* confirm(by, "run", {
      text,
      yes: say("SAVAGE.do.run"),
      no: say("SAVAGE.ask.stay"),
      routine: true,
      rule: "SW-89",
    }))
  )
    return false;
  yield* startRunning(fight, by, turn);
  const enough = inches <= paceLeft(fight, by, turn) + SLACK;
  if (!enough) tell(fight, say("SAVAGE.tell.fallsShort", { who: who(by) }), { rule: "SW-89" });
  return enough;
}

/** SW-88, SW-69. Outside a character's turn, a move that is allowed at all only places the figure. */
export const move = manoeuvre({
  id: "move",
  icon: "shoe-prints",
  rule: "SW-88",
  quiet: true,
  options: group({}),
  plan(act) {
    const { fight, command, by } = act;
    const to = act.destination;
    const inches = act.travelled("in");
    const turn = requireTurn(act);
    if (!turn) return { notes: [], to, inches, turn, runs: false };
    requireMobile(act, turn);
    const left = paceLeft(fight, by, turn);
    const beyond = inches - left - SLACK;
    const runs = beyond > 0 && mayRun(turn) && beyond <= runningDie(fight, by) && !command.force;
    if (beyond > 0 && !runs)
      act.object("SAVAGE.refusal.tooFar", { who: who(by), inches: tenths(inches), left: tenths(left) });
    return { notes: [], to, inches, turn, runs };
  },
  *run(act, { to, inches, turn, runs }) {
    const { fight, by } = act;
    if (turn) {
      if (runs && !(yield* runsFor(act, turn, inches))) return;
      const there = { ...by, place: to };
      const foes = threatening(fight, by, engagedWith(fight, by)).filter((foe) => !adjacent(fight, there, foe));
      yield* provoke(fight, by, foes);
      const stopped = foes.length > 0 && (isSenseless(by) || restraint(fight, by) !== null) && !act.command.force;
      if (stopped) {
        tell(fight, say("SAVAGE.tell.stopped", { who: who(by) }), { rule: "SW-69" });
        return;
      }
      turn.moved += inches;
    }
    by.place = { ...to };
    breakGrips(fight, by);
  },
});
