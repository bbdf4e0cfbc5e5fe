import { findItem, group, handOver, refuse, say, tell, text, verbatim, who } from "../../../kernel";
import { action } from "../rules/action";
import { isDropped } from "../rules/arms";

/** AS-34. The target is whoever dropped it; with none, the actor. */
export const pickUp = action({
  id: "pickUp",
  icon: "hand-holding",
  rule: "AS-34",
  cost: "simple",
  targets: "optional",
  options: group({ item: text() }),
  form({ actor, targets: [owner = actor] }) {
    const fallen = owner?.gear.filter(isDropped) ?? [];
    return { item: fallen.map(({ id, name }) => ({ value: id, label: verbatim(name) })) };
  },
  plan({ by, targets: [owner = by], options }) {
    const fallen = { ...owner, gear: owner.gear.filter(isDropped) };
    const item = options.item ? findItem(fallen, options.item) : fallen.gear[0];
    return { owner, item: item ?? refuse("SUNDOWN.refusal.nothingDropped", { who: who(owner) }), notes: [] };
  },
  run({ fight, by }, { owner, item }): undefined {
    if ("dropped" in item.data) item.data.dropped = false;
    if (owner !== by) handOver(item, owner, by);
    tell(fight, say("SUNDOWN.told.picksUp", { who: who(by), item: item.name }));
  },
});
