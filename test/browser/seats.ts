import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startTable, type Table } from "./harness";

/** One table for a file's tests, with its GM seated. No page may have logged an error by the end. */
export function useTable(begin: (seats: { table: Table; gm: Page }) => unknown, options: { empty?: boolean } = {}) {
  let table: Table;
  beforeAll(async () => {
    table = await startTable(options);
    await begin({ table, gm: await table.open("GM") });
  });
  afterAll(async () => {
    await table.close();
    expect(table.errors).toEqual([]);
  });
}

/** An empty world for one test, with its GM seated. */
export async function emptyTable() {
  const table = await startTable({ empty: true });
  onTestFinished(() => table.close());
  return { table, gm: await table.open("GM") };
}
