import { group, has, refuse, say, tell, who } from "../../../kernel";
import { settle } from "../contest";
import { oddsSecret } from "../forecast";
import { manoeuvre, type Action, type Fighter } from "../game";
import type { Contest } from "../margins";
import { chancesOf } from "../odds";
import { opposingPool, ownPool, ROLL_OPTIONS, rollForm, type Recipe } from "../pools";
import { outOfFight } from "../tracks";
import { checkAble } from "../turns/budget";

const SNEAKING: Recipe = { attribute: "dexterity", skill: "stealth", rule: "V5-05", use: "stealth" };
const WATCHING: Recipe = { attribute: "wits", skill: "awareness", rule: "V5-05", use: "awareness" };

/** The targets and their allies, or with no target every other side: on the tracker if it is in use, else on the map. */
function watchersOf({ fight, by, targets }: Action): Fighter[] {
  const tracked = fight.combatants.includes(by.id);
  const present = (each: Fighter): boolean => (tracked ? fight.combatants.includes(each.id) : each.place !== null);
  const opposed = ({ side }: Fighter): boolean =>
    side !== by.side && (targets.length === 0 || targets.some((target) => target.side === side));
  return [...fight.cast.values()].filter(
    (each) => each !== by && !outOfFight(each) && (targets.includes(each) || (present(each) && opposed(each))),
  );
}

/** V5-05, V5-06, V5-R03. Only the largest opposing pool is rolled. It takes no action. */
export const surprise = manoeuvre({
  id: "surprise",
  icon: "user-ninja",
  rule: "V5-05",
  options: group(ROLL_OPTIONS),
  targets: "many",
  form: (act) => rollForm(act),
  plan(act) {
    const { fight, command, by } = act;
    checkAble(act);
    const watchers = watchersOf(act);
    const sharpest = (each: Fighter): number => opposingPool({ do: command.do }, each, WATCHING).dice;
    const watcher = watchers.toSorted((a, b) => sharpest(b) - sharpest(a))[0] ?? refuse("V5.refusal.nobodyToSurprise");
    const contest = {
      attacker: { roller: by, name: "stealth", pool: ownPool(act, SNEAKING), passive: true },
      defender: { roller: watcher, name: "awareness", pool: opposingPool(command, watcher, WATCHING), passive: true },
      tie: "attacker",
    } satisfies Contest;
    return {
      watchers,
      contest,
      tallies: [contest.attacker.pool.tally, contest.defender.pool.tally],
      notes: has(by, "concealed") ? [{ text: say("V5.note.concealed"), rule: "V5-06" }] : [],
      odds: () => ({ chances: chancesOf(contest, oddsSecret(fight, watcher)) }),
    };
  },
  *run({ fight, by }, { watchers, contest }) {
    const unseen = (yield* settle(fight, contest)).attacker !== null;
    by.state.ambush = unseen ? watchers.map(({ id }) => id) : [];
    const names = { who: who(by), watcher: who(contest.defender.roller) };
    tell(fight, say(unseen ? "V5.told.unseen" : "V5.told.spotted", names), {
      rule: "V5-07",
      tone: unseen ? "good" : "bad",
    });
  },
});
