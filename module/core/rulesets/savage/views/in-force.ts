import { findItem, has, say, who, type InForce } from "../../../kernel";
import { benniesFor } from "../bennies";
import { hasJoker } from "../cards";
import { inCombat, turnOf } from "../effort";
import type { Battle, Fighter } from "../game";
import { describeInjury, injuriesOf } from "../injuries";
import { bites, crush } from "../manoeuvres/crush";
import { escape } from "../manoeuvres/escape";
import { mend } from "../manoeuvres/mend";
import { recover } from "../manoeuvres/recover";
import { release } from "../manoeuvres/release";
import { shakeOff } from "../manoeuvres/shake-off";
import { shoot } from "../manoeuvres/shoot";
import { stand } from "../manoeuvres/stand";
import { captivesOf, grapplerOf, isDistracted, isOut, isVulnerable, restraint } from "../status";
import { button, direct } from "./buttons";

function* ailments(fight: Battle, fighter: Fighter): Generator<InForce> {
  const { wounds, fatigue, injuries } = fighter.state;
  const roll = inCombat(fight, fighter) ? [] : [direct(recover, fighter)];
  if (has(fighter, "bleedingOut"))
    yield { text: say("SAVAGE.status.bleedingOut"), rule: "SW-109", tone: "grave", buttons: roll };
  if (has(fighter, "stunned")) yield { text: say("SAVAGE.status.stunned"), rule: "SW-114", tone: "bad", buttons: roll };
  if (has(fighter, "shaken")) {
    const benny = benniesFor(fight, fighter) > 0 ? [direct(shakeOff, fighter)] : [];
    yield { text: say("SAVAGE.status.shaken"), rule: "SW-104", tone: "bad", buttons: [...benny, ...roll] };
  }
  if (isOut(fighter) && fatigue < 3) yield { text: say("SAVAGE.force.out"), rule: "SW-107", tone: "grave" };
  if (wounds > 0 && !isOut(fighter))
    yield { text: say("SAVAGE.force.wounds", { wounds }), rule: "SW-105", tone: "bad" };
  if (fatigue > 0) {
    const text = say(fatigue < 3 ? "SAVAGE.force.fatigue" : "SAVAGE.force.collapsed", { fatigue });
    yield { text, marker: "fatigued", rule: "SW-111", tone: "bad" };
  }
  for (const injury of injuriesOf(fight, fighter)) {
    const buttons = [direct(mend, fighter, { options: { index: injuries.indexOf(injury) } })];
    yield { text: describeInjury(injury), rule: "SW-108", tone: "bad", secret: fighter.id, buttons };
  }
}

function* grips(fight: Battle, fighter: Fighter): Generator<InForce> {
  const level = restraint(fight, fighter);
  if (level) {
    const grappler = grapplerOf(fight, fighter);
    const status = say(`SAVAGE.status.${level}`);
    const text = grappler ? say("SAVAGE.force.heldBy", { status, who: who(grappler) }) : status;
    yield { text, rule: level === "bound" ? "SW-116" : "SW-115", tone: "bad", buttons: [button(escape, fighter)] };
  }
  for (const captive of captivesOf(fight, fighter)) {
    const targets = [captive.id];
    const buttons = [
      button(crush, fighter, { targets, with: fighter.gear.find(bites)?.id }),
      direct(release, fighter, { targets }),
    ];
    yield { text: say("SAVAGE.force.grappling", { who: who(captive) }), marker: "grappling", rule: "SW-41", buttons };
  }
}

function* stances(fight: Battle, fighter: Fighter): Generator<InForce> {
  const { aim, cover } = fighter.state;
  if (aim && fight.cast.has(aim.target) && findItem(fighter, aim.weapon)) {
    const buttons = [button(shoot, fighter, { targets: [aim.target], with: aim.weapon })];
    yield { text: say("SAVAGE.force.aiming", { who: who(aim.target) }), marker: "aiming", rule: "SW-01", buttons };
  }
  if (fight.combat?.holding.includes(fighter.id))
    yield { text: say("SAVAGE.status.onHold"), marker: "onHold", rule: "SW-86" };
  if (hasJoker(fight, fighter)) yield { text: say("SAVAGE.force.joker"), marker: "joker", rule: "SW-85", tone: "good" };
  if (isOut(fighter)) return;
  if (isDistracted(fight, fighter)) yield { text: say("SAVAGE.status.distracted"), rule: "SW-112", tone: "bad" };
  if (isVulnerable(fight, fighter)) yield { text: say("SAVAGE.status.vulnerable"), rule: "SW-113", tone: "bad" };
  if (has(fighter, "prone"))
    yield { text: say("SAVAGE.status.prone"), rule: "SW-118", buttons: [direct(stand, fighter)] };
  if (turnOf(fight, fighter)?.running) yield { text: say("SAVAGE.force.running"), rule: "SW-89" };
  if (cover !== "none")
    yield { text: say("SAVAGE.force.cover", { cover: say(`SAVAGE.choice.cover.${cover}`) }), rule: "SW-92" };
}

export function inForce(fight: Battle, fighter: Fighter): InForce[] {
  return has(fighter, "dead")
    ? []
    : [...ailments(fight, fighter), ...grips(fight, fighter), ...stances(fight, fighter)];
}
