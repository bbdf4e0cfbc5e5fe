import type { Page } from "playwright-core";
import { startTable, type Table } from "../test/browser/harness";

/** Measures as the GM of an empty world. A figure from a page that logged an error is no figure. */
export async function measuredAsGm<T>(measure: (table: Table, page: Page) => Promise<T>): Promise<T> {
  const table = await startTable({ empty: true });
  try {
    const figure = await measure(table, await table.open("GM"));
    if (table.errors.length) throw new Error(table.errors.join("\n"));
    return figure;
  } finally {
    await table.close();
  }
}
