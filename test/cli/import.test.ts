import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, run, scratch } from "./command";

const BLOCK =
  "Zoë\r\nS: 1; A: 2; I: 3; L: 4; W: 5; C: 6\r\nSkills: Drive (Vans) 2\r\nPowers: Façade of Nonchalance, Vigour\r\nSpeed: 9m";
const importing = (content, ...flags) =>
  run(["import", join(scratch({ "block.txt": content }), "block.txt"), ...flags]);

test.each([
  ["UTF-8 with a BOM", `\uFEFF${BLOCK}`],
  ["UTF-16", Buffer.from(`\uFEFF${BLOCK}`, "utf16le")],
  ["Windows-1252", Buffer.from(BLOCK, "latin1")],
])("reads %s", (_, content) => {
  expect(JSON.parse(importing(content, "--json").stdout)).toMatchObject({
    name: "Zoë",
    attributes: { strength: 1, charisma: 6 },
    edge: null,
    potency: null,
    skills: { drive: 2 },
    specializations: { drive: ["Vans"] },
    powers: ["Façade of Nonchalance", "Vigor"],
  });
});

test("tells what it guessed and what it could not read", () => {
  const { stdout, status } = importing(BLOCK);
  expect(status).toBe(0);
  expect(stdout).toContain('"Vigour" was read as Vigor.');
  expect(stdout).toContain("Line 5 was not read: Speed: 9m");
});

test("text with no stat block exits 2", () => {
  expectRefusal(importing("Milk, eggs, 3 stakes.", "--json"), /block\.txt: No stat block was found/);
});
