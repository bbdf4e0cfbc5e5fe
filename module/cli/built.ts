import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BadInput } from "./bad-input";

/** A folder that the build writes beside the command's own, proved by one file in it. */
function built(name: string, proof: string): string {
  const folder = fileURLToPath(new URL(`../${name}`, import.meta.url));
  if (!existsSync(join(folder, proof))) throw new BadInput(`${join(folder, proof)} is missing. Run "npm run build".`);
  return folder;
}

export const builtSystem = (): string => built("after-sundown", "system.json");
export const builtTable = (): string => built("table", "main.js");
