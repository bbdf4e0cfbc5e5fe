import { applied, reversed, TABLE, type Fight, type Patch } from "../kernel";
import type { Card } from "./card";
import { having } from "./progress";

function overlap(a: Patch, b: Patch): boolean {
  return a.subject === b.subject && a.path.every((key, depth) => depth >= b.path.length || key === b.path[depth]);
}

/** Each combat has its own state, and each ruleset its own shared state. */
function apart(a: Card, b: Card, { subject, path: [field] }: Patch): boolean {
  if (subject !== TABLE) return false;
  return field === "combat" ? a.venue.combat !== b.venue.combat : field === "shared" && a.ruleset !== b.ruleset;
}

/** The actions that landed after this one and still stand, oldest first. */
function since(card: Card, cards: Card[]): Card[] {
  const later = cards.filter((other) => other.status === "done" && (other.landed ?? 0) > (card.landed ?? Infinity));
  return later.sort((a, b) => (a.landed ?? 0) - (b.landed ?? 0));
}

/** Whatever a character has done or suffered since a move was measured from where it ended. */
function standsWhereMoved(later: Card, { command, venue }: Card): boolean {
  const here = command.do === "move" && later.venue.scene === venue.scene;
  return here && [later.command.by, ...(later.command.targets ?? [])].includes(command.by);
}

/** Everything in a combat after a turn has ended rests on its having ended. */
function restsOn(later: Card, card: Card, patches: Patch[]): boolean {
  if (card.turned !== undefined && later.venue.combat === card.venue.combat) return true;
  if (standsWhereMoved(later, card)) return true;
  return later.patches.some((theirs) => !apart(later, card, theirs) && patches.some((ours) => overlap(ours, theirs)));
}

/** The later actions that must be undone before these patches of `card` can be, newest first. */
export function inTheWay(card: Card, patches: Patch[], cards: Card[]): Card[] {
  const blocking: Card[] = [];
  for (const later of since(card, cards)) {
    const rests = restsOn(later, card, patches) || blocking.some((each) => restsOn(later, each, each.patches));
    if (rests) blocking.unshift(later);
  }
  return blocking;
}

/** Those whose fields are no longer as the patches left them. */
export function changedSince(fight: Fight, patches: Patch[]): string[] {
  const changed = having(fight, reversed(patches), "conflict");
  return [...new Set(changed.map((patch) => patch.subject))];
}

/** An offer lapses once its action's actor acts again, a turn ends, or anything builds on the result. */
export function offersStand(card: Card, cards: Card[]): boolean {
  if (card.status === "waiting") return true;
  if (card.status !== "done" || card.spared?.length) return false;
  return !since(card, cards).some(
    (later) =>
      (later.command.by === card.command.by && !later.unlisted) ||
      (later.turned !== undefined && later.venue.combat === card.venue.combat) ||
      restsOn(later, card, card.patches),
  );
}

/** The fight as it would be had the card's action not happened. */
export function without(card: Card, fight: Fight): Fight {
  return applied(fight, reversed(card.patches));
}

/** The card that "previous turn" undoes. */
export function lastTurnEnded(combat: string, cards: Card[]): Card | undefined {
  const ended = cards.filter(
    (card) => card.status === "done" && card.turned !== undefined && card.venue.combat === combat,
  );
  return ended.sort((a, b) => (a.landed ?? 0) - (b.landed ?? 0)).at(-1);
}
