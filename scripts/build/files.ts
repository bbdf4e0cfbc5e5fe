import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const SYSTEM_DIR = "dist/after-sundown";
export const TABLE_DIR = "dist/table";

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function writeJson(path: string, value: unknown): void {
  write(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

/** Every file below a folder, as relative paths with forward slashes, in the same order on every machine. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !/(^|\/)\./.test(path))
    .sort();
}

export function copyFiles(from: string, to: string): void {
  for (const path of filesIn(from)) write(join(to, path), readFileSync(join(from, path)));
}

/** Reads a source file, and names it in any error that its reader throws. */
export function readSource<T>(path: string, read: (text: string) => T): T {
  try {
    return read(readFileSync(path, "utf8"));
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}
