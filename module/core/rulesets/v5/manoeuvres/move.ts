import { group, maybe, who } from "../../../kernel";
import { COVER, manoeuvre } from "../game";
import { captiveOf, holderOf } from "../holds";
import { turnOf } from "../turns/budget";

/** V5-12, V5-35. Distance is not limited, but more than a few steps in a turn costs the main action a die. */
export const move = manoeuvre({
  id: "move",
  icon: "person-walking",
  rule: "V5-12",
  options: group({ cover: maybe(COVER) }),
  quiet: true,
  plan(act) {
    const { fight, by } = act;
    const to = act.destination;
    const [holder, held] = [holderOf(fight, by), captiveOf(fight, by)];
    if (holder) act.object("V5.refusal.held", { who: who(by), holder: who(holder) });
    if (held) act.object("V5.refusal.holding", { who: who(by), victim: who(held) });
    return { to, metres: act.travelled("m"), notes: [] };
  },
  run({ fight, by, options }, { to, metres }): undefined {
    by.place = { ...to };
    if (options.cover) by.state.cover = options.cover;
    const turn = turnOf(fight, by);
    if (turn) turn.moved += metres;
  },
});
