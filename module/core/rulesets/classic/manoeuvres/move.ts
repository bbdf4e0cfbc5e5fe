import { group, maybe, say, tell, who } from "../../../kernel";
import { hasWholeAction, mustBeAble } from "../actions";
import type { Turn } from "../combat";
import { getBehind } from "../cover";
import { COVER, manoeuvre, type Act, type Fight } from "../game";
import { CLOSE_YARDS, tenthsUp, yardsBetween } from "../range";
import { heldFast, holderOf, isActing, turnOf } from "../status";
import { fasterThanWalk, speeds } from "../traits";

/** CL-63. Returns whether going this far takes up the action. */
function checkPace(act: Act, turn: Turn, yards: number): boolean {
  const { fight, by } = act;
  const named = { who: who(by) };
  const { run, withAction } = speeds(by);
  const before = turn.moved ?? 0;
  const total = before + yards;
  mustBeAble(act);
  if (heldFast(fight, by)) act.object("CLASSIC.refusal.heldFast", named);
  if (!isActing(fight, by) && !turn.dived && !by.state.pinned) act.object("CLASSIC.refusal.notYourTurn", named);
  if (total > run) act.object("CLASSIC.refusal.tooFar", { ...named, yards: tenthsUp(total), most: run });
  const takesAction = before <= withAction && total > withAction;
  if (takesAction && !hasWholeAction(turn)) {
    act.object("CLASSIC.refusal.tooFarToAct", { ...named, yards: tenthsUp(total), most: withAction });
  }
  return takesAction;
}

/** CL-71. No hold reaches farther than an arm. */
function breakStretchedHolds(fight: Fight): void {
  for (const held of fight.cast.values()) {
    const holder = holderOf(fight, held);
    if (!holder || (yardsBetween(fight, holder, held) ?? 0) <= CLOSE_YARDS) continue;
    held.state.heldBy = null;
    tell(fight, say("CLASSIC.tell.free", { who: who(held) }), { rule: "CL-71" });
  }
}

export const move = manoeuvre({
  id: "move",
  icon: "person-running",
  rule: "CL-63",
  options: group({ cover: maybe(COVER) }),
  quiet: true,
  plan(act) {
    const to = act.destination;
    const turn = turnOf(act.fight, act.by);
    const yards = act.travelled("yd");
    const takesAction = turn !== undefined && checkPace(act, turn, yards);
    return { to, yards, takesAction, cost: takesAction ? say("CLASSIC.cost.action") : undefined };
  },
  run({ fight, by, options }, { to, yards, takesAction }): undefined {
    by.place = { ...to };
    breakStretchedHolds(fight);
    const turn = turnOf(fight, by);
    // A dive has already said where it ends, and the token only catches up.
    const cover = options.cover ?? (turn && !turn.dived && yards > 0 ? "none" : by.state.cover);
    if (cover !== by.state.cover) getBehind(fight, by, cover);
    if (!turn) return;
    turn.moved = Math.round(((turn.moved ?? 0) + yards) * 1000) / 1000;
    if (takesAction) {
      turn.actions = [];
      tell(fight, say("CLASSIC.tell.runs", { who: who(by) }), { rule: "CL-63" });
    }
    if (!fasterThanWalk(fight, by)) return;
    for (const aimer of fight.cast.values()) {
      if (aimer.state.aim?.target !== by.id) continue;
      aimer.state.aim = null;
      tell(fight, say("CLASSIC.tell.losesAim", { who: who(aimer) }), { rule: "CL-20" });
    }
  },
});
