import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { cpSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filesIn, remove, SYSTEM_DIR, TABLE_DIR, writeJson } from "./files";
import type { Pack, PackDocument } from "./pack-documents";
import { allPacks } from "./pack-sources";

/** LevelDB's lock and its timestamped diary. It makes them afresh, and they would differ in each build. */
const VOLATILE = ["LOCK", "LOG", "LOG.old"];

async function compile({ documents }: Pack, database: string, scratch: string): Promise<void> {
  for (const [index, document] of documents.entries()) {
    writeJson(join(scratch, `${String(index).padStart(5, "0")}.json`), document);
  }
  await compilePack(scratch, database);
  for (const name of VOLATILE) remove(join(database, name));
}

/** Reads a copy, because merely opening a LevelDB rewrites its files. */
async function extract(database: string, scratch: string): Promise<string[]> {
  const [copy, folder] = [join(scratch, "copy"), join(scratch, "documents")];
  cpSync(database, copy, { recursive: true });
  await extractPack(copy, folder);
  return filesIn(folder).map((name) => readFileSync(join(folder, name), "utf8"));
}

async function buildPack(pack: Pack, scratch: string): Promise<void> {
  const database = join(SYSTEM_DIR, "packs", pack.name);
  await compile(pack, database, join(scratch, "source"));
  const texts = await extract(database, scratch);
  // Foundry's compiler skips what it does not recognise, without a word.
  if (texts.length !== pack.documents.length) {
    throw new Error(`${pack.name} was given ${pack.documents.length} documents but holds ${texts.length}.`);
  }
  const documents = texts
    .filter((text) => !(JSON.parse(text) as PackDocument)._key.startsWith("!folders!"))
    .map((text): unknown => JSON.parse(text, (key, value: unknown) => (key === "_key" ? undefined : value)));
  writeJson(join(TABLE_DIR, "packs", `${pack.name}.json`), documents);
}

export async function buildPacks(): Promise<void> {
  const packs = allPacks();
  remove(join(SYSTEM_DIR, "packs"));
  remove(join(TABLE_DIR, "packs"));
  const scratch = mkdtempSync(join(tmpdir(), "after-sundown-packs-"));
  try {
    await Promise.all(packs.map((pack) => buildPack(pack, join(scratch, pack.name))));
  } finally {
    remove(scratch);
  }
}
