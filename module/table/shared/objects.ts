/** Plain stored data, as it travels between the server and its clients. */
export type Data = Record<string, unknown>;

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);
const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function asData(value: unknown): Data {
  return isData(value) ? value : {};
}

export function asList(value: unknown): Data[] {
  return Array.isArray(value) ? (value as Data[]) : [];
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function safeEntries(data: object): [string, unknown][] {
  return Object.entries(data).filter(([key]) => !UNSAFE_KEYS.has(key));
}

/** Copies arrays and plain objects. Class instances are shared, as they are by Foundry's function. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  return Object.fromEntries(safeEntries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

export function isEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => isEqual(x, b[i]));
  if (isData(a) && isData(b)) return [...Object.keys(a), ...Object.keys(b)].every((key) => isEqual(a[key], b[key]));
  return a === b;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isData(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function getProperty(object: unknown, path: string): unknown {
  let here = object;
  for (const key of path.split(".")) {
    if (typeof here !== "object" || here === null) return undefined;
    here = (here as Data)[key];
  }
  return here;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  let here = object as Data;
  for (const key of keys) here = (here[key] ??= {}) as Data;
  const changed = here[last] !== value;
  here[last] = value;
  return changed;
}

/** Expands dotted keys at every depth, inside arrays too. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isData(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded as T;
}

export function flattenObject(data: Data): Data {
  const flat: Data = {};
  for (const [key, value] of safeEntries(data)) {
    if (!isData(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

interface MergeOptions {
  inplace?: boolean;
  overwrite?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  recursive?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { inplace = true, overwrite = true, insertKeys = true, insertValues = true, recursive = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of safeEntries(expandObject(other))) {
    const existing = target[key];
    if (recursive && isData(existing) && isData(value)) {
      mergeObject(existing, value, { overwrite, insertKeys: insertValues, insertValues });
    } else if (key in target ? overwrite || existing === undefined : insertKeys) target[key] = value;
  }
  return target;
}

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_LETTERS.charAt(Math.floor(Math.random() * ID_LETTERS.length))).join("");
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
}
