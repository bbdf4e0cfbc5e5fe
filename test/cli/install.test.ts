import { chmodSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { usualFolders } from "../../module/cli/foundry-data";
import { contents, expectRefusal, run, scratch } from "./command";

const OWN = "Data/systems/after-sundown";
const OTHERS = { "Data/worlds/night/world.json": "{}", "Data/systems/other/system.json": "{}", "Config/admin.txt": "" };
const under = (folder, files) => Object.fromEntries(Object.entries(files).map(([k, v]) => [`${folder}/${k}`, v]));
const installed = () => under(OWN, contents("dist/after-sundown"));

test.each([".", "Data"])("given %s, it adds the system and touches nothing else", (given) => {
  const folder = scratch(OTHERS);
  expect(run(["install", join(folder, given)])).toMatchObject({ status: 0, stderr: "" });
  expect(contents(folder)).toEqual({ ...OTHERS, ...installed() });
  expect(readdirSync(join(folder, "Data/systems")).sort()).toEqual(["after-sundown", "other"]);
});

const OLDER = under(OWN, {
  "system.json": `{"id":"after-sundown"}`,
  "scripts/savage.0ld-Hash.mjs": "",
  "packs/after-sundown-weapons/000001.ldb": "",
});
const USERS = under(OWN, {
  "maps/inn.webp": "inn",
  "lang/de.json": "{}",
  "packs/mine/CURRENT": "1",
  "scripts/mine.mjs": "",
});

test("it replaces an older version whole", () => {
  const folder = scratch({ ...OTHERS, ...OLDER });
  expect(run(["install", folder]).status).toBe(0);
  expect(contents(folder)).toEqual({ ...OTHERS, ...installed() });
});

test("PF-F10: it keeps the user's own files", () => {
  const folder = scratch({ ...OLDER, ...USERS });
  expect(run(["install", folder]).status).toBe(0);
  expect(contents(folder)).toEqual({ ...USERS, ...installed() });
});

test("PF-F10: a read-only folder in the old copy is no failure", () => {
  const folder = scratch({ ...OLDER, ...USERS });
  const maps = join(folder, OWN, "maps");
  chmodSync(maps, 0o555);
  // Root may write anywhere, unless it gives that right up.
  const launcher = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const result = run(["install", folder], { launcher });
  chmodSync(maps, 0o755);
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(contents(folder)).toEqual({ ...USERS, ...installed() });
});

test.each([
  ["something other", under(OWN, { "system.json": `{"id":"homebrew"}` })],
  ["something other", under(OWN, { "notes.txt": "mine" })],
  ["source code", under(OWN, { "system.json": `{"id":"after-sundown"}`, ".git/HEAD": "" })],
  ["is a file", { [OWN]: "" }],
  ["Cannot install", { "Data/systems": "" }],
  ["not Foundry's data folder", { "letter.txt": "" }],
])("it changes nothing and says: %s", (reason, files) => {
  const folder = scratch(files);
  expectRefusal(run(["install", folder]), reason);
  expect(contents(folder)).toEqual(files);
});

test("it does not write through a link", () => {
  const files = { "system.json": `{"id":"after-sundown"}` };
  const [folder, elsewhere] = [scratch(OTHERS), scratch(files)];
  symlinkSync(elsewhere, join(folder, OWN), "junction");
  expectRefusal(run(["install", folder]), "is a link");
  expect(contents(elsewhere)).toEqual(files);
});

test("a folder that does not exist is not made", () => {
  const folder = scratch();
  expectRefusal(run(["install", join(folder, "Data")]), "There is no folder");
  expect(readdirSync(folder)).toEqual([]);
});

test("with no folder named, it finds the usual one", () => {
  const [usual] = usualFolders(process.platform, ".", {});
  const home = scratch(under(usual, OTHERS));
  expect(run(["install"], { home }).status).toBe(0);
  expect(contents(join(home, usual))).toEqual({ ...OTHERS, ...installed() });
});

test("it follows Foundry's options to data that was moved", () => {
  const [usual] = usualFolders(process.platform, ".", {});
  const moved = scratch(OTHERS);
  const home = scratch(under(usual, { ...OTHERS, "Config/options.json": JSON.stringify({ dataPath: moved }) }));
  expect(run(["install"], { home }).status).toBe(0);
  expect(contents(moved)).toEqual({ ...OTHERS, ...installed() });
});

test.each([
  ["win32", { LOCALAPPDATA: "local" }, "local/FoundryVTT"],
  ["darwin", {}, "home/Library/Application Support/FoundryVTT"],
  ["linux", {}, "home/.local/share/FoundryVTT"],
  ["linux", { XDG_DATA_HOME: "xdg" }, "xdg/FoundryVTT"],
])("the usual folder on %s with %o is %s", (platform, env, folder) => {
  expect(usualFolders(platform, "home", env)[0]).toBe(join(folder));
});
