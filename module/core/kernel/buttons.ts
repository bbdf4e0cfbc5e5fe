import type { Button, Command } from "./command";
import type { Manoeuvre } from "./manoeuvre";
import { say, type Id } from "./text";

type MakeButton = (
  manoeuvre: Pick<Manoeuvre, "id" | "icon" | "rule">,
  by?: { id: Id },
  rest?: Partial<Command>,
) => Button;

/** A game's manoeuvres under their own names, icons and rules: `button` opens the dialog, and `direct` runs at once. */
export function buttonMakers(prefix: string): { button: MakeButton; direct: MakeButton } {
  const button: MakeButton = ({ id, icon, rule }, by, rest) => ({
    label: say(`${prefix}.do.${id}`),
    icon,
    rule,
    command: { do: id, by: by?.id, ...rest },
  });
  return { button, direct: (...parts) => ({ ...button(...parts), direct: true }) };
}
