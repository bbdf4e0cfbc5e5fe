import { choice, has, lift } from "../../../kernel";
import type { Person } from "../schema";

export const COVERS = ["none", "cover", "heavyCover"] as const;
export type Cover = (typeof COVERS)[number];
export const COVER = choice("cover", COVERS, "none");

/** AS-24. 0 to 2. */
export function coverOf(person: Person): number {
  return has(person, "heavyCover") ? 2 : Number(has(person, "cover"));
}

/** Whether choosing this cover means coming out from behind the present one. Null is no choice. */
export function givesUpCover(person: Person, chosen: Cover | null): boolean {
  return chosen !== null && (chosen === "none" || COVERS.indexOf(chosen) < coverOf(person));
}

export function takeCover(person: Person, cover: string): void {
  lift(person, "cover", "heavyCover");
  if (cover !== "none") person.conditions.push(cover);
}
