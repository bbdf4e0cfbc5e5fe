import { combatants, group, refuse, runningCombat, who } from "../../../kernel";
import { manoeuvre } from "../game";
import { advance } from "../rounds";
import { finishTurn } from "../turns";

export const endTurn = manoeuvre({
  id: "endTurn",
  icon: "check",
  rule: "SW-84",
  options: group({}),
  plan({ fight, actor }) {
    const combat = runningCombat(fight);
    if (actor && !combat.acting.includes(actor.id)) refuse("SAVAGE.refusal.notYourTurn", { who: who(actor) });
    return { notes: [], combat };
  },
  *run({ fight, actor }, { combat }) {
    const ending = actor ? [actor] : combatants(fight).filter(({ id }) => combat.acting.includes(id));
    for (const fighter of ending) finishTurn(fight, combat, fighter);
    if (!actor) combat.acting = [];
    yield* advance(fight, combat);
  },
});
