import { strFromU8, unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contents } from "../cli/command";

const zip = unzipSync(readFileSync("dist/after-sundown.zip"));
const paths = Object.keys(zip);
const json = (path) => JSON.parse(strFromU8(zip[path]));
const manifest = json("system.json");

test("the zip is the built system, with the manifest at its top", () => {
  const unpacked = Object.fromEntries(paths.map((path) => [path, Buffer.from(zip[path]).toString("latin1")]));
  expect(unpacked).toEqual(contents("dist/after-sundown"));
});

test("it holds only what Foundry needs", () => {
  const needed = [
    /^(system\.json|after-sundown\.mjs|LICENSE|THIRD-PARTY\.txt|lang\/en\.json|styles\/after-sundown\.css)$/,
    /^templates\/.+\.hbs$/,
    /^samples\/[\w-]+\.json$/,
    /^quench\.mjs$/,
    /^packs\/[\w-]+\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/,
  ];
  expect(paths.filter((path) => !needed.some((pattern) => pattern.test(path)))).toEqual([]);
});

test("every file that the manifest or the list of samples names is there", () => {
  const named = [
    manifest.license,
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
    ...json("samples/index.json").map(({ id }) => `samples/${id}.json`),
  ];
  expect(named.filter((path) => !paths.includes(path))).toEqual([]);
});

test("every document type has a label", () => {
  const { TYPES = {} } = json("lang/en.json");
  const unlabelled = Object.entries(manifest.documentTypes).flatMap(([document, types]) =>
    Object.keys(types).filter((type) => !TYPES[document]?.[type]),
  );
  expect(unlabelled).toEqual([]);
});

test("the script stands alone", () => {
  const script = zip[manifest.esmodules[0]];
  expect(strFromU8(script)).not.toMatch(/^import\b|\bprocess\.env\b|\brequire\(/m);
});
