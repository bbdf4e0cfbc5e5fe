import { basename } from "node:path";
import { readFight, RULESETS, stageOf } from "../../module";
import { filesIn, readSource, remove, SYSTEM_DIR, writeJson } from "./files";

/** By ruleset, and within one the sample named for it comes first. The very first opens a new world. */
function rank({ id, ruleset }: { id: string; ruleset: string }): number {
  return 2 * RULESETS.findIndex((each) => each.id === ruleset) + (id === ruleset ? 0 : 1);
}

export function buildSamples(): void {
  remove(`${SYSTEM_DIR}/samples`);
  const files = filesIn("samples").filter((file) => file.endsWith(".json"));
  const index = files.map((file) => {
    const stage = readSource(`samples/${file}`, (text) => stageOf(readFight(text)));
    writeJson(`${SYSTEM_DIR}/samples/${file}`, stage);
    return { id: basename(file, ".json"), title: stage.title, ruleset: stage.ruleset };
  });
  writeJson(
    `${SYSTEM_DIR}/samples/index.json`,
    index.sort((a, b) => rank(a) - rank(b)),
  );
}
