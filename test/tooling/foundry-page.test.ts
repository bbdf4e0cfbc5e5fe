import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { RULESETS } from "../../module/core";

const read = (path: string) => readFileSync(path, "utf8");
const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending) && !name.startsWith("quench"))
    .map((name) => `${folder}/${name}`);
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

const page = read("docs/foundry.md");
const listed = captures(page.slice(page.indexOf("## Evidence")), /`([^`\n]+)`/g);

/** The adapter as it runs: no types, casts or comments. */
const adapter = ["module/main.ts", ...filesIn("module/foundry", ".ts")].map(
  (path) => transformSync(read(path), { loader: "ts", minifyWhitespace: true }).code,
);

/** Follows `const { A } = foundry.b` and `const B = foundry.b`, and stops at the name of a class. */
function namesIn(code: string): string[] {
  const names = captures(code, /\b((?:foundry|CONFIG|CONST)(?:\.\w+)+)/g);
  for (const [, taken, home] of code.matchAll(/(\{[\w,]+\}|\b\w+)=(foundry(?:\.\w+)*)[;,]/g)) {
    for (const local of captures(taken, /(\w+)/g)) {
      const full = taken.startsWith("{") ? `${home}.${local}` : home;
      const members = captures(code, new RegExp(`(?<![.\\w])${local}(\\.[A-Z]\\w*)`, "g"));
      names.push(full, ...members.map((member) => full + member));
    }
  }
  return names.map((name) => /^(foundry[.a-z]*\.([A-Z]\w*|instances)|CONST\.\w+)/.exec(name)?.[0] ?? name);
}

/** Those given to `Hooks`, and any other string that is spelt like one, since some are kept in lists. */
function hooksIn(code: string): string[] {
  return [
    ...captures(code, /(?:Hooks|hooks\(\))\.\w+\("([\w.]+)"/g),
    ...captures(code, /"((?:create|update|delete|pre|render|combat|canvas|control|target)[A-Z]\w+)"/g),
  ].map((name) => (listed.includes(name) ? name : name.replace(/^(create|update|delete)[A-Z]\w+/, "$1<Document>")));
}

test("each of Foundry's names that the adapter uses is on the page", () => {
  const names = [...new Set(adapter.flatMap(namesIn))];
  expect(names).toEqual(
    expect.arrayContaining([
      "CONFIG.statusEffects",
      "foundry.data.fields.SchemaField",
      "foundry.applications.api.HandlebarsApplicationMixin",
      "foundry.data.operators.ForcedReplacement",
    ]),
  );
  expect(names.filter((name) => !listed.some((each) => `${each}.`.startsWith(`${name}.`)))).toEqual([]);
});

test("each hook that the adapter hears or fires is on the page", () => {
  const hooks = [...new Set(adapter.flatMap(hooksIn))];
  expect(hooks).toEqual(expect.arrayContaining(["init", "controlToken", "targetToken", "combatStart"]));
  expect(hooks.filter((name) => !listed.includes(name))).toEqual([]);
});

test("templates use only the helpers on the page, and so none that v14 removed", () => {
  const helpers = captures(/Template helpers:([^|]+)/.exec(page)?.[1] ?? "", /`(\w+)`/g);
  const knownHelpers = Object.fromEntries(helpers.map((name) => [name, true]));
  const compile = (source: string) => () => Handlebars.precompile(source, { knownHelpers, knownHelpersOnly: true });
  expect(compile("{{#select kind}}{{/select}}")).toThrow("select");
  expect(compile('{{colorPicker name="tint"}}')).toThrow("colorPicker");
  for (const path of filesIn("templates", ".hbs")) expect(compile(read(path)), path).not.toThrow();
});

test("no status is named like a member of an array, which CONFIG.statusEffects still is", () => {
  const ids = RULESETS.flatMap(({ conditions, markers }) => Object.keys({ ...conditions, ...markers }));
  expect(ids.filter((id) => id in [])).toEqual([]);
});
