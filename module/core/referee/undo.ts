import { refuse, reversed, standingOf, type Id } from "../kernel";
import { involvedIn, type Card } from "./card";
import { commit } from "./commit";
import { changedSince, inTheWay } from "./history";
import type { InputOf } from "./input";
import type { Platform, Verdict } from "./ports";
import { rulesetNamed } from "./takes";

function undoneFor(card: Card, only: Id | undefined): Card {
  if (only === undefined) return { ...card, status: "undone", patches: [], offers: [] };
  const patches = card.patches.filter(({ subject }) => subject !== only);
  return { ...card, patches, offers: [], spared: [...(card.spared ?? []), only] };
}

/** The card's commit reversed, whole or for one victim. Nothing that happened since is overwritten unasked. */
export async function undo(
  platform: Platform,
  card: Card,
  { only, conflicts }: Pick<InputOf<"undo">, "only" | "conflicts">,
): Promise<Verdict> {
  if (card.status !== "done") refuse("FIGHT.refusal.nothingToUndo");
  const patches = card.patches.filter(({ subject }) => only === undefined || subject === only);
  const blocking = inTheWay(card, patches, platform.cards());
  if (conflicts === "rewind") {
    for (const later of blocking) {
      const verdict = await undo(platform, later, {});
      if (verdict.conflict) return verdict;
    }
    return undo(platform, card, { only });
  }
  const fight = platform.snapshot(rulesetNamed(card.ruleset), card.venue, involvedIn(card));
  const subjects = changedSince(fight, patches);
  if (conflicts !== "overwrite" && (blocking.length || subjects.length)) {
    return { conflict: { cards: blocking.map(({ id }) => id), subjects } };
  }
  const changes = reversed(patches).filter((patch) => standingOf(fight, patch) !== "gone");
  await commit(platform, undoneFor(card, only), changes, conflicts === "overwrite");
  return {};
}
