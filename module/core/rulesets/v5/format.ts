import * as v from "valibot";
import { count, defineFormat, filled, flag, gearOf, has, type Json } from "../../kernel";
import { COVER, MARKS, MAX_HUNGER, STATE, TRAITS, type Conflict, type Fighter, type V5 } from "./game";
import { captiveOf, holderOf } from "./holds";
import { allAggravated, boxesOf, hungerOf, impaired, isVampire } from "./tracks";
import { declaring, turnOf } from "./turns/budget";
import { inOrder } from "./turns/order";
import { attacksLeft } from "./weapons";

const CAST = v.strictObject({
  traits: TRAITS,
  hunger: count(0, { max: MAX_HUNGER }),
  health: MARKS,
  willpower: MARKS,
  cover: COVER,
  surgeDefence: flag(),
});

function conditionsOf(fight: Conflict, fighter: Fighter): Record<string, Json> {
  const down = allAggravated(fighter, "health") && !has(fighter, "dead");
  const derived = {
    impaired: impaired(fighter, "health"),
    willpowerImpaired: impaired(fighter, "willpower"),
    torpor: down && isVampire(fighter),
    comatose: down && !isVampire(fighter),
    grappled: !!holderOf(fight, fighter),
  };
  const names = Object.entries(derived).flatMap(([name, holds]) => (holds ? [name] : []));
  return Object.fromEntries([...fighter.conditions, ...names].map((name) => [name, true]));
}

export const format = defineFormat<V5, v.InferOutput<typeof CAST>>({
  cast: CAST,
  character: ({ traits, ...state }, given) => ({ ...given, traits, state: filled(STATE, state) }),
  report(fight, fighter) {
    const weapons = gearOf(fighter, "v5Weapon");
    return {
      health: { ...fighter.state.health, boxes: boxesOf(fighter.traits, "health") },
      willpower: { ...fighter.state.willpower, boxes: boxesOf(fighter.traits, "willpower") },
      hunger: hungerOf(fighter),
      conditions: conditionsOf(fight, fighter),
      heldBy: holderOf(fight, fighter)?.id ?? null,
      holding: captiveOf(fight, fighter)?.id ?? null,
      cover: fighter.state.cover,
      ambush: [...fighter.state.ambush],
      acted: turnOf(fight, fighter)?.acted ?? false,
      weapons: Object.fromEntries(
        weapons.map((weapon) => [
          weapon.name,
          { readied: weapon.data.readied, attacksLeft: attacksLeft(fight, weapon) },
        ]),
      ),
    };
  },
  reportCombat(fight): Record<string, Json> {
    const { combat } = fight;
    if (!combat) return {};
    const order = inOrder(fight, combat);
    return {
      phase: declaring(combat)
        ? "declaring"
        : (order.find(({ fighter }) => fighter.id === combat.current)?.seat.turn.phase ?? null),
      order: order.map(({ fighter }) => fighter.id),
      ratings: Object.fromEntries(order.map(({ fighter, seat }) => [fighter.id, seat.rank[0]])),
    };
  },
});
