import { packs as afterSundown } from "./after-sundown";
import { packs as classic } from "./classic";
import { packs as savage } from "./savage";
import { packs as v5 } from "./v5";

/** The pack sources by ruleset, in which fight files look names up. */
export const PACKS: Record<string, unknown[]> = { "after-sundown": afterSundown, savage, classic, v5 };
