import { say, type Button, type Command, type Manoeuvre } from "../../../kernel";
import type { Fighter, Savage } from "../game";

/** Opens the manoeuvre's dialog. */
export function button({ id, icon, rule }: Manoeuvre<Savage>, by?: Fighter, more: Partial<Command> = {}): Button {
  return { label: say(`SAVAGE.do.${id}`), icon, rule, command: { do: id, by: by?.id, ...more } };
}

/** Runs it at once. */
export function direct(...args: Parameters<typeof button>): Button {
  return { ...button(...args), direct: true };
}
