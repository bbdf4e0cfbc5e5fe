import type { Line } from "../../kernel";
import type { Battle, Fighter, Weapon } from "./game";
import { mod, type Lines } from "./lines";
import type { Band } from "./range";
import { isReeling } from "./status";

/** SW-02. */
export function isAimed(by: Fighter, weapon: Weapon, target: Fighter): boolean {
  const { aim } = by.state;
  return aim?.target === target.id && aim.weapon === weapon.id && !isReeling(by);
}

/** SW-01, SW-10. */
export function aimLine(fight: Battle, band: Band, cancellable: Lines): Line | null {
  if (band === "extreme") return null;
  const penalties = cancellable.reduce((sum, each) => sum + Math.max(0, -(each?.value ?? 0)), 0);
  return mod("aim", Math.max(Math.min(4, penalties), fight.settings.aimFlatBonus ? 2 : 0), "SW-01");
}
