import { expect, test } from "vitest";
import { startTable } from "./harness";

/** Stands in for Quench: it registers the batch, then runs each group's tests and its clean-up. */
const RUN_BATCH = `(async () => {
  const results = [];
  const groups = [];
  const text = (value) => JSON.stringify(value, (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each);
  const kit = {
    describe: (_, body) => { groups.push({ tests: [], after: [] }); body(); },
    it: (title, body) => groups.at(-1).tests.push([title, body]),
    after: (body) => groups.at(-1).after.push(body),
    assert: { deepEqual(a, b) { if (text(a) !== text(b)) throw new Error(text(a) + " is not " + text(b)); } },
  };
  const define = await new Promise((resolve) => Hooks.callAll("quenchReady", { registerBatch: (_, given) => resolve(given) }));
  define.call({ timeout() {} }, kit);
  for (const { tests, after } of groups) {
    for (const [title, body] of tests) {
      try { await body(); results.push({ title }); } catch (error) { results.push({ title, failure: error.message }); }
    }
    for (const body of after) await body();
  }
  return results;
})()`;

const COUNT = `["actors", "items", "scenes", "combats", "messages"].map((name) => game[name].size)`;

test("the Quench batch passes on the practice table, and leaves nothing behind", async () => {
  const table = await startTable({ empty: true });
  try {
    const gm = await table.open("GM");
    await table.settled();
    const before = await gm.evaluate(COUNT);
    const results = await gm.evaluate<{ title: string; failure?: string }[]>(RUN_BATCH);
    await table.settled();
    expect(results.filter(({ failure }) => failure)).toEqual([]);
    expect(results.length).toBeGreaterThan(30);
    expect(await gm.evaluate(COUNT)).toEqual(before);
    expect(table.errors).toEqual([]);
  } finally {
    await table.close();
  }
}, 240_000);
