import type { Command, Fight, Id, Outline } from "../../../core";
import { idOf, tokenOf } from "../../bridge/ids";
import { snapshot } from "../../bridge/snapshot";
import type { Viewer } from "../../bridge/viewer";
import { world } from "../../compat";

/** The characters whose tokens this user has targeted, oldest first. */
export function userTargets(ruleset: Outline): Id[] {
  return [...world().user.targets].flatMap(({ actor }) => (actor?.type === ruleset.actorType ? idOf(actor) : []));
}

/** The fight around a command. Off the map, anyone in the world can be its target. */
export function fightFor(ruleset: Outline, { by, targets = [] }: Command): Fight {
  const onMap = canvas?.ready === true && (by === undefined || tokenOf(by) !== null);
  return snapshot(ruleset, by === undefined ? targets : [by, ...targets], { everyone: !onMap });
}

/** Takes hidden tokens off the map, so that no modifier, victim or chance gives one away. */
export function asSeenBy(viewer: Viewer, fight: Fight): Fight {
  const seen = [...fight.cast].map(([id, each]) => [id, viewer.knows(id) ? each : { ...each, place: null }] as const);
  return { ...fight, cast: new Map(seen) };
}
