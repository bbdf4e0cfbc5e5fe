import type { Page } from "playwright-core";
import type { Table } from "../browser/harness";

// Scripts for a client of the practice table. Characters go by their token's name, on the newest scene that has one.

export const hits = (pool: number, scored: number) => Array.from({ length: pool }, (_, die) => (die < scored ? 5 : 2));

const HELPERS = `
  const token = (name) => game.scenes.contents.flatMap(({ tokens }) => tokens.contents).findLast((each) => each.name === name);
  const actor = (name) => token(name)?.actor ?? game.actors.getName(name);
  const cards = () => game.messages.filter(({ type }) => type === "action").map(({ system }) => system.card);
  const act = (name, command, ...targets) =>
    game.system.api.act(name && actor(name).uuid, { ...command, targets: targets.map((each) => actor(each).uuid) });`;

export function read(page: Page, expression: string) {
  return page.evaluate(`(async () => { ${HELPERS} return ${expression}; })()`);
}

export async function run(table: Table, page: Page, script: string) {
  await page.evaluate(`(async () => { ${HELPERS} ${script}; })()`);
  await table.settled();
}

export const slashes = (page: Page, name: string) => read(page, `actor("${name}").system.state.wounds.slashes`);
