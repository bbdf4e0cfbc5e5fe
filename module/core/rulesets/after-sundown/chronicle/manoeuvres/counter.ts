import { choice, flag, gearOf, group, say, tell, who } from "../../../../kernel";
import { action } from "../../rules/action";
import { ROLL_OPTIONS, rollForm } from "../../rules/attack-options";
import { test } from "../../rules/dice";
import { paceLine } from "../../rules/pace";
import { poolOf, skillPool, type Pairing } from "../../rules/pools";
import type { Person, Scene } from "../../schema";
import { creatureOf, isConstant, sourceOf } from "../known";
import { UNROLLED } from "../lasting";
import { stop } from "../running";
import { SOURCES, type Source } from "../vocabulary";

function suppress(fight: Scene, user: Person | undefined, power: string): void {
  if (user && !user.state.suppressed.includes(power)) user.state.suppressed.push(power);
  tell(fight, say("SUNDOWN.counter.breaks", { power }), { rule: "AS-C60", tone: "good" });
}

/** AS-C60. It meets every power of that source on the bearer. Gives whether anything gave way. */
function wearDown(fight: Scene, bearer: Person, source: Source, hits: number): boolean {
  const met = bearer.state.running.filter((running) => running.source === source);
  for (const running of met) {
    running.hits = Math.max(0, running.hits - hits);
    if (running.hits === 0) suppress(fight, fight.cast.get(running.user), running.name);
    else tell(fight, say("SUNDOWN.counter.weakens", { power: running.name, hits: running.hits }), { rule: "AS-C60" });
  }
  stop(bearer, (running) => running.hits === 0 && met.includes(running));
  const constant = gearOf(bearer, "power").filter((power) => {
    const { data } = power;
    return hits >= UNROLLED.hits && data.counterable && sourceOf(bearer, data) === source && isConstant(bearer, power);
  });
  for (const { name } of constant) suppress(fight, bearer, name);
  return met.length + constant.length > 0;
}

const THROWN: Pairing[] = [
  ["intuition", "rigging"],
  ["agility", "athletics"],
];

export const counter = action({
  id: "counter",
  icon: "hand-sparkles",
  rule: "AS-C59",
  cost: "simple",
  targets: "one",
  options: group({ reagent: choice("reagent", SOURCES, "astral"), fired: flag(), ...ROLL_OPTIONS }),
  form: (act) => rollForm(act, "rigging", "athletics", "combat"),
  plan(act) {
    const { fight, by, target, command, options } = act;
    if (by.traits.role === "extra" && !creatureOf(by)) act.object("SUNDOWN.counter.extra", { who: who(by) });
    const dice = skillPool(fight, by, options.fired ? [["agility", "combat"]] : THROWN, options.specialized);
    const pool = poolOf(command, by, [...dice, paceLine(fight, by)], options);
    return { target, pool, tallies: [pool] };
  },
  *run({ fight, by, options }, { target, pool }) {
    const { hits } = yield* test(fight, by, { name: "counter", pool });
    if (hits > 0 && wearDown(fight, target, options.reagent, hits)) return;
    tell(fight, say("SUNDOWN.counter.nothing"), { rule: "AS-C60", tone: "quiet" });
  },
});
