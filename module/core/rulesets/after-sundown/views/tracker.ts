import { combatants, has, say, type Button, type TrackerRow, type TrackerView } from "../../../kernel";
import { heldWeapons } from "../rules/arms";
import { able } from "../rules/condition";
import { canQuicken } from "../rules/initiative";
import { actionsLeft, hasTurnLeft, isDue, placeOf, turnsAllowed } from "../rules/order";
import { mayBuyPass } from "../rules/rounds";
import { woundPenalty } from "../rules/scores";
import type { Combat, Person, Scene } from "../schema";
import { button, weaponButtons } from "./buttons";

/** Enough to run a character without opening the sheet; the attack dialog leads to the other attacks. */
function turnButtons(fight: Scene, combat: Combat, person: Person): Button[] {
  const by = person.id;
  const left = able(fight, person) ? actionsLeft(combat, by) : 0;
  const weapons = heldWeapons(person).flatMap((weapon) =>
    weaponButtons(person, weapon)
      .slice(0, 1)
      .map((use) => ({ ...use, label: say("SUNDOWN.name", { who: weapon.name }) })),
  );
  const fists = button({ do: "attack", by }, { label: say("SUNDOWN.bareHands"), icon: "hand-fist" });
  return [
    ...(left === 0 ? [] : weapons.length > 0 ? weapons : [fists]),
    ...(left === 2 ? [button({ do: "dodge", by }), button({ do: "wait", by }, { direct: true })] : []),
    button({ do: "endTurn", by }, { direct: true }),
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
  if (penalty > 0) notes.push({ text: say("SUNDOWN.tracker.wounds", { penalty }), secret: id });
  return notes;
}

function rowOf(fight: Scene, combat: Combat, person: Person): TrackerRow {
  const { id } = person;
  const acting = combat.acting.includes(id);
  const due = isDue(fight, combat, person);
  const direct = (name: string): Button => button({ do: name, by: id }, { direct: true });
  const buttons = [
    ...(acting ? turnButtons(fight, combat, person) : []),
    ...(due && id in combat.waiting ? [direct("actNow")] : []),
    ...(mayBuyPass(fight, combat, person) ? [direct("buyPass")] : []),
    ...(acting && canQuicken(person) ? [direct("celerity")] : []),
  ];
  const score = combat.scores[id] ?? null;
  const face = combat.rapid.includes(id) ? { text: say("SUNDOWN.tracker.first") } : undefined;
  return { id, initiative: score, face, acting, done: !acting && !due, notes: notesOn(fight, combat, person), buttons };
}

export function tracker(fight: Scene): TrackerView {
  const { combat } = fight;
  if (!combat) return { slots: [] };
  const everyone = combatants(fight);
  const place = ({ id }: Person): number => placeOf(combat, id) ?? Number.MIN_SAFE_INTEGER;
  const places = [...new Set(everyone.map(place))].sort((a, b) => b - a);
  const slots = places.map((each) => {
    const rows = everyone.filter((person) => place(person) === each).map((person) => rowOf(fight, combat, person));
    const together = rows.length > 1 && each > Number.MIN_SAFE_INTEGER;
    return { label: together ? say("SUNDOWN.tracker.together") : undefined, rows };
  });
  return { phase: say("SUNDOWN.tracker.pass", { pass: combat.pass }), slots };
}
