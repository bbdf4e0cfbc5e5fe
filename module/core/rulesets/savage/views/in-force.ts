import { findItem, has, overt, say, secretly, who, type Button, type InForce, type Tone } from "../../../kernel";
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
import { captivesOf, CONDITIONS, grapplerOf, isDistracted, isOut, isVulnerable, restraint } from "../status";
import { button, direct } from "./buttons";

function status(id: keyof typeof CONDITIONS, tone?: Tone, buttons?: Button[]): InForce {
  return { text: say(`SAVAGE.status.${id}`), rule: CONDITIONS[id].rule, tone, buttons };
}

function* ailments(fight: Battle, fighter: Fighter): Generator<InForce> {
  const { wounds, fatigue } = fighter.state;
  const roll = inCombat(fight, fighter) ? [] : [direct(recover, fighter)];
  if (has(fighter, "bleedingOut")) yield status("bleedingOut", "grave", roll);
  if (has(fighter, "stunned")) yield status("stunned", "bad", roll);
  if (has(fighter, "shaken")) {
    const benny = benniesFor(fight, fighter) > 0 ? [direct(shakeOff, fighter)] : [];
    yield status("shaken", "bad", [...benny, ...roll]);
  }
  if (has(fighter, "unconscious")) yield status("unconscious", "grave");
  if (has(fighter, "incapacitated") || (wounds > 0 && !fighter.traits.wildCard && !has(fighter, "unconscious")))
    yield { text: say("SAVAGE.force.out"), rule: "SW-107", tone: "grave" };
  if (wounds > 0 && !isOut(fighter)) {
    const text = secretly(fighter, say("SAVAGE.force.wounds", { wounds }), say("SAVAGE.force.wounded"));
    yield { text, rule: "SW-105", tone: "bad" };
  }
  if (fatigue > 0) {
    const tired = secretly(fighter, say("SAVAGE.force.fatigue", { fatigue }), say("SAVAGE.status.fatigued"));
    yield {
      text: fatigue < 3 ? tired : say("SAVAGE.force.collapsed"),
      marker: "fatigued",
      rule: "SW-111",
      tone: "bad",
    };
  }
}

/** What a bystander cannot tell. */
function* concealed(fight: Battle, fighter: Fighter): Generator<InForce> {
  const { injuries } = fighter.state;
  if (has(fighter, "ambushing")) yield status("ambushing");
  for (const injury of injuriesOf(fight, fighter)) {
    const buttons = [direct(mend, fighter, { options: { index: injuries.indexOf(injury) } })];
    yield { text: describeInjury(injury), rule: "SW-108", tone: "bad", buttons };
  }
}

function* grips(fight: Battle, fighter: Fighter): Generator<InForce> {
  const level = restraint(fight, fighter);
  if (level) {
    const grappler = grapplerOf(fight, fighter);
    const held = say(`SAVAGE.status.${level}`);
    const text = grappler ? say("SAVAGE.force.heldBy", { status: held, who: who(grappler) }) : held;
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
  if (has(fighter, "defending")) yield status("defending", "good");
  if (has(fighter, "unaware")) yield status("unaware", "bad");
  if (has(fighter, "helpless")) yield status("helpless", "bad");
  if (isDistracted(fight, fighter)) yield status("distracted", "bad");
  if (isVulnerable(fight, fighter)) yield status("vulnerable", "bad");
  if (has(fighter, "prone")) yield status("prone", undefined, [direct(stand, fighter)]);
  if (turnOf(fight, fighter)?.running) yield { text: say("SAVAGE.force.running"), rule: "SW-89" };
  if (cover !== "none")
    yield { text: say("SAVAGE.force.cover", { cover: say(`SAVAGE.choice.cover.${cover}`) }), rule: "SW-92" };
}

export function inForce(fight: Battle, fighter: Fighter): InForce[] {
  return has(fighter, "dead")
    ? []
    : [
        ...overt(...ailments(fight, fighter), ...grips(fight, fighter), ...stances(fight, fighter)),
        ...concealed(fight, fighter),
      ];
}
