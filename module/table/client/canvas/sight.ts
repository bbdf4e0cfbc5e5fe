import { getProperty } from "../../shared/objects";
import { placeables, type TokenDocument } from "../documents/token";

function sees(seer: TokenDocument, seen: TokenDocument): boolean {
  if (!seer.isOwner || !getProperty(seer._source, "sight.enabled")) return false;
  const ends = [seer, seen].map((token) => token.getCenterPoint(token._source));
  const range = Number(getProperty(seer._source, "sight.range") ?? Infinity);
  return (seer.parent?.grid.measurePath(ends).distance ?? 0) <= range;
}

/** On an unlit scene with token vision, a player sees as far as the sight of their own tokens reaches. */
export function isInSight(token: TokenDocument): boolean {
  const scene = token.parent?._source ?? {};
  if (!scene.tokenVision || getProperty(scene, "environment.globalLight.enabled") || token.isOwner) return true;
  return [...placeables.keys()].some((seer) => sees(seer, token));
}
