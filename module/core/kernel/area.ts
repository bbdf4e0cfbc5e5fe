import * as v from "valibot";
import type { Character } from "./fight";
import type { Place } from "./geometry";

const number = v.pipe(v.number(), v.finite());

/** A patch of the map, in its units. Directions are degrees clockwise from east, as on screen. */
export const AREA = v.strictObject({
  shape: v.picklist(["circle", "cone", "line"]),
  x: number,
  y: number,
  z: v.optional(number, 0),
  /** A circle's radius, or the length of a cone or line. */
  size: number,
  direction: v.optional(number, 0),
  /** A cone's angle in degrees, or a line's width. */
  spread: v.optional(number, 0),
});
export type Area = v.InferOutput<typeof AREA>;

/** An area that a manoeuvre wants placed. Cones and lines start at the actor; a circle goes anywhere. */
export interface AreaSpec extends Pick<Area, "shape" | "size"> {
  spread?: number;
  /** Whether a figure that is only partly inside is caught. */
  partial?: boolean;
}

/** The area that an actor who stands at `from` gets by aiming it. */
export function aimedArea({ shape, size, spread = 0 }: AreaSpec, from: Place, aim: Omit<Area, keyof AreaSpec>): Area {
  const { x, y, z } = shape === "circle" ? aim : from;
  return { shape, size, spread, x, y, z, direction: aim.direction };
}

const SLACK = 1e-6;

export function inside(area: Area, place: Place, partial = false): boolean {
  const margin = (partial ? place.width / 2 : 0) + SLACK;
  const reach = Math.hypot(place.x - area.x, place.y - area.y);
  if (area.shape === "circle") return Math.hypot(reach, place.z - area.z) <= area.size + margin;
  const turn = Math.atan2(place.y - area.y, place.x - area.x) - (area.direction * Math.PI) / 180;
  const ahead = reach * Math.cos(turn);
  const aside = Math.abs(reach * Math.sin(turn));
  if (area.shape === "line") return ahead > 0 && ahead <= area.size + margin && aside <= area.spread / 2 + margin;
  const outside = Math.atan2(aside, ahead) - (area.spread * Math.PI) / 360;
  return reach <= area.size + margin && reach * Math.sin(Math.min(Math.max(outside, 0), Math.PI / 2)) <= margin;
}

/** The manoeuvre sets an area's shape and size; a command only places it. A cone or line spares whoever it starts at. */
export function caughtIn<C extends Character>(cast: C[], spec: AreaSpec, placed: Area, actor: C | undefined): C[] {
  const area = { ...placed, shape: spec.shape, size: spec.size, spread: spec.spread ?? 0 };
  return cast.filter(
    (each) => each.place && inside(area, each.place, spec.partial) && (spec.shape === "circle" || each !== actor),
  );
}
