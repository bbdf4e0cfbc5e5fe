import { combatants, has, towards, type Command, type Fate, type Tactics } from "../../kernel";
import type { Conflict, Fighter, V5 } from "./game";
import { captiveOf, holderOf } from "./holds";
import { inReach, opponentsOf } from "./scuffle";
import { hungerOf, impaired, isVampire, outOfFight } from "./tracks";
import { declaring } from "./turns/budget";
import { likelyIntent } from "./turns/intent";
import { attacksLeft, favoured, isGun } from "./weapons";

/** A vampire hungrier than this does not Rouse the Blood to mend. */
const CAREFUL_HUNGER = 3;

function fate(fighter: Fighter): Fate {
  if (has(fighter, "dead")) return "dead";
  if (outOfFight(fighter)) return "down";
  return fighter.state.health.superficial + fighter.state.health.aggravated > 0 ? "wounded" : "unhurt";
}

function wantsToMend(fighter: Fighter): boolean {
  return isVampire(fighter) && fighter.state.health.superficial > 0 && hungerOf(fighter) <= CAREFUL_HUNGER;
}

function* turn(fight: Conflict, fighter: Fighter, nearest: Fighter): Iterable<Command> {
  // Ending the turn declares the likely thing, which is what follows.
  if (declaring(fight.combat)) return;
  const by = fighter.id;
  // Everyone mends at the first chance: whoever hits back has no turn of their own to do it in.
  for (const each of combatants(fight).filter(wantsToMend)) yield { do: "mend", by: each.id };
  if (holderOf(fight, fighter)) yield { do: "escape", by };
  if (captiveOf(fight, fighter)) yield { do: "struggle", by };

  const foe = opponentsOf(fight, fighter).find((each) => !outOfFight(each) && each.side !== "neutral") ?? nearest;
  const [gun, blade] = [favoured(fighter, true), favoured(fighter, false)];
  const shoots =
    likelyIntent(fight, fighter) === "ranged" ||
    (isGun(gun) && !blade && fighter.traits.firearms > fighter.traits.brawl);
  if (gun && shoots) {
    const range = fighter.place && foe.place && fight.map.units ? null : "within";
    yield {
      do: "attack",
      by,
      targets: [foe.id],
      with: gun.id,
      options: { reload: attacksLeft(fight, gun) === 0, range },
    };
  }
  if (fighter.place && foe.place && !inReach(fight, fighter, foe)) {
    const beside = towards(foe.place, fighter.place, fight.map.cell);
    yield { do: "move", by, to: { ...fighter.place, x: beside.x, y: beside.y, z: beside.z } };
  }
  yield { do: "attack", by, targets: [foe.id], with: blade?.id };
}

export const tactics: Tactics<V5> = {
  fate,
  turn,
  answer(question, fight) {
    const asked = fight.cast.get(question.who);
    // Willpower goes only on what the table would wait for: a player's character about to be hurt.
    const spent = question.topic === "willpower" && (!asked || impaired(asked, "willpower"));
    return question.late || spent ? question.declined : (question.proposed ?? question.declined);
  },
};
