import {
  findManoeuvre,
  refuse,
  say,
  secretly,
  who,
  type Command,
  type Fight,
  type Ruleset,
  type Text,
} from "../kernel";
import { neededFor, patchesOf, turnEndedBy, type Card, type CardBase, type Venue } from "./card";
import { commit } from "./commit";
import type { InputOf } from "./input";
import { outcomeOf, rollerFor } from "./outcome";
import { mayGive } from "./permissions";
import type { Platform, User } from "./ports";
import { having } from "./progress";
import { firstTake, newSituation, rulesetNamed } from "./takes";
import { turnOf } from "./turns";
import { vetted } from "./vet";

/** The waiting action may be a hidden NPC's, or one that it makes in secret. */
function discreetTitle({ command: { by }, title }: Card): Text {
  return by === undefined ? title : secretly({ id: by }, title, say("SECRETS.anAction"));
}

/** One open action for each character. Bookkeeping, and what the GM does, is held up only by its like in its combat. */
function checkNotBusy(platform: Platform, ruleset: Ruleset, command: Command, venue: Venue): void {
  const independent = command.by === undefined || findManoeuvre(ruleset, command.do)?.quiet;
  for (const open of platform.cards()) {
    if (open.status !== "waiting" || open.command.by !== command.by || open.ruleset !== ruleset.id) continue;
    const alike = open.command.do === command.do && (command.by !== undefined || open.venue.combat === venue.combat);
    if (!independent || alike) refuse("FIGHT.refusal.busy", { action: open.title, who: who(open.question.who) });
  }
}

/** Of those who act together, one may finish while another's action waits. */
function checkNobodyWaits(platform: Platform, ruleset: Ruleset, card: Card, opening: Fight, ending: Fight): void {
  const sameRound = card.status === "done" && ending.combat?.round === opening.combat?.round;
  const before = ruleset.acting(opening);
  const still = sameRound ? ruleset.acting(ending).filter((id) => id !== card.command.by && before.includes(id)) : [];
  const waiting = platform.cards().find(({ status, venue, unvouched, command: { by } }) => {
    const here = venue.combat !== null && venue.combat === card.venue.combat;
    return status === "waiting" && here && !unvouched && !still.some((id) => id === by);
  });
  if (waiting && !card.command.force) refuse("FIGHT.refusal.stillOpen", { action: discreetTitle(waiting) });
}

/** Plays a new command, and gives it a card. */
export async function declare(platform: Platform, input: InputOf<"declare">, user: User): Promise<void> {
  const ruleset = await rulesetNamed(platform, input.ruleset);
  if (!mayGive(user, ruleset, input.command)) refuse("FIGHT.refusal.notYours");
  const { card: id, venue, mode, command, dice } = user.gm ? input : vetted(platform, ruleset, input, user);
  checkNotBusy(platform, ruleset, command, venue);
  const live = platform.snapshot(ruleset, venue, neededFor({ command }));
  const turn = turnOf(ruleset, live);
  // Two people who press Next at once mean the same turn.
  if (command.do === "endTurn" && command.by === undefined && (input.turn ?? turn) !== turn)
    refuse("FIGHT.refusal.turnOver");

  const quiet = findManoeuvre(ruleset, command.do)?.quiet;
  const declaration = { id, ruleset: ruleset.id, venue, user: user.id, mode, command };
  const blank: CardBase = { ...declaration, title: say(""), revision: 0, journal: [], places: {}, story: [] };
  const { card, ending } = await outcomeOf(
    platform,
    { ...blank, unlisted: quiet },
    newSituation(ruleset, live),
    firstTake(platform, blank),
    rollerFor(platform, user, dice),
  );
  const endsTurn = command.do === "endTurn" || turnEndedBy(card) !== undefined;
  if (endsTurn && !quiet && command.do !== "endCombat") checkNobodyWaits(platform, ruleset, card, live, ending);
  if (card.unlisted && !having(live, patchesOf(card), "due").length) return;
  await commit(platform, card, patchesOf(card));
}
