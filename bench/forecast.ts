import { sidebar, startTable } from "../test/browser/harness";
import { layOut } from "./street";

const WATCH_FRAMES = `new Promise((resolve) => {
  let [first, last, longest] = [0, 0, 0];
  requestAnimationFrame(function frame() {
    if (!document.querySelector(".sundown-forecast progress")) return resolve(longest);
    const now = performance.now();
    first ||= last = now;
    longest = Math.max(longest, now - last);
    last = now;
    if (now - first < 5000) requestAnimationFrame(frame);
    else resolve(longest);
  });
})`;

/** The longest wait between two frames, in milliseconds, in the first five seconds of a forecast. */
export async function longestFrame(combatants: number): Promise<number> {
  const table = await startTable({ empty: true });
  try {
    const page = await table.open("GM");
    await page.evaluate(layOut(combatants));
    await table.settled();
    await (await sidebar(page, "combat")).locator('[data-action="forecast"]').click();
    await page.locator(".sundown-forecast progress").waitFor();
    const longest = await page.evaluate<number>(WATCH_FRAMES);
    if (table.errors.length) throw new Error(table.errors.join("\n"));
    return longest;
  } finally {
    await table.close();
  }
}
