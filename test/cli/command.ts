import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

export const BIN = resolve("dist/cli/after-sundown.js");

/** A folder that lasts for one test. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "after-sundown-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Every file below a folder, with its bytes as text. */
export function contents(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    files.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "latin1")]),
  );
}

/** The command always gets a home of its own, so that no test can reach a real Foundry or a real world. */
function environment({ home = scratch(), env = {} }) {
  const folders = { HOME: home, USERPROFILE: home, LOCALAPPDATA: "", XDG_DATA_HOME: "" };
  return { ...process.env, ...folders, PORT: "0", ...env };
}

export function run(args, { bin = BIN, launcher = [], ...options } = {}) {
  const settings = { env: environment(options), encoding: "utf8", maxBuffer: 2 ** 28, timeout: 50_000 };
  const [program, ...rest] = [...launcher, process.execPath, bin, ...args];
  return spawnSync(program, rest, settings);
}

export function expectRefusal({ status, stdout, stderr }, reason) {
  expect(stderr).toMatch(reason);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
}

/** Starts the practice table for the rest of the test. */
export async function startTable(args = [], { bin = BIN, ...options } = {}) {
  const settings = { env: environment(options), stdio: ["ignore", "pipe", "inherit"] };
  const child = spawn(process.execPath, [bin, "table", ...args], settings);
  const ended = once(child, "exit");
  const stop = () => (child.kill(), ended);
  onTestFinished(stop);
  const greeting = String((await Promise.race([once(child.stdout, "data"), ended]))[0]);
  expect(greeting).toContain("http://127.0.0.1:");
  return { url: /http\S+/.exec(greeting)[0], greeting, stop };
}
