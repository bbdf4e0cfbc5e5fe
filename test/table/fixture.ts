import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { startTable, type Table } from "../browser/harness";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** A table with the fixture system, a GM and Player 1, who owns Hero. It needs no build of the real system. */
export function useFixture() {
  const clientDir = mkdtempSync(join(tmpdir(), "practice-table-"));
  const seats = {} as { table: Table; gm: Page; player: Page };
  beforeAll(async () => {
    const client = here("../../module/table/client");
    cpSync(join(client, "static"), clientDir, { recursive: true });
    cpSync(here("fixture/packs"), join(clientDir, "packs"), { recursive: true });
    const options = { bundle: true, format: "esm", keepNames: true } as const;
    await build({ ...options, entryPoints: [join(client, "main.ts")], outdir: clientDir });
    seats.table = await startTable({ systemDir: here("fixture/system"), clientDir });
    seats.gm = await seats.table.open("GM");
    seats.player = await seats.table.open("Player 1");
  });
  afterAll(async () => {
    await seats.table.close();
    rmSync(clientDir, { recursive: true });
    expect(seats.table.errors).toEqual([]);
  });
  return seats;
}

/** Runs a script in a client, as a macro would. `actor(name)` is a token's actor. */
export function run(page: Page, script: string) {
  const actor = "(name) => game.scenes.active.tokens.getName(name).actor";
  return page.evaluate(`(async (actor) => { ${script} })(${actor})`);
}

/** Takes the errors so far, which must include one like this. */
export async function expectError(table: Table, pattern: RegExp) {
  await expect.poll(() => table.errors.join("\n")).toMatch(pattern);
  table.errors.length = 0;
}
