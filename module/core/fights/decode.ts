import { parseDocument } from "yaml";
import { LIMITS } from "../kernel";
import { BadFile } from "./bad-file";

// Node and every browser have it, but the core's types include neither.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

function utf16(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}

/** Windows-1252's 0x80 to 0x9F. Some Node releases decode that range as Latin-1. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}

function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth >= LIMITS.nesting) throw new BadFile(`The file nests deeper than the limit of ${LIMITS.nesting} levels.`);
  for (const inner of Object.values(value)) checkNesting(inner, depth + 1);
}

function parseYaml(text: string): unknown {
  const document = parseDocument(text, { merge: true, logLevel: "error" });
  const [error] = document.errors;
  if (error) throw error;
  return document.toJS({ maxAliasCount: LIMITS.aliases });
}

/** JSON is YAML too, and the YAML reader also names the line of a mistake or a repeated key. */
export function parseData(source: string): unknown {
  if (source.length > LIMITS.fileBytes) throw new BadFile(`The file is over the limit of ${LIMITS.fileBytes} bytes.`);
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (!text.trim()) throw new BadFile("The file is empty.");
  let data: unknown;
  try {
    data = parseYaml(text);
  } catch (error) {
    const [cause = ""] = (error instanceof Error ? error.message : "").split("\n");
    throw new BadFile(`The file is neither JSON nor YAML: ${cause.replace(/:$/, "")}.`);
  }
  checkNesting(data);
  return data;
}
