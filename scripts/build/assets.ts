import { readFileSync } from "node:fs";
import { english } from "../../module";
import { copyFiles, filesIn, remove, SYSTEM_DIR, write, writeJson } from "./files";
import { manifestOf } from "./manifest";
import { allPacks } from "./pack-sources";

export function buildAssets(): void {
  writeJson(`${SYSTEM_DIR}/system.json`, manifestOf(allPacks(), process.env));
  writeJson(`${SYSTEM_DIR}/lang/en.json`, english);
  write(`${SYSTEM_DIR}/LICENSE`, readFileSync("LICENSE"));

  const sheets = filesIn("styles").filter((name) => name.endsWith(".css"));
  write(
    `${SYSTEM_DIR}/styles/after-sundown.css`,
    sheets.map((name) => readFileSync(`styles/${name}`, "utf8")).join("\n"),
  );

  remove(`${SYSTEM_DIR}/templates`);
  copyFiles("templates", `${SYSTEM_DIR}/templates`);
}
