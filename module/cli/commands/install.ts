import { Command } from "commander";
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { BadInput, explained } from "../bad-input";
import { builtSystem } from "../built";
import { dataFolderAt, findDataFolder, textField } from "../foundry-data";
import { print } from "../output";

const SYSTEM_ID = "after-sundown";

/** Why what stands at the target is not ours to replace, if it is not. */
function obstacleAt(target: string): string | undefined {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (!found.isDirectory()) return found.isSymbolicLink() ? "is a link" : "is a file";
  const names = readdirSync(target);
  if (names.includes(".git") || names.includes("package.json")) return "holds source code";
  if (names.length > 0 && textField(join(target, "system.json"), "id") !== SYSTEM_ID) {
    return "holds something other than this system";
  }
  return undefined;
}

/** Copies beside the target and then swaps, so that a failure leaves the old version whole. */
function replaceFolder(source: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  const staging = mkdtempSync(join(dirname(target), `.${SYSTEM_ID}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(source, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    if (existsSync(old) && !existsSync(target)) renameSync(old, target);
    rmSync(staging, { recursive: true, force: true });
  }
}

export const install = new Command("install")
  .description("put the system into Foundry's data folder")
  .argument("[DATA_DIR]", "the folder that holds Data, or Data itself (default: the usual one for this computer)")
  .action((given: string | undefined) => {
    const target = join(given === undefined ? findDataFolder() : dataFolderAt(given), "systems", SYSTEM_ID);
    try {
      const obstacle = obstacleAt(target);
      if (obstacle) throw new BadInput(`${target} ${obstacle}, so it was left alone. Move it away and install again.`);
      replaceFolder(builtSystem(), target);
    } catch (error) {
      throw explained(error, `install in ${target}`);
    }
    print(`Installed After Sundown in ${target}\nRestart Foundry, then create a world with the After Sundown system.`);
  });
