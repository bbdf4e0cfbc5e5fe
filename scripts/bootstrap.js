// Installs the dependencies if any is missing. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

const { dependencies, devDependencies } = readJson("package.json");
const missing = Object.entries({ ...dependencies, ...devDependencies }).filter((entry) => !isInstalled(entry));

if (missing.length > 0) {
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
    // `npm ci` would empty the folder that the link points to, and other checkouts may be using it.
    console.warn(
      `node_modules is a link, so it is left alone. It lacks: ${missing.map((e) => e.join("@")).join(", ")}.`,
    );
  } else {
    console.log("Installing dependencies…");
    // No dependency needs its install script, and ours would start a second build.
    const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
      shell: true,
      stdio: "inherit",
    });
    process.exitCode = status ?? 1;
  }
}
