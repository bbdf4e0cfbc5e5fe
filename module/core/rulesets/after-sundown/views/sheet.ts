import {
  has,
  say,
  tally,
  when,
  type Command,
  type Panel,
  type SheetView,
  type Text,
  type Widget,
} from "../../../kernel";
import { chronicleTabs } from "../chronicle";
import { isSupernatural } from "../chronicle/known";
import { ATTRIBUTES, SKILL_GROUPS } from "../chronicle/vocabulary";
import { abduct } from "../manoeuvres/abduct";
import { celerity } from "../manoeuvres/celerity";
import { disarm } from "../manoeuvres/disarm";
import { diveForCover } from "../manoeuvres/dive";
import { dodge } from "../manoeuvres/dodge";
import { feint } from "../manoeuvres/feint";
import { firstAid } from "../manoeuvres/first-aid";
import { hurry } from "../manoeuvres/hurry";
import { pickFoes } from "../manoeuvres/pick-foes";
import { pickUp } from "../manoeuvres/pick-up";
import { rest } from "../manoeuvres/rest";
import { stance } from "../manoeuvres/stance";
import { throwThing } from "../manoeuvres/throw";
import { helpUntangle, isTiedUp } from "../manoeuvres/untangle";
import { wait } from "../manoeuvres/wait";
import { isDropped } from "../rules/arms";
import { combatOf, filledBoxes, hasUseOfLimbs } from "../rules/condition";
import { soakLines } from "../rules/damage";
import { withinReach } from "../rules/dropped";
import { canQuicken, hasCelerity, initiativeLines } from "../rules/initiative";
import type { Lines } from "../rules/lines";
import { resistanceLines, RESISTED_BY } from "../rules/pools";
import { together } from "../rules/range";
import {
  attribute,
  closeDefence,
  edgeLeft,
  edgeScore,
  powerLeft,
  powerReserve,
  rating,
  woundPenalty,
} from "../rules/scores";
import { HOUR } from "../rules/time";
import { trackOf } from "../rules/wounds";
import type { Attribute, Person, Scene, Skill } from "../schema";
import { button, direct } from "./button";
import { bareHandsButton } from "./buttons";
import { kitPanels, weaponsPanel } from "./gear";

/** Any attribute may pair with any skill; the dialog opens on the usual one. */
const USUAL_PAIRING: Record<Attribute, Skill[]> = {
  strength: [],
  agility: ["athletics", "combat", "drive", "larceny", "stealth"],
  intuition: ["perception", "survival", "empathy", "artisan"],
  logic: ["bureaucracy", "electronics", "medicine", "operations", "research", "rigging", "sabotage"],
  willpower: ["intimidation", "tactics"],
  charisma: ["animalKen", "expression", "persuasion"],
};

function figure(label: Text, dice: Lines, rule: string, roll?: Command): Widget {
  const { total, lines } = tally(null, "pool", dice);
  return { widget: "figure", label, value: total, lines, rule, roll };
}

function vitals(person: Person): Widget[] {
  const counts = Object.entries({ slashes: "/", backslashes: "\\", dashes: "-" }).map(([kind, mark]) => ({
    path: `state.wounds.${kind}`,
    mark,
  }));
  const meter = (label: Text, path: string, value: number, max: number, rule: string): Widget => ({
    widget: "meter",
    label,
    path,
    stores: "spent",
    value,
    max,
    rule,
  });
  const edge = meter(say("SUNDOWN.field.edge"), "state.edgeSpent", edgeLeft(person), edgeScore(person), "AS-03");
  const power = meter(
    say("SUNDOWN.figure.power"),
    "state.powerSpent",
    powerLeft(person),
    powerReserve(person),
    "AS-16",
  );

  return [
    { widget: "track", track: trackOf(person.state.wounds), counts, rule: "AS-43" },
    ...when(edgeScore(person) > 0, edge),
    ...when(isSupernatural(person), power),
  ];
}

function traitPanels(fight: Scene, person: Person): Panel[] {
  const { id: by, traits } = person;
  const differing = (stored: number, actual: number): number | undefined => (stored === actual ? undefined : actual);
  const attributes = ATTRIBUTES.map((name): Widget => ({
    widget: "field",
    path: `traits.${name}`,
    effective: differing(traits[name], attribute(fight, person, name)),
    roll: { do: "test", by, options: { attribute: name } },
  }));
  const skillField = (skill: Skill): Widget => ({
    widget: "field",
    path: `traits.${skill}`,
    beside: `traits.specializations.${skill}`,
    effective: differing(traits[skill], rating(person, skill)),
    roll: {
      do: "test",
      by,
      options: { skill, attribute: ATTRIBUTES.find((name) => USUAL_PAIRING[name].includes(skill)) },
    },
  });
  const skills = Object.entries(SKILL_GROUPS).map(([name, members]): Panel => ({
    title: say(`SUNDOWN.skills.${name}`),
    span: 2,
    widgets: members.map(skillField),
  }));
  const resistances = (["physical", "mental", "social"] as const).map((resistance) => {
    const roll = { do: "resist", by, options: { resistance } };
    return figure(
      say(`SUNDOWN.choice.resistance.${resistance}`),
      resistanceLines(fight, person, RESISTED_BY[resistance]),
      "AS-04",
      roll,
    );
  });
  return [
    { title: say("SUNDOWN.panel.attributes"), span: 6, tiles: true, widgets: attributes },
    ...skills,
    { title: say("SUNDOWN.panel.resistance"), span: 6, tiles: true, widgets: resistances },
  ];
}

/** First Aid (AS-58) is given once, and begun within the hour. */
function needsFirstAid({ clock }: Scene, medic: Person, patient: Person): boolean {
  const { wounds, treated, woundedAt } = patient.state;
  const inTime = clock <= (woundedAt ?? clock) + HOUR || medic.state.tending?.patient === patient.id;
  return filledBoxes(wounds) > 0 && !treated && inTime && !has(patient, "dead");
}

function actions(fight: Scene, person: Person): Widget {
  const others = [...fight.cast.values()].filter((other) => other !== person && !other.hidden);
  const fallen = others.find((other) =>
    other.gear.some((item) => isDropped(item) && withinReach(fight, person, other, item)),
  );
  const bound = others.find((other) => isTiedUp(other) && together(fight, person, other));
  const always = [feint, disarm, abduct, throwThing, dodge, diveForCover];
  const timely = [
    ...when(
      [person, ...others].some((each) => needsFirstAid(fight, person, each)),
      firstAid,
    ),
    ...when(combatOf(fight, person) !== null, hurry, pickFoes, wait),
    ...when(!fight.combat && filledBoxes(person.state.wounds) > 0, rest),
  ];
  return {
    widget: "buttons",
    buttons: [
      bareHandsButton(person),
      ...[...always, ...timely].map((each) => button(each, person)),
      ...(fallen ? [button(pickUp, person, { targets: [fallen.id] })] : []),
      ...(bound ? [button(helpUntangle, person, { targets: [bound.id] })] : []),
      ...when(canQuicken(person), direct(celerity, person)),
    ],
  };
}

function combatPanels(fight: Scene, person: Person): Panel[] {
  const defence = hasUseOfLimbs(fight, person) && !person.state.exposed ? closeDefence(fight, person) : 0;
  const figures: Widget[] = [
    figure(say("SUNDOWN.roll.initiative"), initiativeLines(fight, person), "AS-12"),
    { widget: "figure", label: say("SUNDOWN.figure.defence"), value: defence, rule: "AS-22" },
    ...(["ballistics", "melee", "heat"] as const).map((against) =>
      figure(say(`SUNDOWN.soakAgainst.${against}`), soakLines(fight, person, against), "AS-41"),
    ),
  ];
  const movement: Widget[] = [
    { widget: "buttons", buttons: [button(stance, person)] },
    { widget: "field", path: "state.shelter", rule: "AS-51" },
    ...(hasCelerity(person) ? [{ widget: "field", path: "state.slowed", rule: "AS-25" } as const] : []),
  ];
  return [
    weaponsPanel(person),
    { title: say("SUNDOWN.panel.actions"), span: 4, widgets: [actions(fight, person)] },
    { title: say("SUNDOWN.panel.movement"), span: 2, widgets: movement },
    { title: say("SUNDOWN.panel.figures"), span: 6, tiles: true, widgets: figures },
  ];
}

export function sheet(fight: Scene, person: Person): SheetView {
  const edge: Widget[] =
    person.traits.role === "extra" ? [] : [{ widget: "field", path: "traits.edge", rule: "AS-03" }];
  return {
    header: [
      { widget: "field", path: "traits.role" },
      ...edge,
      { widget: "field", path: "traits.potency" },
      {
        widget: "figure",
        label: say("SUNDOWN.figure.woundPenalty"),
        value: 0 - woundPenalty(fight, person),
        rule: "AS-45",
      },
    ],
    vitals: vitals(person),
    tabs: [
      { id: "combat", label: say("SUNDOWN.tab.combat"), icon: "gun", panels: combatPanels(fight, person) },
      { id: "traits", label: say("SUNDOWN.tab.traits"), icon: "dice", panels: traitPanels(fight, person) },
      { id: "gear", label: say("SUNDOWN.tab.gear"), icon: "suitcase", panels: kitPanels(person) },
      ...chronicleTabs(fight, person),
    ],
  };
}
