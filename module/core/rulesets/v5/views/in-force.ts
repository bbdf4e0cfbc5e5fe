import { has, overt, say, secretly, who, type InForce, type Status } from "../../../kernel";
import { surgesInDefence } from "../defences";
import { CONDITIONS, MAX_HUNGER, type Conflict, type Fighter } from "../game";
import { captiveOf, holderOf } from "../holds";
import type { Decree } from "../manoeuvres/decree";
import { escape } from "../manoeuvres/escape";
import { release } from "../manoeuvres/release";
import { allAggravated, hungerOf, impaired, isVampire } from "../tracks";
import { button, decreeButtons, direct, gripButtons } from "./buttons";

/** Torpor and a coma look alike, so only those who may see the sheet learn which it is. */
function health(fighter: Fighter): InForce[] {
  if (allAggravated(fighter, "health")) {
    const text = say(isVampire(fighter) ? "V5.inForce.torpor" : "V5.inForce.comatose");
    return [
      { text: say("V5.status.down"), marker: "down", rule: "V5-80", tone: "grave", overt: true },
      { text, rule: "V5-80", tone: "grave", buttons: decreeButtons(fighter, "kill") },
    ];
  }
  if (!impaired(fighter, "health")) return [];
  const buttons = decreeButtons(fighter, "takeOut");
  const text = secretly(fighter, say("V5.inForce.impaired"), say("V5.inForce.badlyHurt"));
  return overt({ text, marker: "impaired", rule: "V5-79", tone: "bad", buttons });
}

function holds(fight: Conflict, fighter: Fighter): (InForce | undefined)[] {
  const [holder, held] = [holderOf(fight, fighter), captiveOf(fight, fighter)];
  return [
    holder && {
      text: say(fighter.state.bitten ? "V5.inForce.bitten" : "V5.inForce.held", { who: who(holder) }),
      marker: "grappled",
      overt: true,
      rule: "V5-35",
      tone: "bad",
      buttons: [button(escape, fighter)],
    },
    held && {
      text: say("V5.inForce.holding", { who: who(held) }),
      rule: "V5-36",
      overt: true,
      buttons: [...gripButtons(fighter, held), direct(release, fighter)],
    },
  ];
}

const ENDED_BY: Partial<Record<string, Decree>> = { staked: "unstake", frenzy: "endFrenzy" };

function conditions(fighter: Fighter): InForce[] {
  const borne = Object.entries<Status>(CONDITIONS).filter(([id]) => has(fighter, id));
  return borne.map(([id, { rule, secret }]) => {
    const decree = ENDED_BY[id];
    if (!decree) return { text: say(`V5.status.${id}`), rule, overt: !secret };
    return { text: say(`V5.inForce.${id}`), rule, tone: "grave", overt: true, buttons: decreeButtons(fighter, decree) };
  });
}

export function inForce(fight: Conflict, fighter: Fighter): InForce[] {
  if (has(fighter, "dead")) return [];
  const { state } = fighter;
  const all: (InForce | false | undefined)[] = [
    ...health(fighter),
    ...holds(fight, fighter),
    ...conditions(fighter),
    state.ambush.length > 0 && { text: say("V5.inForce.ambush"), marker: "ambushing", rule: "V5-07", tone: "good" },
    impaired(fighter, "willpower") && { text: say("V5.inForce.shaken"), rule: "V5-79", tone: "bad" },
    hungerOf(fighter) === MAX_HUNGER && { text: say("V5.inForce.starving"), rule: "V5-62", tone: "grave" },
    surgesInDefence(fighter) && { text: say("V5.field.surgeDefence"), rule: "V5-63" },
    state.cover !== "none" && { text: say(`V5.choice.cover.${state.cover}`), rule: "V5-72", overt: true },
  ];
  return all.filter((each) => !!each);
}
