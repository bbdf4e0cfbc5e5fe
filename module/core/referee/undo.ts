import { refuse, reversed, type Id, type Patch } from "../kernel";
import type { Card } from "./card";
import { commit } from "./commit";
import { changedSince, inTheWay, without } from "./history";
import type { InputOf } from "./input";
import type { Platform, Verdict } from "./ports";
import { having } from "./progress";
import { worldOf } from "./takes";

function undoneFor(card: Card, only: Id | undefined): Card {
  if (only === undefined) return { ...card, status: "undone", patches: [], offers: [] };
  const patches = card.patches.filter(({ subject }) => subject !== only);
  return { ...card, patches, offers: [], spared: [...(card.spared ?? []), only] };
}

/** Those who were changed in a way that undoing the later cards would not take back. */
async function changedByHand(platform: Platform, card: Card, patches: Patch[], later: Card[]): Promise<Id[]> {
  let fight = await worldOf(platform, card, later);
  const subjects: Id[] = [];
  // A card from elsewhere has another combat and map, so it is checked when its turn comes.
  for (const each of later) {
    const here = each.venue.combat === card.venue.combat && each.venue.scene === card.venue.scene;
    if (here && each.ruleset === card.ruleset) subjects.push(...changedSince(fight, each.patches));
    const own = here ? each.patches : each.patches.filter(({ path }) => path[0] !== "combat");
    fight = without({ ...each, patches: own }, fight);
  }
  return [...new Set([...subjects, ...changedSince(fight, patches)])];
}

/** The card's commit reversed, whole or for one victim. Nothing that happened since is overwritten unasked. */
export async function undo(
  platform: Platform,
  card: Card,
  { only, conflicts }: Pick<InputOf<"undo">, "only" | "conflicts">,
): Promise<Verdict> {
  if (card.status !== "done" || (only !== undefined && card.spared?.includes(only)))
    refuse("FIGHT.refusal.nothingToUndo");
  if (card.writing) refuse("FIGHT.refusal.halfWritten");
  const patches = card.patches.filter(({ subject }) => only === undefined || subject === only);
  const blocking = inTheWay(card, patches, platform.cards());
  const subjects = conflicts === "overwrite" ? [] : await changedByHand(platform, card, patches, blocking);
  if (subjects.length || (blocking.length && !conflicts)) {
    return { conflict: { cards: blocking.map(({ id }) => id), subjects } };
  }
  for (const later of conflicts === "rewind" ? blocking : []) {
    const verdict = await undo(platform, later, {});
    if (verdict.conflict) return verdict;
    if (platform.card(later.id)?.writing) refuse("FIGHT.refusal.halfWritten");
  }
  const changes = having(await worldOf(platform, card), reversed(patches), "due", "conflict");
  await commit(platform, undoneFor(card, only), changes, conflicts === "overwrite");
  return {};
}
