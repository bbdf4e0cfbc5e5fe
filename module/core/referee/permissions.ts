import { findManoeuvre, same, valueAt, filled, type Command, type Question, type Ruleset } from "../kernel";
import type { Card } from "./card";
import type { User } from "./ports";

export function mayGive(user: User, ruleset: Ruleset, command: Command): boolean {
  if (user.gm) return true;
  const manoeuvre = findManoeuvre(ruleset, command.do);
  if (command.by === undefined || !user.owns(command.by) || command.force || manoeuvre?.gmOnly) return false;
  const gmOptions: readonly string[] = manoeuvre?.gmOptions ?? [];
  return gmOptions.every((option) => {
    const given = command.options?.[option];
    return given === undefined || (manoeuvre && same(given, valueAt(filled(manoeuvre.options), [option])));
  });
}

export function mayAnswer(user: User, question: Question): boolean {
  return user.gm || (!question.gm && user.owns(question.who));
}

/** A player may take back only what they declared, and not once the GM has ruled on it. */
export function mayUndo(user: User, card: Card): boolean {
  return user.gm || (card.user === user.id && !card.amended);
}

/** Whether an action stays within one user's own characters, so that it needs no GM. */
export function staysWith(user: User, card: Pick<Card, "patches" | "writing" | "question">): boolean {
  const patches = [...card.patches, ...(card.writing ?? [])];
  return patches.every(({ subject }) => user.owns(subject)) && (!card.question || mayAnswer(user, card.question));
}
