import { remove } from "./files";

/** In build order. Each is loaded only when asked for, so that one part builds while another's sources are broken. */
const PARTS: Record<string, () => Promise<void>> = {
  cli: async () => (await import("./programs")).buildCommand(),
  table: async () => (await import("./programs")).buildTable(),
  core: async () => (await import("./bundle")).bundle("module/package.ts", "dist/core/index.js"),
  types: async () => (await import("./declarations")).buildDeclarations(),
  script: async () => (await import("./script")).buildScript(),
  assets: async () => (await import("./assets")).buildAssets(),
  packs: async () => (await import("./packs")).buildPacks(),
  samples: async () => (await import("./samples")).buildSamples(),
  zip: async () => (await import("./zip")).buildZip(),
};

async function build(asked: string[]): Promise<void> {
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  if (asked.length === 0) remove("dist");
  for (const [name, buildPart] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const start = performance.now();
    await buildPart();
    // Not on stdout: `npm pack` runs the build, and its callers read the tarball's name there.
    console.error(`Built ${name} in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  }
}

try {
  await build(process.argv.slice(2));
} catch (error) {
  console.error(`The build failed. ${(error as Error).message}`);
  process.exitCode = 1;
}
