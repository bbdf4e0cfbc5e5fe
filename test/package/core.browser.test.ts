import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { exports } from "../../package.json";
import { sharedBrowser } from "../browser/harness";
import { run } from "../cli/command";

const USE = `async ([source, bytes]) => {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const { decodeText, readFight, replay, simulate } = await import(url);
  const fight = readFight(decodeText(new Uint8Array(bytes)));
  return JSON.stringify([replay(fight), simulate(fight, { runs: 20, seed: 7 })]);
}`;

test.each(["after-sundown", "savage", "classic", "v5"])(
  "with no bundler, a browser plays %s from the package as the command does",
  async (game) => {
    const file = `samples/${game}.json`;
    const page = await (await sharedBrowser()).newPage();
    onTestFinished(() => page.close());
    const given = [readFileSync(exports["."].default, "utf8"), [...readFileSync(file)]];
    const inBrowser = JSON.parse(await page.evaluate(`(${USE})(${JSON.stringify(given)})`));
    const inNode = [["replay"], ["simulate", "--runs", "20", "--seed", "7"]].map((command) =>
      JSON.parse(run([...command, file, "--json"]).stdout),
    );
    expect(inBrowser[1].runs).toBe(20);
    expect(inBrowser).toEqual(inNode);
  },
);
