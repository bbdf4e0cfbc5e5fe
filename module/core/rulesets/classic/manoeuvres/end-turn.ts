import { refuse, who } from "../../../kernel";
import { manoeuvre, NO_OPTIONS } from "../game";
import { isActing } from "../status";
import { advance, combatOf, finishTurn, present } from "../turns";

export const endTurn = manoeuvre({
  id: "endTurn",
  icon: "forward-step",
  rule: "CL-61",
  options: NO_OPTIONS,
  plan({ fight, actor }) {
    const combat = combatOf(fight);
    if (actor && !isActing(fight, actor)) refuse("CLASSIC.refusal.notYourTurn", { who: who(actor) });
    return { ending: actor ? [actor] : present(fight, combat.acting), cost: undefined };
  },
  *run({ fight }, { ending }) {
    const combat = combatOf(fight);
    for (const character of ending) finishTurn(fight, combat, character);
    combat.acting = combat.acting.filter((id) => fight.cast.has(id));
    combat.opening = false;
    yield* advance(fight, combat);
  },
});
