import type { Outline, Ruleset } from "../kernel";
import { outline as afterSundown } from "./after-sundown/outline";
import { outline as classic } from "./classic/outline";
import { outline as savage } from "./savage/outline";
import { outline as v5 } from "./v5/outline";

// A world mostly plays one game, so a browser fetches a game's rules only when it needs them.

const GAMES = [
  { outline: afterSundown, load: () => import("./after-sundown") },
  { outline: savage, load: () => import("./savage") },
  { outline: classic, load: () => import("./classic") },
  { outline: v5, load: () => import("./v5") },
] as const;

export const OUTLINES: readonly Outline[] = GAMES.map(({ outline }) => outline);
export const DEFAULT_OUTLINE: Outline = GAMES[0].outline;

export function findOutline(id: string): Outline | undefined {
  return OUTLINES.find((outline) => outline.id === id);
}

/** Even a repeated `import()` may take a task, in which a later input could overtake an earlier one. */
const loading = new Map<string, Promise<Ruleset>>();

export function loadRuleset({ id }: Outline): Promise<Ruleset> {
  const game = GAMES.find(({ outline }) => outline.id === id);
  if (!game) throw new Error(`There is no ruleset "${id}".`);
  const ruleset = loading.get(id) ?? game.load().then((module) => module.ruleset);
  loading.set(id, ruleset);
  return ruleset;
}
