import { DATA_VERSION, isTree, plainName, type Shape, type Tree } from "../../core";
import type { Migration } from "./steps/migration";
import { VERSION_2 } from "./steps/version-2";

// Stored data from an earlier release, brought up to date. It knows nothing of Foundry.

/** The steps of each version after the first, oldest first. */
export const MIGRATIONS: readonly (readonly Migration[])[] = [VERSION_2];

export function isNewer({ version }: { version?: unknown }): boolean {
  return typeof version === "number" && version > DATA_VERSION;
}

export function isOlder({ version }: { version?: unknown }): boolean {
  return typeof version === "number" && version < DATA_VERSION;
}

/** The nearest value that fits, or undefined if there is none. */
function mendedLeaf(shape: Shape, value: unknown): unknown {
  if (typeof value === "object" || value === undefined) return undefined;
  const written = typeof value === "string" ? value : JSON.stringify(value);
  if (shape.kind === "text") return written;
  if (shape.kind === "flag")
    return [false, true].find((each) => [String(each), String(Number(each))].includes(plainName(written)));
  if (shape.kind === "choice")
    return (
      shape.values.find((each) => each === value) ?? shape.values.find((each) => plainName(each) === plainName(written))
    );
  if (shape.kind !== "number" || !written.trim() || !Number.isFinite(Number(written))) return undefined;
  return Math.min(shape.max, Math.max(shape.min, shape.integer ? Math.round(Number(written)) : Number(written)));
}

function mended(shape: Shape | undefined, value: unknown, path: string, setAside: string[]): unknown {
  if (shape?.kind === "maybe") return value === null ? null : mended(shape.of, value, path, setAside);
  if (shape?.kind === "list" && value !== null) {
    const given = [value].flat().map((each) => mended(shape.of, each, path, setAside));
    return given.filter((each) => each !== undefined);
  }
  if (shape?.kind === "group" && isTree(value)) {
    const fields = new Map(Object.entries(shape.fields));
    const entries = Object.entries(value).map(
      ([key, each]) => [key, mended(fields.get(key), each, `${path}.${key}`, setAside)] as const,
    );
    return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
  }
  const result = shape && mendedLeaf(shape, value);
  const lost = result === undefined || (typeof result === "number" && result !== Number(value));
  if (lost) setAside.push(`${path}: ${JSON.stringify(value)}`);
  return result;
}

/** One value that no longer fits would make Foundry hide the whole document. It is kept as text in `setAside`. */
export function mend(system: Tree, shapes: Record<string, Shape>): Tree {
  const setAside: string[] = [];
  for (const [root, shape] of Object.entries(shapes)) {
    if (system[root] !== undefined) system[root] = mended(shape, system[root], root, setAside) ?? {};
  }
  if (setAside.length) system.setAside = [...new Set([...[system.setAside ?? []].flat(), ...setAside])];
  return system;
}

/** Every step runs whatever the version, because a token's old changes can lie on top of an actor that is up to date. */
export function migrate(system: Tree, type: string, shapes: Record<string, Shape>, steps = MIGRATIONS.flat()): Tree {
  if (isNewer(system)) return system;
  for (const step of steps) step(system, type);
  return isOlder(system) ? mend(system, shapes) : system;
}
