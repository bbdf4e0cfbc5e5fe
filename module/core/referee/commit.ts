import { applied, copy, diff, reversed, say, who, type Patch } from "../kernel";
import type { Card } from "./card";
import type { Platform } from "./ports";
import { having } from "./progress";
import { rulesetNamed, worldOf } from "./takes";

export async function store(platform: Platform, card: Card): Promise<Card> {
  const next = copy({ ...card, revision: card.revision + 1 });
  await platform.save(next);
  return next;
}

/** Writes what is still due, and gives back what did not land. */
async function land(platform: Platform, card: Card, overwrite: boolean): Promise<Patch[]> {
  const patches = card.writing ?? [];
  const before = await worldOf(platform, card);
  const conflicts = having(before, patches, "conflict");
  if (conflicts.length && !overwrite) return conflicts;
  const due = having(before, patches, "due", "conflict");
  if (!due.length) return [];
  const command = card.status === "done" ? card.command : undefined;
  await platform.write(await rulesetNamed(platform, card.ruleset), card.venue, applied(before, due), due, command);
  // A platform may drop a write without a word.
  return overwrite ? [] : having(await worldOf(platform, card), patches, "due");
}

/** It comes into sight, for the GM to finish or abandon. */
async function markStuck(platform: Platform, card: Card, subject?: string): Promise<void> {
  const problem = subject ? say("FIGHT.card.stuckOn", { who: who(subject) }) : say("FIGHT.card.stuck");
  await store(platform, { ...card, problem, unlisted: undefined });
}

/**
 * Finishes a card's writing field by field, so that it can be repeated after a crash at any point. A write that fails
 * twice marks the card and is thrown.
 */
export async function finishWriting(platform: Platform, card: Card, overwrite = false): Promise<void> {
  const attempt = (): Promise<Patch[]> => land(platform, card, overwrite);
  const [stuck] = await attempt()
    .catch(attempt)
    .catch(async (failure: unknown) => {
      await markStuck(platform, card);
      throw failure;
    });
  if (stuck) return markStuck(platform, card, stuck.subject);
  const finished = { ...card, writing: undefined, problem: undefined };
  // The revision stays, so that a click made while the card was being written still counts.
  await (card.problem ? store(platform, finished) : platform.save(copy(finished)));
}

/** Leaves the world as it is. The card stands for the part of it that is there, which can then be undone. */
export async function abandonWriting(platform: Platform, card: Card): Promise<void> {
  const live = await worldOf(platform, card);
  const meant = applied(live, card.writing ?? []);
  const opening = applied(meant, reversed(card.patches));
  const actual = applied(meant, reversed(having(live, card.writing ?? [], "due", "conflict")));
  const patches = having(live, diff(opening, actual), "landed");
  const status = patches.length ? "done" : card.status === "undone" ? "undone" : "cancelled";
  await store(platform, {
    ...card,
    status,
    patches,
    offers: [],
    question: undefined,
    writing: undefined,
    problem: undefined,
  });
}

/** The changes are saved on the card first, then written, read back and marked done. */
export async function commit(platform: Platform, card: Card, changes: Patch[], overwrite = false): Promise<void> {
  const saved = await store(platform, { ...card, writing: changes.length ? changes : undefined, problem: undefined });
  if (changes.length) await finishWriting(platform, saved, overwrite);
}
