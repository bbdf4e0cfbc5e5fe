import type { Builder, Importer } from "../kernel";
import { builder } from "./after-sundown/builder";
import { importer } from "./after-sundown/stat-block";

// By ruleset id.
export const BUILDERS: Partial<Record<string, Builder>> = { "after-sundown": builder };
export const IMPORTERS: Partial<Record<string, Importer>> = { "after-sundown": importer };
