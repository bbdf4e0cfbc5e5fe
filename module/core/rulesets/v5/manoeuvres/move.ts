import { convert, group, maybe, refuse, travel, who } from "../../../kernel";
import { COVER, manoeuvre } from "../game";
import { heldBy, holderOf } from "../holds";
import { turnOf } from "../turns/budget";

/** V5-12, V5-35. Distance is not limited, but more than a few steps in a turn costs the main action a die. */
export const move = manoeuvre({
  id: "move",
  icon: "person-walking",
  rule: "V5-12",
  options: group({ cover: maybe(COVER) }),
  quiet: true,
  plan(act) {
    const { fight, command, by } = act;
    const to = command.to ?? refuse("V5.refusal.nowhere");
    const [holder, held] = [holderOf(fight, by), heldBy(fight, by)];
    if (holder) act.object("V5.refusal.held", { who: who(by), holder: who(holder) });
    if (held) act.object("V5.refusal.holding", { who: who(by), victim: who(held) });
    const length = command.path ?? (by.place ? travel(fight.map, by.place, to) : 0);
    return { to, metres: fight.map.units ? convert(length, fight.map.units, "m") : 0, notes: [] };
  },
  run({ fight, by, options }, { to, metres }): undefined {
    by.place = { ...to };
    if (options.cover) by.state.cover = options.cover;
    const turn = turnOf(fight, by);
    if (turn) turn.moved += metres;
  },
});
