import commonjs from "@rollup/plugin-commonjs";
import json from "@rollup/plugin-json";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { parse, type Comment } from "acorn";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { rollup, type OutputChunk } from "rollup";
import esbuild from "rollup-plugin-esbuild";
import { SYSTEM_DIR, write } from "./files";

async function link(input: string): Promise<OutputChunk> {
  const build = await rollup({
    input,
    plugins: [
      // Foundry stores rolls and sheet choices by class name. Rollup keeps those; esbuild's `keepNames` would also
      // pin every function against tree-shaking and slow down each closure.
      esbuild({ target: "es2023", sourceMap: false, tsconfig: false }),
      nodeResolve({ browser: true, preferBuiltins: false }),
      commonjs(),
      json({ preferConst: true, compact: true }),
    ],
    treeshake: { moduleSideEffects: (id) => !id.includes("node_modules") },
    onwarn(warning, warn) {
      if (warning.code === "UNRESOLVED_IMPORT") throw new Error(`A browser could not load this: ${warning.message}`);
      // The linter finds our own cycles, and libraries may have theirs.
      if (warning.code !== "CIRCULAR_DEPENDENCY") warn(warning);
    },
  });
  const { output } = await build.generate({ format: "es", inlineDynamicImports: true, generatedCode: "es2015" });
  await build.close();
  return output[0];
}

/** Cut from the text, because printing the bundle again with esbuild would rename classes. */
function withoutComments(code: string): string {
  const comments: Comment[] = [];
  parse(code, { ecmaVersion: "latest", sourceType: "module", onComment: comments });
  let kept = "";
  let from = 0;
  for (const { start, end } of comments) {
    const before = code.slice(from, start);
    if (code[end] === "\n") kept += before.trimEnd();
    else if (code.slice(start, end).includes("\n")) kept += `${before}\n`;
    else kept += code[end] === " " ? before.replace(/ $/, "") : `${before} `;
    from = end;
  }
  return kept + code.slice(from);
}

function licencesOf({ modules }: OutputChunk): string {
  const folders = Object.entries(modules)
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .flatMap(([id]) => /^[^\0]*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []);
  const notices = [...new Set(folders)].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file to ship with its code.`);
    return `== ${basename(folder)} ==\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
  });
  return notices.sort().join("\n");
}

/** Writes one readable module that a browser loads as it is, and beside it the licences of the libraries in it. */
export async function bundle(input: string, output: string): Promise<void> {
  const chunk = await link(input);
  const code = withoutComments(chunk.code);
  if (/\bprocess\.env\b/.test(code)) throw new Error(`${input} reaches process.env, which a browser does not have.`);
  write(output, code);
  write(join(dirname(output), "THIRD-PARTY.txt"), licencesOf(chunk));
}

export async function buildScript(): Promise<void> {
  // The system's goes last, so that the libraries' licences beside them are its own.
  await bundle("module/foundry/quench/index.ts", join(SYSTEM_DIR, "quench.mjs"));
  await bundle("module/main.ts", join(SYSTEM_DIR, "after-sundown.mjs"));
}
