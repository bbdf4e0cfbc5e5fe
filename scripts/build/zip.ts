import { zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, SYSTEM_DIR, write } from "./files";

/** A zip stores local time, so a fixed local date gives the same bytes in every time zone. */
const MODIFIED = new Date(2000, 0, 1, 12);

export function buildZip(): void {
  const files = filesIn(SYSTEM_DIR).map((path) => [path, readFileSync(join(SYSTEM_DIR, path))] as const);
  write(`${SYSTEM_DIR}.zip`, zipSync(Object.fromEntries(files), { level: 9, mtime: MODIFIED }));
}
