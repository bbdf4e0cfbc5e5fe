/** Control characters but newline and tab, and the marks that reorder text. */
const ACTIVE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

/** Spells out whatever a terminal would obey. The spelling is JSON's, so JSON keeps its meaning. */
function inert(text: string): string {
  return text.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function complain(text: string): void {
  process.stderr.write(`${inert(text.trimEnd())}\n`);
}
