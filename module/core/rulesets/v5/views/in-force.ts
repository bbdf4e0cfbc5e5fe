import { has, say, who, type InForce } from "../../../kernel";
import { surgesInDefence } from "../defences";
import { MAX_HUNGER, type Conflict, type Fighter } from "../game";
import { captiveOf, holderOf } from "../holds";
import { escape } from "../manoeuvres/escape";
import { release } from "../manoeuvres/release";
import { allAggravated, hungerOf, impaired, isVampire } from "../tracks";
import { button, decreeButtons, direct, gripButtons } from "./buttons";

/** Torpor and a coma look alike, so only those who may see the sheet learn which it is. */
function health(fighter: Fighter): InForce[] {
  if (allAggravated(fighter, "health")) {
    const text = say(isVampire(fighter) ? "V5.inForce.torpor" : "V5.inForce.comatose");
    return [
      { text: say("V5.status.down"), marker: "down", rule: "V5-80", tone: "grave" },
      { text, rule: "V5-80", tone: "grave", secret: fighter.id, buttons: decreeButtons(fighter, "kill") },
    ];
  }
  if (!impaired(fighter, "health")) return [];
  const buttons = decreeButtons(fighter, "takeOut");
  return [{ text: say("V5.inForce.impaired"), marker: "impaired", rule: "V5-79", tone: "bad", buttons }];
}

function holds(fight: Conflict, fighter: Fighter): (InForce | undefined)[] {
  const [holder, held] = [holderOf(fight, fighter), captiveOf(fight, fighter)];
  return [
    holder && {
      text: say(fighter.state.bitten ? "V5.inForce.bitten" : "V5.inForce.held", { who: who(holder) }),
      marker: "grappled",
      rule: "V5-35",
      tone: "bad",
      buttons: [button(escape, fighter)],
    },
    held && {
      text: say("V5.inForce.holding", { who: who(held) }),
      rule: "V5-36",
      buttons: [...gripButtons(fighter, held), direct(release, fighter)],
    },
  ];
}

export function inForce(fight: Conflict, fighter: Fighter): InForce[] {
  if (has(fighter, "dead")) return [];
  const { id: secret, state } = fighter;
  const all: (InForce | false | undefined)[] = [
    ...health(fighter),
    ...holds(fight, fighter),
    has(fighter, "staked") && {
      text: say("V5.inForce.staked"),
      rule: "V5-81",
      tone: "grave",
      buttons: decreeButtons(fighter, "unstake"),
    },
    has(fighter, "frenzy") && {
      text: say("V5.inForce.frenzy"),
      rule: "V5-84",
      tone: "grave",
      buttons: decreeButtons(fighter, "endFrenzy"),
    },
    state.ambush.length > 0 && { text: say("V5.inForce.ambush"), marker: "ambushing", rule: "V5-07", tone: "good" },
    impaired(fighter, "willpower") && { text: say("V5.inForce.shaken"), rule: "V5-79", tone: "bad", secret },
    hungerOf(fighter) === MAX_HUNGER && { text: say("V5.inForce.starving"), rule: "V5-62", tone: "grave", secret },
    surgesInDefence(fighter) && { text: say("V5.field.surgeDefence"), rule: "V5-63", secret },
    state.cover !== "none" && { text: say(`V5.choice.cover.${state.cover}`), rule: "V5-72" },
  ];
  return all.filter((each) => !!each);
}
