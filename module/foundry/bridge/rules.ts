import { loadRuleset, OUTLINES, say, type Outline, type Ruleset } from "../../core";
import { world } from "../compat";
import { outlineIn } from "./snapshot";
import { localize } from "./viewer";

/** A browser does not ask again for a module that failed, so only a reload helps. */
export function rulesOf(outline: Outline): Promise<Ruleset> {
  return loadRuleset(outline).catch((cause: unknown) => {
    throw new Error(localize("FIGHT.notLoaded", { game: say(`${outline.prefix}.title`) }), { cause });
  });
}

export async function rulesIn(combat: Combat): Promise<Ruleset | undefined> {
  const outline = outlineIn(combat);
  return outline && rulesOf(outline);
}

/** The games that this world has characters of. */
export function outlinesInUse(): Outline[] {
  return OUTLINES.filter(({ actorType }) => world().actors.some(({ type }) => type === actorType));
}
