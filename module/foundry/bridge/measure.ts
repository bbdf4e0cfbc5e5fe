import type { BattleMap, Place, Point, Unit } from "../../core";
import type { TokenPosition } from "../compat";

const UNIT_NAMES: [Unit, RegExp][] = [
  ["m", /^(m|metres?|meters?)$/],
  ["ft", /^(ft|feet|foot|')$/],
  ["yd", /^(yds?|yards?)$/],
  ["in", /^(in|inch|inches|"|″)$/],
  ["km", /^(km|kilometres?|kilometers?)$/],
  ["mi", /^(mi|miles?)$/],
];

export function pixelsPerUnit({ grid }: Scene): number {
  return grid.size / grid.distance;
}

/** The scene's own ruler, so that the dialog agrees with what people measure by hand. */
function rulerOf(scene: Scene): NonNullable<BattleMap["ruler"]> {
  const { grid } = scene;
  const scale = pixelsPerUnit(scene);
  const inPixels = ({ x, y, z }: Point): { x: number; y: number; elevation: number } => ({
    x: x * scale,
    y: y * scale,
    elevation: z,
  });
  // Whole pixels put hex centres a little off.
  const step = grid.isHexagonal ? grid.distance / 10 : 0.001;
  return (a, b) => Math.round(grid.measurePath([inPixels(a), inPixels(b)], {}).distance / step) * step;
}

export function mapOf(scene: Scene | null): BattleMap {
  if (!scene) return { units: null, grid: "none", cell: 0 };
  const { grid } = scene;
  const name = grid.units.trim().toLowerCase().replace(/\.$/, "");
  return {
    units: UNIT_NAMES.find(([, pattern]) => pattern.test(name))?.[0] ?? null,
    grid: grid.isGridless ? "none" : grid.isHexagonal ? "hex" : "square",
    cell: grid.distance,
    ruler: rulerOf(scene),
  };
}

/** By default where the token is stored, which an animation does not disturb. */
export function placeOf(scene: Scene, token: TokenDocument, position: TokenPosition = token._source): Place {
  const { x, y, elevation, width, height } = position;
  const centre = token.getCenterPoint({ x, y, elevation, width, height });
  const scale = pixelsPerUnit(scene);
  const { distance } = scene.grid;
  return { x: centre.x / scale, y: centre.y / scale, z: elevation, width: width * distance, depth: height * distance };
}

export function positionAt(
  scene: Scene,
  token: TokenDocument,
  place: Place,
): Pick<TokenPosition, "x" | "y" | "elevation"> {
  const now = placeOf(scene, token);
  const scale = pixelsPerUnit(scene);
  const { x, y } = token._source;
  return {
    x: Math.round(x + (place.x - now.x) * scale),
    y: Math.round(y + (place.y - now.y) * scale),
    elevation: place.z,
  };
}
