import {
  convert,
  count,
  line,
  measure,
  openRow,
  text,
  type AreaSpec,
  type Place,
  type Script,
  type Values,
} from "../../../kernel";
import type { ExplosiveData } from "../equipment";
import type { Deed, Person, Scene } from "../schema";
import { imposeFor } from "./afflictions";
import { coverOf } from "./cover";
import { harmTo, inflict, type Harm } from "./damage";
import { inMapUnits, inOrderReached } from "./range";
import { MINUTE } from "./time";

export type Charge = Pick<ExplosiveData, "damage" | "damageType" | "radius" | "material" | "fire" | "dazzles">;

export const BLAST_OPTIONS = {
  /** The id of whoever the charge is touching. */
  contact: text(),
  /** With no map: how many radii lie between the victims and the first. */
  rings: count(),
};
type BlastAct = Deed<Values<typeof BLAST_OPTIONS>>;

/** As far as any damage reaches. */
export function blastArea(fight: Scene, { damage, radius }: Charge): AreaSpec {
  return { shape: "circle", size: inMapUnits(fight, radius * Math.max(1, Math.ceil(damage / 2))), partial: true };
}

/** Where the area was placed. */
export function spotOf({ command: { area } }: Deed): Place | undefined {
  return area && { x: area.x, y: area.y, z: area.z, width: 0, depth: 0 };
}

function ringsOut(act: BlastAct, victim: Person, radius: number): number {
  const { map } = act.fight;
  const spot = spotOf(act);
  if (!spot || !victim.place || !map.units) return act.options.rings;
  const metres = convert(measure(map, spot, victim.place), map.units, "m");
  return Math.max(0, Math.ceil(metres / radius - 1e-6) - 1);
}

/** AS-49. Full damage within the radius and 2 less for each further one. A throw that is `wide` adds so many radii. */
export function blastOn(act: BlastAct, charge: Charge, wide = 0): Harm[] {
  return inOrderReached(act).map((victim) => {
    const touching = act.options.contact === victim.id && wide === 0;
    const rings = touching ? 0 : ringsOut(act, victim, charge.radius);
    const cover = touching ? 0 : coverOf(victim);
    const damage = [
      line("blast", charge.damage, "AS-49"),
      touching && line("contact", 2, "AS-49"),
      rings > 0 && line("rings", -2 * rings, "AS-49"),
      wide > 0 && line("wide", -2 * wide, "AS-49"),
      cover > 0 && line("cover", -2 * cover, "AS-49"),
    ];
    const nature = charge.fire ? ({ rating: "heat", element: "fire" } as const) : ({ rating: "ballistics" } as const);
    const threat = { damage, type: charge.damageType, material: charge.material, ...nature };
    return harmTo(act.fight, act.command, victim, threat, victim.id);
  });
}

/** Explosions take no net hits. */
export function* explode(fight: Scene, charge: Charge, harms: Harm[]): Script {
  for (const harm of harms) {
    openRow(fight, harm.victim);
    yield* inflict(fight, harm);
    if (charge.dazzles && harm.damage.total > 0) imposeFor(fight, harm.victim, "overstimulation", MINUTE);
  }
}
