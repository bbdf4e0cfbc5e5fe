import { applied, copy, say, standingOf, who, type Patch, type Ruleset, type Standing } from "../kernel";
import { involvedIn, type Card, type Venue } from "./card";
import type { Platform } from "./ports";
import { rulesetNamed } from "./takes";

export async function store(platform: Platform, card: Card): Promise<Card> {
  const next = copy({ ...card, revision: card.revision + 1 });
  await platform.save(next);
  return next;
}

/** Writes what is still due, and gives back what did not land. */
export async function land(
  platform: Platform,
  ruleset: Ruleset,
  { venue, involved }: { venue: Venue; involved: string[] },
  patches: Patch[],
  overwrite = false,
): Promise<Patch[]> {
  const before = platform.snapshot(ruleset, venue, involved);
  const having = (wanted: Standing[], fight = before): Patch[] =>
    patches.filter((patch) => wanted.includes(standingOf(fight, patch)));
  const conflicts = having(["conflict"]);
  if (conflicts.length && !overwrite) return conflicts;
  const due = having(["due", "conflict"]);
  if (!due.length) return [];
  await platform.write(ruleset, venue, applied(before, due), due);
  // A platform may drop a write without a word.
  return overwrite ? [] : having(["due"], platform.snapshot(ruleset, venue, involved));
}

/** Finishes a card's writing field by field, so that it can be repeated after a crash at any point. */
export async function finishWriting(platform: Platform, card: Card, overwrite = false): Promise<void> {
  const where = { venue: card.venue, involved: involvedIn(card) };
  const [stuck] = await land(platform, rulesetNamed(card.ruleset), where, card.writing ?? [], overwrite);
  const problem =
    stuck && (stuck.subject ? say("FIGHT.card.stuckOn", { who: who(stuck.subject) }) : say("FIGHT.card.stuck"));
  await store(platform, { ...card, writing: stuck ? card.writing : undefined, problem });
}

/** The changes are saved on the card first, then written, read back and marked done. */
export async function commit(platform: Platform, card: Card, changes: Patch[], overwrite = false): Promise<void> {
  const saved = await store(platform, { ...card, writing: changes.length ? changes : undefined, problem: undefined });
  if (changes.length) await finishWriting(platform, saved, overwrite);
}
