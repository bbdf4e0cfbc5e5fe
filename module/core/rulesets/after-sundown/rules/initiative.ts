import { combatants, confirm, line, say, tell, who, type Script } from "../../../kernel";
import { tier } from "../chronicle/known";
import type { Combat, Person, Scene } from "../schema";
import { able, suffers } from "./condition";
import { test } from "./dice";
import type { Lines } from "./lines";
import { poolOf } from "./pools";
import { attributeLines, celerityTier, powerLeft, quickened } from "./scores";

export const CELERITY_COST = 3;

export function hasCelerity(person: Person): boolean {
  return tier(person, "celerity") > 0;
}

export function canQuicken(person: Person): boolean {
  const { celerity, weakened } = person.state;
  return !celerity && !weakened && hasCelerity(person) && powerLeft(person) >= CELERITY_COST;
}

/** AS-16. */
export function quicken(fight: Scene, person: Person): void {
  person.state.powerSpent += CELERITY_COST;
  person.state.celerity = true;
  tell(fight, say("SUNDOWN.told.celerity", { who: who(person) }), { rule: "AS-16", secret: person.id });
}

/** AS-12, AS-16. Wounds do not count. */
export function initiativeLines(fight: Scene, person: Person): Lines {
  const speed = celerityTier(person);
  return [
    ...attributeLines(fight, person, "intuition"),
    ...attributeLines(fight, person, "agility"),
    speed > 0 && line("celerity", 2 ** speed, "AS-16"),
  ];
}

function* offerCelerity(fight: Scene, person: Person): Script {
  if (!canQuicken(person)) return;
  const text = say("SUNDOWN.ask.celerity", { who: who(person), left: powerLeft(person) });
  const asking = { text, yes: say("SUNDOWN.answer.celerity"), rule: "AS-16", routine: true };
  if (yield* confirm(person, "celerity", asking)) quicken(fight, person);
}

export function* rollScore(fight: Scene, person: Person): Script<number> {
  const dazzle = suffers(fight, person, "overstimulation") ? 2 : 0;
  const score = (hits: number): number => hits - dazzle;
  const { hits } = yield* test(fight, person, {
    name: "initiative",
    pool: poolOf(null, person, initiativeLines(fight, person)),
    score,
    result: (rolled) => say("SUNDOWN.result.initiative", { score: score(rolled) }),
  });
  return score(hits);
}

/** AS-12. For everyone able who has no score in this round. */
export function* rollInitiative(fight: Scene, combat: Combat): Script {
  const rolling = combatants(fight).filter((person) => !(person.id in combat.scores) && able(fight, person));
  for (const person of rolling) yield* offerCelerity(fight, person);
  combat.rapid.push(...rolling.filter((person) => quickened(person, "Rapid Thought")).map(({ id }) => id));
  for (const person of rolling) {
    const unrivalled = combat.rapid.length === 1 && combat.rapid[0] === person.id;
    if (unrivalled) tell(fight, say("SUNDOWN.told.first", { who: who(person) }), { rule: "AS-16", secret: person.id });
    combat.scores[person.id] = unrivalled ? 0 : yield* rollScore(fight, person);
  }
}
