import { findManoeuvre, type Command, type Fight, type Id, type Outline, type Ruleset } from "../../../core";
import { idOf, tokenOf } from "../../bridge/ids";
import { snapshot } from "../../bridge/snapshot";
import type { Viewer } from "../../bridge/viewer";
import { world } from "../../compat";

/** The characters whose tokens this user has targeted, oldest first. */
export function userTargets(ruleset: Outline): Id[] {
  return [...world().user.targets].flatMap(({ actor }) => (actor?.type === ruleset.actorType ? idOf(actor) : []));
}

/** The fight around a command. Off the map, anyone in the world can be its target. */
export function fightFor(ruleset: Ruleset, { do: name, by, targets = [], area }: Command): Fight {
  const onMap = canvas?.ready === true && (by === undefined || tokenOf(by) !== null);
  const offstage = findManoeuvre(ruleset, name)?.takesTime;
  return snapshot(ruleset, by === undefined ? targets : [by, ...targets], { everyone: !onMap, offstage }, area);
}

/** Takes hidden tokens off the map, so that no modifier, victim or chance gives one away. */
export function asSeenBy(viewer: Viewer, fight: Fight): Fight {
  const seen = [...fight.cast].map(([id, each]) => [id, viewer.knows(id) ? each : { ...each, place: null }] as const);
  return { ...fight, cast: new Map(seen) };
}
