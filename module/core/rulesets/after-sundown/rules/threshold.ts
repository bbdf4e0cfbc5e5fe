import { distance, has, line, refuse, say, secretLines, who, type Line } from "../../../kernel";
import { bonuses } from "../chronicle/bonuses";
import { knows } from "../chronicle/known";
import { isRivetedFor } from "../chronicle/running";
import type { Band, WeaponData } from "../equipment";
import type { Deed, Person, Scene } from "../schema";
import { accurateBand, heavinessLine, isRanged, maxBand } from "./arms";
import type { AttackOptions } from "./attack-options";
import { hasUseOfLimbs } from "./condition";
import { coverOf, COVERS } from "./cover";
import type { Lines } from "./lines";
import { movingQuickly, onTheMoveLine } from "./pace";
import { ADJACENT, bandBetween, bandName, bandNumber, hasLeft, NEAR } from "./range";
import { holdsAgainst } from "./round-long";
import { closeDefence, quickened, rating } from "./scores";
import { visibility } from "./weather";

/** One attacker, one weapon and one target, as they stand. */
export interface Sighting {
  fight: Scene;
  by: Person;
  target: Person;
  arm: WeaponData;
  options: AttackOptions;
  /** The true range. */
  band: number;
  automatic: boolean;
  /** Levels of Aim that count. */
  aimed: number;
}

/** AS-21, AS-52. The range that was chosen, or else the one on the map. */
export function rangeTo({ fight, by, options }: Deed<{ range: Band | null }>, target: Person): number {
  if (target === by) refuse("SUNDOWN.refusal.self");
  if (options.range) return bandNumber(options.range);
  if (hasLeft(fight, target, by)) return ADJACENT;
  return bandBetween(fight, by, target) ?? refuse("SUNDOWN.refusal.chooseRange");
}

/** AS-23. */
export function checkReach(act: Deed, arm: WeaponData, target: Person, band: number): void {
  if (band <= maxBand(arm)) return;
  const data = { who: who(target), range: bandName(band), most: bandName(maxBand(arm)) };
  act.object(isRanged(arm) ? "SUNDOWN.refusal.outOfRange" : "SUNDOWN.refusal.outOfReach", data);
}

export function hasOpening(by: Person, target: Person): boolean {
  return by.state.openings.some((opening) => opening.target === target.id);
}

/** AS-27. */
export function mostResisted(victim: Person): number {
  return knows(victim, "Tunnel Vision") ? 1 : rating(victim, "combat") + 1;
}

export function outnumbered(fight: Scene, victim: Person, attacker: Person): boolean {
  const resisted = fight.combat?.resisted[victim.id] ?? [];
  if (resisted.includes(attacker.id) || quickened(victim, "Quicken Sight")) return false;
  return resisted.length >= mostResisted(victim);
}

/** Why the target does not resist this attacker, as the base line of 0; undefined if they do. */
function lapse({ fight, by, target, options }: Sighting): Line | undefined {
  if (!hasUseOfLimbs(fight, target)) return line("helpless", 0, "AS-22");
  if (options.unaware) return line("unaware", 0, "AS-22");
  if (hasOpening(by, target)) return line("opening", 0, "AS-36");
  if (hasLeft(fight, target, by)) return line("leaving", 0, "AS-52");
  return undefined;
}

export function closeLapse(sighting: Sighting): Line | undefined {
  const { fight, by, target } = sighting;
  if (isRivetedFor(target, by)) return line("unaware", 0, "AS-22");
  return lapse(sighting) ?? (outnumbered(fight, target, by) ? line("outnumbered", 0, "AS-27") : undefined);
}

/** AS-22, AS-34. */
export function defenceLine(sighting: Sighting): Line {
  const { fight, target, band } = sighting;
  const excuse = band === ADJACENT ? closeLapse(sighting) : lapse(sighting);
  if (excuse) return excuse;
  if (target.state.exposed) return line("exposed", 0, "AS-34");
  return { ...line("defence", closeDefence(fight, target), "AS-22"), secret: target.id };
}

export function rangeLine(band: number, value = band, rule = "AS-21"): Line {
  return line("range", value, rule, say("SUNDOWN.line.range", { band: bandName(band) }));
}

/** AS-21, AS-22, AS-30. */
export function baseLines(sighting: Sighting): Lines {
  const { band, aimed } = sighting;
  if (band === ADJACENT) return [defenceLine(sighting)];
  return [rangeLine(band), aimed > 0 && line("aim", -Math.min(aimed, band), "AS-30")];
}

/** AS-24, AS-46. A creature in the way is cover too (AS-47). */
export function coverBonus({ target, arm, options, automatic }: Sighting): number {
  if (arm.ignoresCover) return 0;
  const cover = options.cover ? COVERS.indexOf(options.cover) : Math.max(coverOf(target), options.shield ? 1 : 0);
  return automatic ? 2 * cover : cover;
}

export function sight({ fight, by, target, band, options }: Sighting): ReturnType<typeof visibility> {
  if (fight.scene.weather === "clear") return "clear";
  return visibility(fight, band, options.range ? null : distance(fight, by, target, "m"));
}

/** AS-24. The larger of cover and doubt counts. */
function concealmentLine(sighting: Sighting, blind: boolean): Line | false {
  const cover = coverBonus(sighting);
  const chosen = sighting.options.doubt;
  const doubt = blind ? 0 : (chosen ?? { clear: 0, doubtful: 1, unseen: 2 }[sight(sighting)]);
  if (doubt > cover) return chosen === null ? line("weather", doubt, "weather") : line("doubt", doubt, "AS-24");
  return cover > 0 && (sighting.automatic ? line("coverDoubled", cover, "AS-46") : line("cover", cover, "AS-24"));
}

/** AS-50. */
export function dodgeBonus(person: Person, unseen: boolean): number {
  return Math.max(0, (person.state.dodge?.hits ?? 0) - (unseen ? 2 : 1));
}

/** All that moves a threshold off its base. `blind` fire ignores the target's speed and visibility (AS-32). */
export function modifierLines(sighting: Sighting, blind = false): Lines {
  const { fight, by, target, arm, options, band } = sighting;
  const ranged = isRanged(arm);
  const lively = hasUseOfLimbs(fight, target);
  const { dodge } = target.state;
  const dodging = lively && dodge !== null && holdsAgainst(fight, dodge, by);
  return [
    ranged && band > accurateBand(arm) && line("inaccurate", 1, "AS-23"),
    concealmentLine(sighting, blind),
    !blind && lively && movingQuickly(fight, target) && line("quickTarget", 1, "AS-25"),
    ranged && onTheMoveLine(fight, by),
    ranged && band > NEAR && has(target, "prone") && line("prone", 1, "AS-29"),
    ...secretLines(target, dodging && line("dodge", dodgeBonus(target, options.unaware), "AS-50")),
    heavinessLine(fight, by, arm),
    options.bypassArmor && line("bypass", 1, "AS-41"),
    ...secretLines(target, ...bonuses(target, "defence")),
  ];
}
