import { execSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { name, version } from "../../package.json";
import { contents, run, scratch, startTable } from "../cli/command";
import { DUEL, fightFile, ONE_TEST } from "../cli/fights";

let folder, checkout, project, bin;

const shell = (command, cwd, env = {}) =>
  execSync(command, { cwd, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" });

// `npm pack` builds, so it gets a copy of the checkout: other tests are reading dist/.
beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "after-sundown-package-"));
  [checkout, project] = [join(folder, "checkout"), join(folder, "project")];
  const filter = (path) => ![".git", "node_modules", "dist"].includes(basename(path));
  cpSync(".", checkout, { recursive: true, filter });
  symlinkSync(realpathSync("node_modules"), join(checkout, "node_modules"), "junction");
  shell("npm pack", checkout, { TZ: "Pacific/Auckland" });

  mkdirSync(project);
  writeFileSync(join(project, "package.json"), `{ "type": "module" }`);
  shell(`npm install --prefer-offline --no-audit --no-fund ../checkout/${name}-${version}.tgz`, project);
  bin = join(project, "node_modules/after-sundown/dist/cli/after-sundown.js");
});
afterAll(() => rmSync(folder, { recursive: true }));

test("a second build, in another folder and time zone, gives the same zip", () => {
  const [first, second] = [".", checkout].map((root) => readFileSync(join(root, "dist/after-sundown.zip")));
  expect(first.equals(second)).toBe(true);
});

test("npm links the command", () => {
  expect(shell("npm exec --no -- after-sundown --version", project).trim()).toBe(version);
});

test("install copies the whole system", () => {
  const data = scratch({ "Data/worlds/README.txt": "" });
  expect(run(["install", data], { bin }).status).toBe(0);
  expect(contents(join(data, "Data/systems/after-sundown"))).toEqual(contents(join(checkout, "dist/after-sundown")));
});

test("table serves its page, all that the page links, and the system", async () => {
  const { url } = await startTable([], { bin });
  const page = await (await fetch(url)).text();
  const links = [...page.matchAll(/(?:src|href)="([^":#]+)"/g)].map(([, link]) => link);
  expect(links).toContainEqual(expect.stringContaining("main.js"));
  for (const link of [...links, "systems/after-sundown/after-sundown.mjs"]) {
    expect((await fetch(new URL(link, url), { method: "HEAD" })).status, link).toBe(200);
  }
});

test("replay and simulate run", () => {
  expect(run(["replay", fightFile(ONE_TEST)], { bin })).toMatchObject({ status: 0, stderr: "" });
  const { stdout } = run(["simulate", fightFile(DUEL), "--runs", "5", "--json"], { bin });
  expect(JSON.parse(stdout).runs).toBe(5);
});

test.each([
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
])("the import is typed under module %s and resolution %s, and runs", (module, moduleResolution) => {
  const source = `
    import { readFight, replay } from "after-sundown";
    const { steps } = replay(readFight("{ format: 1, ruleset: after-sundown, cast: {}, steps: [{ do: undo }] }"));
    export const refusals: (string | false)[] = steps.map((step) => step.refused);
    // @ts-expect-error: this would pass if the types had decayed to any.
    export const wrong: number[] = steps.map((step) => step.refused);
    console.log(refusals.join());`;
  const compilerOptions = { module, moduleResolution, target: "es2023", strict: true, types: [] };
  writeFileSync(join(project, "use.ts"), source);
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["use.ts"] }));
  expect(run(["-p", project], { bin: resolve("node_modules/typescript/bin/tsc") })).toMatchObject({
    stdout: "",
    status: 0,
  });
  expect(run([], { bin: join(project, "use.js") }).stdout).toContain("nothing to undo");
});
