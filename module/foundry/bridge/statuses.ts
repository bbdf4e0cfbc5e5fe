import { iconPath, mentioned, OUTLINES, type Character, type Fight, type Ruleset } from "../../core";
import { statusEffects } from "../compat";

/** One id can serve several games. The token HUD offers each actor only its own game's conditions. */
export function registerStatuses(): void {
  const statuses = statusEffects();
  // Foundry's own statuses do nothing here, but for those that drive its vision.
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  for (const status of Object.values(statuses)) {
    if (status && !special.includes(status.id)) status.hud = false;
  }
  for (const { prefix, conditions, markers } of OUTLINES.toReversed()) {
    for (const [id, { icon }] of Object.entries({ ...markers, ...conditions })) {
      const actorTypes = OUTLINES.filter((ruleset) => id in ruleset.conditions).map(({ actorType }) => actorType);
      statuses[id] = {
        id,
        name: `${prefix}.status.${id}`,
        img: iconPath(icon),
        hud: actorTypes.length > 0 && { actorTypes },
      };
    }
  }
}

/** A marker that tells of a hidden character would give them away. */
function markersOf(ruleset: Ruleset, fight: Fight, character: Character): string[] {
  const shown = ruleset.inForce(fight, character).filter(({ text }) => {
    return !mentioned(text).some((id) => id !== character.id && fight.cast.get(id)?.hidden);
  });
  return shown.flatMap(({ marker }) => marker ?? []);
}

/** The statuses that an actor lacks, and its effects for those that it should not have. */
export function statusChanges(
  ruleset: Ruleset,
  fight: Fight,
  character: Character,
  actor: Actor,
): { missing: string[]; surplus: string[] } {
  const wanted = new Set([...character.conditions, ...markersOf(ruleset, fight, character)]);
  const unwanted = (status: string): boolean =>
    !wanted.has(status) && (status in ruleset.conditions || status in ruleset.markers);
  // An effect that does more than stand for one status is somebody's work, and stays.
  const surplus = actor.effects.filter(
    ({ statuses, disabled }) => !disabled && statuses.size === 1 && [...statuses].every(unwanted),
  );
  return {
    missing: [...wanted].filter((status) => !actor.statuses.has(status)),
    surplus: surplus.map(({ id }) => id ?? ""),
  };
}
