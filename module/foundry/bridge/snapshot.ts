import * as v from "valibot";
import {
  findRuleset,
  type Character,
  type Fight,
  type Id,
  type Item as Gear,
  type Json,
  type Ruleset,
  type Venue,
} from "../../core";
import { world } from "../compat";
import { prepared, stored } from "../data/models";
import { actorOf, currentScene, findRulesetOf, idOf, tokenOf } from "./ids";
import { mapOf, placeOf } from "./measure";
import { sceneSettingsOf, settingsOf, sharedOf } from "./settings";

export { pixelsPerUnit } from "./measure";

const SIDES: Record<number, string | undefined> = { 1: "friendly", 0: "neutral" };

function gearOf(item: Item): Gear {
  const { img, flags, effects } = item._source;
  const { data, description } = stored(item);
  const carried = { img, flags, effects, description } as unknown as Json;
  return { id: item.id ?? "", name: item.name, type: item.type, data, carried };
}

/** The name on the token, which is the one that everyone may know. */
export function publicName(actor: Actor, token: TokenDocument | null): string {
  return token?.name || actor.prototypeToken.name || actor.name;
}

function characterOf(ruleset: Ruleset, actor: Actor, token: TokenDocument | null, scene: Scene | null): Character {
  const player = actor.hasPlayerOwner;
  return {
    id: idOf(actor),
    name: publicName(actor, token),
    side: SIDES[(token ?? actor.prototypeToken).disposition] ?? "hostile",
    player,
    hidden: token?.hidden ?? false,
    traits: prepared(actor).traits,
    state: stored(actor).state,
    conditions: [...actor.statuses].filter((status) => Object.hasOwn(ruleset.conditions, status)),
    gear: actor.items.filter((item) => Object.hasOwn(ruleset.itemTypes, item.type)).map(gearOf),
    place: scene && token?.parent === scene ? placeOf(scene, token) : null,
  };
}

export function combatantIds(combat: Combat | null | undefined): Id[] {
  return [...new Set(combat?.combatants.contents.flatMap(({ actor }) => (actor ? [idOf(actor)] : [])))];
}

/** The game that a combat is running or, before it begins, that of its first combatant. */
export function rulesetIn(combat: Combat): Ruleset | undefined {
  const actor = combat.combatants.find((combatant) => combatant.actor !== null)?.actor;
  return findRuleset(stored(combat).ruleset) ?? (actor ? findRulesetOf(actor) : undefined);
}

export function venueOf(combat: Combat): Venue {
  return { scene: (combat.scene ?? currentScene())?.id ?? null, combat: combat.id };
}

/** Where an action by the first of `involved` happens: in their combat, or else where this user is looking. */
export function venueFor(ruleset: Ruleset, [first]: Id[]): Venue {
  const { combats } = world();
  const viewed = combats.viewed ? [combats.viewed] : [];
  const theirs = [...viewed, ...combats].find(
    (each) => each.started && first !== undefined && combatantIds(each).includes(first),
  );
  const combat = theirs ?? viewed.find((each) => rulesetIn(each) === ruleset);
  const scene = (first === undefined ? null : tokenOf(first)?.parent) ?? theirs?.scene ?? currentScene();
  return { scene: scene?.id ?? null, combat: combat?.id ?? null };
}

/** Off the map, only those who can matter: a lock holder, someone dying, the players' own. */
function matters(actor: Actor): boolean {
  return actor.statuses.size > 0 || actor.hasPlayerOwner;
}

/** The world as the rules see it. It shares Foundry's objects, so scripts edit only a working copy. */
export function snapshotAt(ruleset: Ruleset, venue: Venue, involved: Id[], everyone = false): Fight {
  const { scenes, combats, actors, time } = world();
  const scene = scenes.get(venue.scene ?? "") ?? null;
  const combat = combats.get(venue.combat ?? "");
  const cast = new Map<Id, Character>();
  const add = (actor: Actor | null, token?: TokenDocument | null): void => {
    if (actor?.type !== ruleset.actorType || cast.has(idOf(actor))) return;
    cast.set(idOf(actor), characterOf(ruleset, actor, token ?? tokenOf(idOf(actor), scene), scene));
  };
  // In order of id, so that every client has the cast in one order.
  const byId = (a: { id: string | null }, b: { id: string | null }): number => ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
  for (const { actor, token } of combat?.combatants.contents.toSorted(byId) ?? []) add(actor, token);
  const combatants = [...cast.keys()];
  for (const token of scene?.tokens.contents.toSorted(byId) ?? []) add(token.actor, token);
  for (const actor of actors.filter((each) => everyone || matters(each)).sort(byId)) add(actor);
  for (const id of involved) add(actorOf(id));
  const state = combat && stored(combat).ruleset === ruleset.id ? stored(combat).state : null;
  return {
    cast,
    combatants,
    combat: state && v.is(ruleset.combat, state) ? v.parse(ruleset.combat, state) : null,
    shared: sharedOf(ruleset),
    clock: time.worldTime,
    map: mapOf(scene),
    settings: settingsOf(ruleset),
    scene: sceneSettingsOf(ruleset, scene),
    story: [],
  };
}

export function snapshot(ruleset: Ruleset, involved: Id[], { everyone = false } = {}): Fight {
  return snapshotAt(ruleset, venueFor(ruleset, involved), involved, everyone);
}
