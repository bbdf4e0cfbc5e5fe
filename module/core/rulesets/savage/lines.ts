import { line, type Line } from "../../kernel";

/** A reason for a number, left out when it changes nothing. */
export function mod(id: string, value: number | false, rule: string): Line | null {
  return value ? line(id, value, rule) : null;
}

export type Lines = (Line | null)[];

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** `d8`, or `d12+1`. */
export function withPlus(stem: string, plus: number): string {
  return plus ? `${stem}${signed(plus)}` : stem;
}
