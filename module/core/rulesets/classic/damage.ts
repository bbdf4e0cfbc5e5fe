import { line, roll, say, show, tally, withinDiceLimit, type Command, type Script, type Tally } from "../../kernel";
import { marked, read, type Terms } from "./dice";
import type { Character, Fight } from "./game";
import { LOCATIONS, STANDARD_DIFFICULTY, type DamageType, type Location } from "./tables";
import { armor, attributeLines, inBirthForm, isWerewolf, wolfAwake, type Lines } from "./traits";
import { wound } from "./wounds";
import type { Arm } from "./weapons";

/** What damage comes from, as far as soaking goes. */
type Source = Pick<Arm, "damageType" | "silver" | "clawOrFang">;

/** How damage will meet one victim. */
export interface Impact {
  victim: Character;
  type: DamageType;
  soak: Tally;
}

/** CL-76. */
function staminaSoaks(victim: Character, type: DamageType): boolean {
  if (type === "bashing") return true;
  return isWerewolf(victim) && (type === "lethal" || !inBirthForm(victim));
}

/** CL-76, CL-77. */
export function soakLines(victim: Character, { damageType, clawOrFang }: Source): Lines {
  const rating = damageType !== "aggravated" || clawOrFang ? armor(victim, "rating") : 0;
  return [
    ...(staminaSoaks(victim, damageType) ? attributeLines(victim, "stamina", "CL-76") : []),
    rating > 0 && line("armor", rating, "CL-77"),
  ];
}

/** `several` keeps each victim's soak apart when one action harms many. */
export function impactOn(command: Command, victim: Character, source: Source, several = false): Impact {
  // CL-78.
  const burns = source.silver === true && wolfAwake(victim);
  const lines = burns ? [line("silver", 0, "CL-78")] : soakLines(victim, source);
  const soak = tally(command, "soak", lines, { of: several ? victim.id : undefined, secret: victim.id });
  return { victim, type: burns ? "aggravated" : source.damageType, soak };
}

/** CL-73, before the extra dice. */
export function damageLines(attacker: Character, arm: Arm, location: Location): Lines {
  const { dice, rule } = LOCATIONS[location];
  return [
    ...(arm.addsStrength ? attributeLines(attacker, "strength", "CL-73") : []),
    (arm.damage > 0 || !arm.addsStrength) && line("weapon", arm.damage, "CL-73"),
    dice > 0 && line("location", dice, rule, say(`CLASSIC.choice.location.${location}`)),
  ];
}

/** CL-74, CL-R21. */
export function levelTerms(fight: Fight, dice: number): Terms {
  return { dice: Math.max(0, dice), difficulty: STANDARD_DIFFICULTY, ignoreOnes: !fight.settings.onesCancelDamage };
}

function* rollLevels(fight: Fight, roller: Character, name: "damage" | "soak", pool: Tally): Script<number> {
  const terms = levelTerms(fight, withinDiceLimit(pool.total));
  const faces = yield* roll(roller, name, terms.dice, 10);
  const { successes } = read(faces, terms);
  show(fight, () => ({
    kind: "test",
    who: roller.id,
    name,
    label: say(`CLASSIC.roll.${name}`),
    sides: 10,
    dice: marked(faces, terms),
    tallies: [pool],
    result: say("CLASSIC.result.levels", { n: successes }),
    secret: name === "soak" ? roller.id : undefined,
    report: { pool: terms.dice, successes },
  }));
  return successes;
}

/** Soak, the wound, the location's effect, and what follows from them. */
export function* suffer(
  fight: Fight,
  { victim, type, soak }: Impact,
  levels: number,
  location: Location = "torso",
): Script {
  const soaked = levels > 0 && soak.total > 0 ? yield* rollLevels(fight, victim, "soak", soak) : 0;
  yield* wound(fight, victim, Math.max(0, levels - soaked), type, location);
}

export function* dealDamage(
  fight: Fight,
  attacker: Character,
  damage: Tally,
  impact: Impact,
  location?: Location,
): Script {
  yield* suffer(fight, impact, yield* rollLevels(fight, attacker, "damage", damage), location);
}
