import type { FightFormat } from "../kernel";
import { format as afterSundown } from "./after-sundown/format";
import { format as classic } from "./classic/format";
import { format as savage } from "./savage/format";
import { format as v5 } from "./v5/format";

export const FORMATS: Record<string, FightFormat> = { "after-sundown": afterSundown, savage, classic, v5 };
