import {
  combatants,
  gearOf,
  has,
  say,
  secretly,
  verbatim,
  when,
  type Button,
  type TrackerRow,
  type TrackerView,
} from "../../../kernel";
import { isAttack } from "../chronicle/casting";
import { powerAttack } from "../chronicle/manoeuvres/power-attack";
import { extraPass } from "../manoeuvres/buy-pass";
import { celerity } from "../manoeuvres/celerity";
import { endTurn } from "../manoeuvres/combat";
import { dodge } from "../manoeuvres/dodge";
import { actNow, wait } from "../manoeuvres/wait";
import { heldWeapons } from "../rules/arms";
import { able } from "../rules/condition";
import { canQuicken } from "../rules/initiative";
import { actionsLeft, hasTurnLeft, isDue, placeOf, turnsAllowed } from "../rules/order";
import { mayBuyPass } from "../rules/rounds";
import { woundPenalty } from "../rules/scores";
import type { Combat, Person, Scene } from "../schema";
import { button, direct } from "./button";
import { bareHandsButton, weaponButtons } from "./buttons";

/** Enough to run a character without opening the sheet; the attack dialog leads to the other attacks. */
function turnButtons(fight: Scene, combat: Combat, person: Person): Button[] {
  const left = able(fight, person) ? actionsLeft(combat, person.id) : 0;
  const weapons = heldWeapons(person).flatMap((weapon) =>
    weaponButtons(person, weapon)
      .slice(0, 1)
      .map((use) => ({ ...use, label: verbatim(weapon.name) })),
  );
  const powers = gearOf(person, "power")
    .filter(({ data }) => isAttack(data))
    .map(({ id, name }) => ({ ...button(powerAttack, person, { with: id }), label: verbatim(name) }));
  return [
    ...when(left > 0, ...(weapons.length > 0 ? weapons : [bareHandsButton(person)]), ...powers),
    ...when(left === 2, button(dodge, person), direct(wait, person)),
    direct(endTurn, person),
  ];
}

function notesOn(fight: Scene, combat: Combat, person: Person): TrackerRow["notes"] {
  const { id } = person;
  const notes: TrackerRow["notes"] = [];
  const allowed = turnsAllowed(combat, person);
  if (combat.acting.includes(id))
    notes.push({ text: say("SUNDOWN.tracker.actions", { left: actionsLeft(combat, id) }) });
  else if (!isDue(fight, combat, person)) {
    if (hasTurnLeft(fight, combat, person)) notes.push({ text: say("SUNDOWN.tracker.nextPass") });
  } else if (id in combat.waiting) notes.push({ text: say("SUNDOWN.tracker.waiting") });
  if (allowed > 1) notes.push({ text: say("SUNDOWN.tracker.turns", { taken: combat.turns[id] ?? 0, allowed }) });
  const penalty = has(person, "dead") ? 0 : woundPenalty(fight, person);
  if (penalty > 0) notes.push({ text: say("SUNDOWN.tracker.wounds", { penalty }) });
  return notes;
}

function rowOf(fight: Scene, combat: Combat, person: Person): TrackerRow {
  const { id } = person;
  const acting = combat.acting.includes(id);
  const due = isDue(fight, combat, person);

  const buttons = [
    ...(acting ? turnButtons(fight, combat, person) : []),
    ...when(due && id in combat.waiting, direct(actNow, person)),
    ...when(mayBuyPass(fight, combat, person), direct(extraPass, person)),
    ...when(acting && canQuicken(person), direct(celerity, person)),
  ];
  const score = combat.scores[id] ?? null;
  const first = secretly(person, say("SUNDOWN.tracker.first"), verbatim("–"));
  const face = combat.rapid.includes(id) ? { text: first } : undefined;
  return { id, initiative: score, face, acting, done: !acting && !due, notes: notesOn(fight, combat, person), buttons };
}

export function tracker(fight: Scene): TrackerView {
  const { combat } = fight;
  if (!combat) return { slots: [] };
  const everyone = combatants(fight);
  const place = ({ id }: Person): number => placeOf(combat, id) ?? Number.MIN_SAFE_INTEGER;
  const places = [...new Set(everyone.map(place))].sort((a, b) => b - a);
  const slots = places.flatMap((each): TrackerView["slots"] => {
    const rows = everyone.filter((person) => place(person) === each).map((person) => rowOf(fight, combat, person));
    // Those with no score, such as the fallen, share no step.
    if (rows.length === 1 || each === Number.MIN_SAFE_INTEGER) return rows.map((row) => ({ rows: [row] }));
    return [{ label: say("SUNDOWN.tracker.together"), rows }];
  });
  return { phase: say("SUNDOWN.tracker.pass", { pass: combat.pass }), slots };
}
