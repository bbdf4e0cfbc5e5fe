import { line, say, when, type Command, type Panel, type SheetView, type Widget } from "../../../kernel";
import { mayRouse, mendedBoxes, surgeDice } from "../blood";
import { armorOf } from "../damage";
import { dodgePool } from "../defences";
import {
  MAX_HUNGER,
  MENTAL,
  PHYSICAL,
  SKILLS,
  SOCIAL,
  type Attribute,
  type Conflict,
  type Fighter,
  type Skill,
} from "../game";
import { bite } from "../manoeuvres/bite";
import { dodge } from "../manoeuvres/dodge";
import { frenzy } from "../manoeuvres/frenzy";
import { grapple } from "../manoeuvres/grapple";
import { harm } from "../manoeuvres/harm";
import { mend } from "../manoeuvres/mend";
import { minor } from "../manoeuvres/minor";
import { rouse } from "../manoeuvres/rouse";
import { surprise } from "../manoeuvres/surprise";
import { test } from "../manoeuvres/test";
import { isVampire, trackOf, type TrackName } from "../tracks";
import { attackButton, button, direct } from "./buttons";
import { armorRows, powerRows, weaponRows } from "./items";

/** The Attribute that a click on a Skill starts with. */
const USUAL: Record<Skill, Attribute> = {
  athletics: "dexterity",
  brawl: "strength",
  melee: "dexterity",
  firearms: "composure",
  stealth: "dexterity",
  awareness: "wits",
};

function testOf({ id }: Fighter, options: Command["options"]): Command {
  return { do: "test", by: id, options };
}

function track(fighter: Fighter, name: TrackName): Widget {
  const counts = [
    { path: `state.${name}.superficial`, mark: "/" },
    { path: `state.${name}.aggravated`, mark: "/\\" },
  ];
  return { widget: "track", track: trackOf(fighter, name), counts, rule: "V5-53" };
}

/** A combat by rating keeps the rating that it began with (V5-02). */
function initiativeFigure({ combat }: Conflict, { id, traits }: Fighter): Widget {
  const rating = traits.composure + traits.awareness;
  const kept = (combat?.order === "rating" ? combat.seats[id]?.rank[0] : undefined) ?? rating;
  const lines = [
    line("composure", traits.composure, "V5-65"),
    line("awareness", traits.awareness, "V5-65"),
    ...when(kept !== rating, line("thisFight", kept - rating, "V5-02")),
  ];
  return { widget: "figure", label: say("V5.sheet.initiative"), value: kept, lines, rule: "V5-65" };
}

function actions(fight: Conflict, fighter: Fighter): Panel {
  const others = [
    grapple,
    ...when(isVampire(fighter), bite),
    surprise,
    ...when(fight.combat !== null, dodge),
    minor,
    test,
    harm,
  ];
  const buttons = [attackButton(fighter, undefined), ...others.map((each) => button(each, fighter))];
  return { title: say("V5.sheet.actions"), span: 6, widgets: [{ widget: "buttons", buttons }] };
}

function dodgeFigure(fight: Conflict, fighter: Fighter, kind: "close" | "ranged"): Widget {
  const { dice, tally } = dodgePool(fight, fighter, kind);
  const [label, rule] = kind === "close" ? ["V5.sheet.dodge", "V5-22"] : ["V5.sheet.dodgeShot", "V5-43"];
  return { widget: "figure", label: say(label), value: dice, lines: tally.lines, rule };
}

function defence(fight: Conflict, fighter: Fighter): Panel {
  return {
    title: say("V5.sheet.defence"),
    span: isVampire(fighter) ? 3 : 6,
    widgets: [
      dodgeFigure(fight, fighter, "close"),
      dodgeFigure(fight, fighter, "ranged"),
      initiativeFigure(fight, fighter),
      { widget: "figure", label: say("V5.sheet.armor"), value: armorOf(fighter), rule: "V5-76" },
      { widget: "field", path: "state.cover", rule: "V5-72" },
    ],
  };
}

function blood(fighter: Fighter): Panel {
  const buttons = [
    (mayRouse(fighter) ? direct : button)(rouse, fighter),
    direct(mend, fighter),
    button(frenzy, fighter),
  ];
  return {
    title: say("V5.sheet.blood"),
    span: 3,
    widgets: [
      {
        widget: "figure",
        label: say("V5.line.surge"),
        value: say("V5.sheet.powerDice", { dice: `+${surgeDice(fighter)}` }),
        rule: "V5-63",
      },
      { widget: "figure", label: say("V5.tally.mending"), value: mendedBoxes(fighter), rule: "V5-64" },
      { widget: "field", path: "state.surgeDefence", rule: "V5-63" },
      { widget: "buttons", buttons },
    ],
  };
}

function traitPanels(fighter: Fighter): Panel[] {
  const attributes = (title: string, names: readonly Attribute[]): Panel => ({
    title: say(`V5.sheet.${title}`),
    span: 2,
    widgets: names.map((attribute) => ({
      widget: "field",
      path: `traits.${attribute}`,
      dots: 5,
      roll: testOf(fighter, { attribute }),
    })),
  });
  const skills = SKILLS.map((skill): Widget => ({
    widget: "field",
    path: `traits.${skill}`,
    dots: 5,
    beside: `traits.specialties.${skill}`,
    roll: testOf(fighter, { attribute: USUAL[skill], skill }),
  }));
  const trackers = isVampire(fighter) ? ["willpower", "humanity"] : ["willpower"];
  const buttons = trackers.map((tracker) => ({
    label: say(`V5.choice.tracker.${tracker}`),
    icon: "dice",
    rule: "V5-57",
    command: testOf(fighter, { tracker }),
  }));
  return [
    attributes("physical", PHYSICAL),
    attributes("social", SOCIAL),
    attributes("mental", MENTAL),
    { title: say("V5.sheet.skills"), span: 4, widgets: skills },
    { title: say("V5.sheet.trackerRolls"), span: 2, widgets: [{ widget: "buttons", buttons }] },
  ];
}

export function sheet(fight: Conflict, fighter: Fighter): SheetView {
  const vampire = isVampire(fighter);
  const fighting: Panel[] = [
    actions(fight, fighter),
    {
      title: say("V5.sheet.weapons"),
      span: 6,
      widgets: [{ widget: "items", type: "v5Weapon", rows: weaponRows(fight, fighter) }],
    },
    defence(fight, fighter),
    ...when(vampire, blood(fighter)),
    {
      title: say("V5.sheet.armor"),
      span: 3,
      widgets: [{ widget: "items", type: "v5Armor", rows: armorRows(fighter) }],
    },
    {
      title: say("V5.sheet.powers"),
      span: 3,
      widgets: [{ widget: "items", type: "v5Power", rows: powerRows(fighter) }],
    },
  ];
  return {
    header: [
      { widget: "field", path: "traits.nature", rule: "V5-52" },
      ...when<Widget>(
        vampire,
        { widget: "field", path: "traits.bloodPotency", rule: "V5-52" },
        { widget: "field", path: "traits.humanity", rule: "V5-52" },
      ),
    ],
    vitals: [
      track(fighter, "health"),
      track(fighter, "willpower"),
      ...when<Widget>(vampire, { widget: "field", path: "state.hunger", dots: MAX_HUNGER, rule: "V5-57" }),
    ],
    tabs: [
      { id: "fight", label: say("V5.sheet.fight"), icon: "hand-fist", panels: fighting },
      { id: "traits", label: say("V5.sheet.traits"), icon: "user", panels: traitPanels(fighter) },
    ],
  };
}
