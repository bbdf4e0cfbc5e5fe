import { choice, group, line, rollOne, say, tally, tell } from "../../../kernel";
import { harmTo, inflict } from "../rules/damage";
import { isHit } from "../rules/dice";
import { victimsOf } from "../rules/hazard";
import { openRow } from "../rules/strike";
import { manoeuvre } from "../schema";

const CURRENTS = { socket: 2, fence: 3, taser: 4, lightning: 5 };

/** AS-55. One die adds 1 on a hit, and armour is no help. */
export const shock = manoeuvre({
  id: "shock",
  icon: "bolt",
  rule: "AS-55",
  gmOnly: true,
  family: "hazard",
  targets: "many",
  options: group({ current: choice("current", ["socket", "fence", "taser", "lightning"], "socket") }),
  plan(act) {
    const damage = tally(act.command, "damage", [line("shock", CURRENTS[act.options.current], "AS-55")]);
    return { victims: victimsOf(act), damage, tallies: [damage] };
  },
  *run({ fight, options }, { victims, damage }) {
    const type = options.current === "lightning" ? "lethal" : "normal";
    for (const victim of victims) {
      openRow(fight, victim);
      const face = yield* rollOne(victim, "shock", 6);
      tell(fight, say("SUNDOWN.told.shockDie", { face }), { tone: "quiet", rule: "AS-55" });
      const lines = [...damage.lines, isHit(face) && line("surge", 1, "AS-55")];
      yield* inflict(fight, harmTo(fight, null, victim, { damage: lines, type, rating: null, element: "shock" }));
    }
  },
});
