import type { Page } from "playwright-core";
import { loadDice } from "../test/browser/harness";
import { layOut } from "./street";
import { measuredAsGm } from "./table";

const TRIALS = 9;

const OPEN_DIALOG = `(() => {
  const { token } = game.combat.combatant;
  const foe = canvas.scene.tokens.find(({ x, y }) => y === token.y && x !== token.x);
  return game.system.api.open(token.uuid, { do: "attack", with: "Heavy Pistol", targets: [foe.uuid] });
})()`;

const CLICK_ROLL = `new Promise((resolve, reject) => {
  const chat = document.querySelector("#chat");
  const before = game.messages.size;
  const observer = new MutationObserver(() => {
    const id = game.messages.size > before && game.messages.contents.at(-1).id;
    if (!chat.querySelector('[data-message-id="' + id + '"] [data-status="done"]')) return;
    observer.disconnect();
    resolve(performance.now() - start);
  });
  observer.observe(chat, { childList: true, subtree: true });
  setTimeout(reject, 30000, new Error("No finished card came."));
  const start = performance.now();
  document.querySelector("button[data-roll]").click();
})`;

function fillLog(template: string, cards: number): string {
  return `(async () => {
    const data = ${template};
    const copies = Array.from({ length: ${cards} }, () => {
      const id = foundry.utils.randomID();
      const copy = structuredClone({ ...data, _id: id });
      Object.assign(copy.system.card, { id, landed: 0, offers: [] });
      return copy;
    });
    await ChatMessage.createDocuments(copies, { keepId: true, render: false });
  })()`;
}

/** A hit that wounds: six attack dice, four to soak, and two of those again for Edge. */
async function shoot(page: Page): Promise<number> {
  await page.evaluate(OPEN_DIALOG);
  await loadDice(page, [5, 5, 1, 1, 1, 1, 5, 5, 1, 1, 1, 1]);
  await page.waitForTimeout(400);
  return page.evaluate<number>(CLICK_ROLL);
}

/** The median time from a click on Roll to the finished card, and the size of that card as stored. */
export function clickToCard(combatants: number, cards: number): Promise<{ milliseconds: number; bytes: number }> {
  return measuredAsGm(async (table, page) => {
    await page.evaluate(layOut(combatants));
    await shoot(page);
    const bytes = await page.evaluate<number>("new Blob([JSON.stringify(game.messages.contents.at(-1))]).size");
    const id = await page.evaluate<string>("game.messages.contents.at(-1).id");
    const template = await page.evaluate<string>("JSON.stringify(game.messages.contents.at(-1))");
    const undo = async (): Promise<void> => {
      await page.locator('#chat [data-status="done"] [data-card="undo"]').last().click();
      await table.settled();
    };
    await page.locator(`#chat [data-message-id="${id}"]`).waitFor();
    await undo();
    if (cards) await page.evaluate(fillLog(template, cards));
    await table.settled();
    const timings: number[] = [];
    while (timings.length < TRIALS) {
      timings.push(await shoot(page));
      await table.settled();
      await undo();
    }
    return { milliseconds: timings.sort((a, b) => a - b)[TRIALS >> 1] ?? NaN, bytes };
  });
}
