import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { bundle } from "../../scripts/build/bundle";

async function bundled(files) {
  const folder = mkdtempSync(join(tmpdir(), "after-sundown-bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  await bundle(join(folder, "main.ts"), join(folder, "out.mjs"));
  return readFileSync(join(folder, "out.mjs"), "utf8");
}

test("classes keep their names, even where two share one or one names itself", async () => {
  const code = await bundled({
    "a.ts": "export class Sheet { static self = Sheet; }",
    "b.ts": "export class Sheet { static make() { return new Sheet(); } }",
    "c.ts": "export function make() { return class Sheet { static self = Sheet; }; }",
    "main.ts": `import { Sheet as A } from "./a"; import { Sheet as B } from "./b"; import { make } from "./c";
      report([A, B, make()].map((type) => type.name).join());`,
  });
  expect(runInNewContext(code, { report: (names) => names })).toBe("Sheet,Sheet,Sheet");
});

test("comments and unused code are left out", async () => {
  const code = await bundled({
    "a.ts": "export function unused() {}\nexport const used = {\n  // remark\n  key: new Map(),\n};",
    "main.ts": `/*! remark */ import { used } from "./a"; report(used);`,
  });
  expect(code).toContain("key: new Map()");
  expect(code).not.toMatch(/remark|unused|\/\*/);
});

test.each([
  [`import { join } from "node:path"; join();`, "node:path"],
  [`report(process.env.HOME);`, "process.env"],
])("`%s` fails the build", async (source, cause) => {
  await expect(bundled({ "main.ts": source })).rejects.toThrow(cause);
});
