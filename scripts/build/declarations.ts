import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

/** One file with no relative imports, which therefore reads the same under every module resolution. */
export async function buildDeclarations(): Promise<void> {
  const build = await rollup({
    input: "module/package.ts",
    plugins: [dts({ tsconfig: "module/core/tsconfig.json" })],
  });
  await build.write({ file: "dist/core/index.d.ts" });
  await build.close();
}
