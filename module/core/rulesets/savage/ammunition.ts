import { say, type Note } from "../../kernel";
import type { Battle, Deed, Weapon } from "./game";

/** SW-97. */
const ROUNDS_BY_SHOTS = [0, 1, 5, 10, 20, 40, 50];

export function isCounted(fight: Battle, { data }: Weapon): boolean {
  return data.capacity > 0 && fight.settings.ammoUse !== "off";
}

/** SW-12, SW-97. */
export function roundsFor(fight: Battle, shots: number): number {
  return fight.settings.ammoUse === "table" ? (ROUNDS_BY_SHOTS[shots] ?? 10 * shots) : shots;
}

/** SW-17. What one finished reload puts in. */
export function roundsToLoad({ data }: Weapon): number {
  const room = Math.max(0, data.capacity - data.loaded);
  return Math.min(room, data.loading === "single" ? 1 : room, data.spare ?? room);
}

export function load(weapon: Weapon): void {
  const rounds = roundsToLoad(weapon);
  weapon.data.loaded += rounds;
  if (weapon.data.spare !== null) weapon.data.spare -= rounds;
  weapon.data.reloadProgress = 0;
}

export function roundsReady(weapon: Weapon): number {
  return weapon.data.loaded + (weapon.data.loading === "free" ? roundsToLoad(weapon) : 0);
}

/** The rounds that will be spent; objects if the weapon does not hold them. */
export function requireRounds(act: Deed, weapon: Weapon, rounds: number): number {
  if (!isCounted(act.fight, weapon)) return 0;
  const loaded = roundsReady(weapon);
  if (loaded < rounds) act.object("SAVAGE.refusal.ammunition", { weapon: weapon.name, rounds, loaded });
  return rounds;
}

/** SW-16. What loads for free is loaded without being asked. */
export function fire(weapon: Weapon, rounds: number): void {
  const { data } = weapon;
  if (data.skill === "fighting" && data.natural === "none") data.hand = "dropped";
  if (rounds === 0) return;
  if (data.loading === "free") load(weapon);
  data.loaded = Math.max(0, data.loaded - rounds);
  data.reloadProgress = 0;
  if (data.loading === "free") load(weapon);
}

export function ammunitionNote(weapon: Weapon, rounds: number): Note[] {
  return rounds > 0 ? [{ text: say("SAVAGE.note.rounds", { rounds, loaded: weapon.data.loaded }), rule: "SW-12" }] : [];
}
