import { getSystemErrorMap } from "node:util";

/** A fault that the user can mend. The command prints its sentence and exits 2. */
export class BadInput extends Error {}

/** Turns the system's refusal, such as a missing file or a full disk, into a sentence. Any other error is a bug. */
export function explained(error: unknown, attempt: string): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const [, reason] = getSystemErrorMap().get(errno) ?? [];
  return new BadInput(`Cannot ${attempt}: ${reason ?? (error as Error).message}.`);
}
