import { group, maybe, say, tell, who, type Place } from "../../../kernel";
import { able, combatOf } from "../rules/condition";
import { COVER, takeCover } from "../rules/cover";
import { checkMobile } from "../rules/dive";
import { paceFor, paceLimit, paceName, paceOf, SEARCH, SPRINT, topPace } from "../rules/pace";
import { adjacent, ADJACENT, bandAt, column } from "../rules/range";
import { covers, provoke } from "../rules/reactions";
import { loseLock } from "../rules/strike";
import { manoeuvre, type Deed, type Person, type Scene } from "../schema";

/** AS-17, AS-44, AS-56. Outside combat a move may take as long as it likes. */
function checkPace(act: Deed, pace: number): void {
  const { fight, by } = act;
  const lively = able(fight, by);
  const top = lively ? topPace(fight, by) : SEARCH;
  if (pace <= top || (top === SPRINT && !combatOf(fight, by))) return;
  const data = { who: who(by), pace: paceName(top), limit: paceLimit(fight, by, top), unit: column(fight) };
  act.object(lively ? "SUNDOWN.refusal.tooFar" : "SUNDOWN.refusal.crawl", data);
}

function foesInReach(fight: Scene, mover: Person): Person[] {
  const foes = [...fight.cast.values()].filter((other) => other.side !== mover.side);
  return foes.filter((foe) => adjacent(fight, mover, foe) && able(fight, foe));
}

/** A victim goes with their abductor (AS-33), and a brace is no use on a target that moves (AS-30). */
function relocate(fight: Scene, mover: Person, to: Place): void {
  const from = mover.place;
  mover.place = { ...to };
  for (const other of fight.cast.values()) {
    const { state } = other;
    if (state.aim?.braced && state.aim.target === mover.id) state.aim.braced = false;
    if (state.hold?.by !== mover.id || !other.place || !from) continue;
    const { x, y, z } = other.place;
    other.place = { ...other.place, x: x + to.x - from.x, y: y + to.y - from.y, z: z + to.z - from.z };
  }
}

/** AS-17. Movement happens off turn too, and takes no action. */
export const move = manoeuvre({
  id: "move",
  icon: "shoe-prints",
  rule: "AS-17",
  quiet: true,
  options: group({ cover: maybe(COVER) }),
  plan(act) {
    const { fight, by } = act;
    const to = act.destination;
    const length = act.travelled(column(fight));
    const moved = length + (combatOf(fight, by)?.moved[by.id] ?? 0);
    const tidied = Math.round(moved * 1e6) / 1e6;
    const pace = paceFor(fight, by, tidied);
    checkMobile(act);
    checkPace(act, pace);
    // AS-31. With no patch on the map, a step that keeps its cover stays behind the same piece.
    const shuffle = bandAt(fight, length) === ADJACENT && act.options.cover !== "none";
    return { to, moved: tidied, pace, shuffle, notes: [] };
  },
  *run({ fight, by, options }, { to, moved, pace, shuffle }) {
    const breaksCover = (suppressor: Person): boolean =>
      suppressor.state.suppression?.patch ? !covers(suppressor, by, to) : !shuffle;
    const cause = say("SUNDOWN.cause.move", { who: who(by) });
    const leaving = [...fight.cast.values()].some((other) => covers(other, by) && breaksCover(other));
    if ((yield* provoke(fight, by, { cause, breaksCover })) === "stopped") return;
    const combat = combatOf(fight, by);
    const engaged = combat ? foesInReach(fight, by) : [];
    relocate(fight, by, to);
    if (options.cover ?? leaving) takeCover(by, options.cover ?? "none");
    if (combat) combat.moved[by.id] = moved;
    if (Math.max(pace, paceOf(fight, by)) > SEARCH) loseLock(fight, by);
    for (const foe of engaged.filter((each) => !adjacent(fight, by, each))) {
      if (combat) (combat.left[by.id] ??= []).push(foe.id);
      tell(fight, say("SUNDOWN.told.disengages", { who: who(by), foe: who(foe) }), { rule: "AS-52" });
    }
  },
});
