import { sidebar } from "../test/browser/harness";
import { layOut } from "./street";
import { measuredAsGm } from "./table";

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
export function longestFrame(combatants: number): Promise<number> {
  return measuredAsGm(async (table, page) => {
    await page.evaluate(layOut(combatants));
    await table.settled();
    await (await sidebar(page, "combat")).locator('[data-action="forecast"]').click();
    await page.locator(".sundown-forecast progress").waitFor();
    return page.evaluate<number>(WATCH_FRAMES);
  });
}
