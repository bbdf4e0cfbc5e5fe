import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { diceLeft, loadDice, sidebar, token, type Table } from "./harness";
import { turnControl } from "./play";

/** A GM and two players at one table. Each step waits until all three have seen its result. */
export class GameNight {
  private constructor(
    readonly table: Table,
    readonly gm: Page,
    readonly players: [Page, Page],
  ) {}

  /** The GM stages a ready fight from the welcome card, and the players join. */
  static async begin(table: Table, gm: Page, fight: string): Promise<GameNight> {
    await (await sidebar(gm, "chat")).getByRole("button", { name: fight }).click();
    await gm.waitForFunction("game.combat?.combatants.size > 0");
    const players = await Promise.all([table.open("Player 1"), table.open("Player 2")]);
    return new GameNight(table, gm, players);
  }

  /** Takes a step in which each client must roll exactly the faces that it is given: no more, and no fewer. */
  async step(clicks: () => Promise<unknown>, ...dice: [Page, number[]][]) {
    const pages = [this.gm, ...this.players];
    const SPARE = 1;
    for (const page of pages) await loadDice(page, [...(dice.find(([each]) => each === page)?.[1] ?? []), SPARE]);
    await clicks();
    const left = () => Promise.all(pages.map(diceLeft));
    await expect.poll(left).toEqual(pages.map(() => [SPARE]));
    await this.table.settled();
    expect(await left()).toEqual(pages.map(() => [SPARE]));
    for (const page of pages) await page.evaluate(`new Roll("1d6").evaluate().then(() => {})`);
  }

  /** One of Foundry's buttons under the tracker, with the dice that the GM's client rolls for it. */
  turn(action: string, faces: number[] = []) {
    return this.step(() => turnControl(this.gm, action), [this.gm, faces]);
  }

  /** A button of a window that asks the GM something. */
  choose(label: string | RegExp) {
    return this.gm.locator(".dialog-form").getByRole("button", { name: label }).click();
  }

  /** Presses a button of a token's HUD, such as Hide or a status. */
  async hud(name: string, button: string) {
    await token(this.gm, name).press("h");
    await this.gm.locator("#token-hud").getByRole("button", { name: button, exact: true }).click();
    await this.gm.keyboard.press("Escape");
    await this.table.settled();
  }

  /** Update Combatant, from a row's menu. */
  async setInitiative(row: Locator, score: number) {
    await row.locator(".sd-row-name").click({ button: "right" });
    await this.gm.locator("#context-menu").getByRole("button", { name: "Update Combatant" }).click();
    await this.gm.locator('.dialog-form [name="initiative"]').fill(String(score));
    await this.step(() => this.choose("Update"));
  }

  endCombat() {
    return this.step(async () => {
      await (await sidebar(this.gm, "combat")).locator('.combat-control[data-action="endCombat"]').first().click();
      await this.choose("Yes");
    });
  }
}

export function control(card: Locator, name: string) {
  return card.getByRole("button", { name, exact: true }).click();
}

/** A token's column and row. */
export function cellOf(page: Page, name: string) {
  const source = `canvas.scene.tokens.getName(${JSON.stringify(name)})._source`;
  return page.evaluate<number[]>(`["x", "y"].map((axis) => ${source}[axis] / canvas.grid.size)`);
}

/** What is stored for one of a character's items. */
export function gearOf(page: Page, name: string, item: string) {
  const actor = `canvas.scene.tokens.getName(${JSON.stringify(name)}).actor`;
  return page.evaluate<Record<string, unknown>>(
    `${actor}.items.getName(${JSON.stringify(item)}).toObject().system.data`,
  );
}

/** All that a user's chat log and tracker hold, tooltips included. */
export async function shownTo(page: Page) {
  const chat = await (await sidebar(page, "chat")).innerHTML();
  return chat + (await (await sidebar(page, "combat")).innerHTML());
}
