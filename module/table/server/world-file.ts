import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isData, messageOf } from "../shared/objects";
import { USERS, WORLD_DOCUMENTS, type World } from "../shared/protocol";

export function freshWorld(): World {
  const documents: World["documents"] = Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, []]));
  documents.User = USERS.map((user) => ({ ...user }));
  return { documents, settings: {}, opened: false };
}

function isWorld(value: unknown): value is World {
  if (!isData(value) || !isData(value.settings)) return false;
  const { documents } = value;
  return isData(documents) && WORLD_DOCUMENTS.every((name) => isListOfData(documents[name]));
}

function isListOfData(value: unknown): boolean {
  return Array.isArray(value) && value.every(isData);
}

/** A file that is not a world is set aside, so that the next save cannot destroy it. */
export function loadWorld(file: string | undefined): World {
  if (!file || !existsSync(file)) return freshWorld();
  const text = readFileSync(file, "utf8");
  try {
    const world: unknown = JSON.parse(text);
    if (!isWorld(world)) throw new Error("it does not hold a world");
    return world;
  } catch (error) {
    const aside = `${file}.corrupt-${String(Date.now())}`;
    renameSync(file, aside);
    console.warn(`Could not read ${file} (${messageOf(error)}). It is kept as ${aside}; starting a new world.`);
    return freshWorld();
  }
}

export function saveWorld(file: string | undefined, world: World): void {
  if (!file) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.saving`, JSON.stringify(world));
  renameSync(`${file}.saving`, file);
}
