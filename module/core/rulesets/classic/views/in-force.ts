import { has, say, when, who, type InForce } from "../../../kernel";
import type { Character, Fight } from "../game";
import { healthLevel, incapacitated } from "../health";
import { attack } from "../manoeuvres/attack";
import { dive } from "../manoeuvres/dive";
import { escape } from "../manoeuvres/escape";
import { ignorePain } from "../manoeuvres/ignore-pain";
import { release } from "../manoeuvres/release";
import { shakeOff } from "../manoeuvres/shake-off";
import { squeeze } from "../manoeuvres/squeeze";
import { standUp } from "../manoeuvres/stand-up";
import { holderOf, turnOf, woundPenalty } from "../status";
import { COVERS } from "../tables";
import { fasterThanWalk, formOf, rageLeft } from "../traits";
import { inHand } from "../weapons";
import { button, direct } from "./buttons";

function injuries(fight: Fight, character: Character): InForce[] {
  const raging = rageLeft(character) > 0;
  const level = healthLevel(character);
  if (incapacitated(character))
    return [{ text: say("CLASSIC.status.incapacitated"), marker: "incapacitated", rule: "CL-80", tone: "grave" }];
  const hurts = woundPenalty(fight, character) < 0;
  const entries: InForce[] = [];
  if (level && level.penalty < 0) {
    const name = say(`CLASSIC.level.${level.name}`);
    const buttons = when(hurts && raging && turnOf(fight, character) !== undefined, direct(ignorePain, character));
    entries.push({
      text: hurts ? name : say("CLASSIC.force.painless", { level: name }),
      rule: "CL-80",
      tone: "bad",
      secret: character.id,
      buttons,
    });
  }
  if (has(character, "stunned") && raging) {
    entries.push({
      text: say("CLASSIC.force.stunned"),
      rule: "CL-89",
      tone: "bad",
      secret: character.id,
      buttons: [direct(shakeOff, character)],
    });
  }
  if (has(character, "prone"))
    entries.push({ text: say("CLASSIC.force.prone"), rule: "CL-92", buttons: [direct(standUp, character)] });
  return entries;
}

function position(fight: Fight, character: Character): InForce[] {
  const { cover, exposed, pinned } = character.state;
  // To an onlooker, the wolf form is only a wolf.
  const form = formOf(character);
  return [
    ...when<InForce>(form !== "human", {
      text: say(`CLASSIC.choice.form.${form}`),
      rule: "CL-84",
      secret: form === "wolf" ? character.id : undefined,
    }),
    ...when<InForce>(cover !== "none" && !exposed, {
      text: say(`CLASSIC.choice.cover.${cover}`),
      marker: "inCover",
      rule: COVERS[cover].rule,
      tone: "good",
    }),
    ...when<InForce>(exposed, { text: say("CLASSIC.force.exposed"), rule: "CL-49", tone: "bad" }),
    ...when<InForce>(fasterThanWalk(fight, character), { text: say("CLASSIC.force.moving"), rule: "CL-12" }),
    ...when<InForce>(pinned, {
      text: say("CLASSIC.force.pinned"),
      marker: "pinned",
      rule: "CL-52",
      tone: "bad",
      buttons: [button(dive, character)],
    }),
  ];
}

function advantages(fight: Fight, character: Character): InForce[] {
  const { aim, ambush, orders } = character.state;
  const entries: InForce[] = [];
  if (aim && fight.cast.has(aim.target)) {
    const buttons = [button(attack, character, { targets: [aim.target], with: aim.weapon })];
    entries.push({
      text: say("CLASSIC.force.aiming", { target: who(aim.target) }),
      marker: "aiming",
      rule: "CL-14",
      tone: "good",
      buttons,
    });
  }
  if (ambush && fight.cast.has(ambush.target)) {
    const buttons = [button(attack, character, { targets: [ambush.target], with: inHand(character)?.id })];
    const text = say("CLASSIC.force.ambush", { target: who(ambush.target), n: ambush.dice });
    entries.push({ text, rule: "CL-62", tone: "good", secret: character.id, buttons });
  }
  if (orders) {
    const text = say("CLASSIC.force.orders", { task: say(`CLASSIC.choice.task.${orders.task}`), n: orders.successes });
    entries.push({ text, marker: "coordinated", rule: "CL-30", tone: "good" });
  }
  return entries;
}

function holds(fight: Fight, character: Character): InForce[] {
  const holder = holderOf(fight, character);
  const entries = [...fight.cast.values()]
    .filter((each) => holderOf(fight, each) === character)
    .map(({ id }): InForce => {
      const held = { targets: [id] };
      return {
        text: say("CLASSIC.force.holding", { target: who(id) }),
        rule: "CL-71",
        buttons: [button(squeeze, character, held), direct(release, character, held)],
      };
    });
  if (!holder) return entries;
  const text = say("CLASSIC.force.held", { holder: who(holder) });
  return [...entries, { text, marker: "held", rule: "CL-71", tone: "bad", buttons: [button(escape, character)] }];
}

export function inForce(fight: Fight, character: Character): InForce[] {
  if (has(character, "dead")) return [];
  return [injuries, position, advantages, holds].flatMap((part) => part(fight, character));
}
