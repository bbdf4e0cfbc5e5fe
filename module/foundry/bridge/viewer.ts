import {
  mayGive,
  phrase,
  say,
  type Command,
  type Fight,
  type Id,
  type Ruleset,
  type Slot,
  type User as Sender,
} from "../../core";
import { world } from "../compat";
import { actorOf, tokenOf } from "./ids";
import { publicName } from "./snapshot";

/** What this user may know and do. */
export interface Viewer {
  /** Plain text, never HTML. */
  say(slot: Slot): string;
  /** Whether they may see what is marked as this character's secret. */
  maySee(id: Id | undefined): boolean;
  /** False for a token that is hidden from them. */
  knows(id: Id): boolean;
  mayGive(ruleset: Ruleset, command: Command): boolean;
}

export function senderOf(user: User): Sender {
  return {
    id: user.id ?? "",
    gm: user.isGM,
    owns: (id) => user.isGM || actorOf(id)?.testUserPermission(user, "OWNER") === true,
  };
}

/** Whom to whisper to: every GM, and these users besides. */
export function gmsAnd(...users: string[]): string[] {
  const gms = world().users.filter(({ isGM }) => isGM);
  return [...new Set([...gms.map(({ id }) => id), ...users])];
}

function template(key: string): string {
  return world().i18n.localize(key);
}

export function localize(key: string, data?: Record<string, Slot>): string {
  return phrase(say(key, data), { template, name: (id) => viewerOf().say({ who: id }) });
}

export function isHidden(id: Id): boolean {
  const inCombat = world().combats.viewed?.combatants.find(({ hidden, token }) => hidden && token === tokenOf(id));
  return tokenOf(id)?.hidden === true || (inCombat !== undefined && inCombat.actor === actorOf(id));
}

/** `names` are for those who have since been deleted. */
export function viewerOf(fight?: Fight, names: Record<Id, string | undefined> = {}): Viewer {
  const { user } = world();
  const sender = senderOf(user);
  const knows = (id: Id): boolean => sender.owns(id) || (!(fight?.cast.get(id)?.hidden ?? false) && !isHidden(id));
  const name = (id: Id): string => {
    const actor = actorOf(id);
    const known = knows(id)
      ? (fight?.cast.get(id)?.name ?? (actor ? publicName(actor, tokenOf(id)) : names[id]))
      : undefined;
    return known ?? template("FIGHT.someone");
  };
  return {
    say: (slot) => phrase(slot, { template, name }),
    knows,
    maySee(id) {
      if (id === undefined || user.isGM) return true;
      const actor = actorOf(id);
      return actor !== null && (actor.hasPlayerOwner || actor.testUserPermission(user, "OBSERVER"));
    },
    mayGive: (ruleset, command) =>
      (command.by === undefined || actorOf(command.by) !== null) && mayGive(sender, ruleset, command),
  };
}

/** Foundry's notifications take HTML, and names are users' text. */
export function warn(text: string): void {
  ui.notifications?.warn(foundry.utils.escapeHTML(text));
}
