import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, run, scratch, startTable } from "./command";

test("it serves the page and the built system, and keeps its world in the user's folder", async () => {
  const home = scratch();
  const { url, greeting } = await startTable([], { home });
  expect(greeting).toContain(home);
  expect((await fetch(url)).headers.get("content-type")).toContain("text/html");
  const manifest = await fetch(new URL("systems/after-sundown/system.json", url));
  expect(await manifest.text()).toBe(readFileSync("dist/after-sundown/system.json", "utf8"));
});

test.skipIf(process.platform === "win32")("it stops cleanly when told to", async () => {
  const world = join(scratch(), "new folder", "night.json");
  const { greeting, stop } = await startTable(["--world", world]);
  expect(greeting).toContain(world);
  expect(await stop()).toEqual([0, null]);
});

test("a busy port is named, with the way out", async () => {
  const { port } = new URL((await startTable()).url);
  expectRefusal(run(["table"], { env: { PORT: port } }), new RegExp(`Port ${port} is in use.*set PORT`));
});

test.each(["door", "65536", "80.5"])("PORT=%s is refused", (PORT) => {
  expectRefusal(run(["table"], { env: { PORT } }), /PORT.*whole number/);
});
