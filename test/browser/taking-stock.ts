import type { Page } from "playwright-core";
import { sidebar } from "./harness";

/** The combatants' names, in the order in which their initiative is rolled. */
export function rollers(gm: Page): Promise<string[]> {
  return gm.evaluate(
    "game.combat.combatants.contents.toSorted((a, b) => a.id < b.id ? -1 : 1).map(({ name }) => name)",
  );
}

/** The tracker's rows from the top, each as a name and a score or card. */
export async function order(page: Page): Promise<string[]> {
  const tracker = await sidebar(page, "combat");
  const scores = await tracker.locator(".sd-row .sd-score").allTextContents();
  const names = await tracker.locator(".sd-row-name > strong").allTextContents();
  return names.map((name, at) => `${name} ${scores[at]}`);
}

/** A token's cell, its statuses, the rounds in each of its guns, and its character's state. */
export function standing(page: Page, name: string) {
  return page.evaluate<Record<string, unknown>>(`(({ _source: { x, y }, actor }) => ({
    ...actor.toObject().system.state,
    at: [x / canvas.grid.size, y / canvas.grid.size],
    statuses: [...actor.statuses].sort(),
    rounds: Object.fromEntries(
      actor.items.filter(({ system }) => system.data.capacity).map(({ name, system }) => [name, system.data.loaded]),
    ),
  }))(canvas.scene.tokens.getName(${JSON.stringify(name)}))`);
}
