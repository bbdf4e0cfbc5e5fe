import { findManoeuvre, refuse, say, type Fight, type Ruleset } from "../kernel";
import { neededFor, patchesOf, turnEndedBy, type Card, type CardBase } from "./card";
import { commit } from "./commit";
import type { InputOf } from "./input";
import { outcomeOf, rollerFor } from "./outcome";
import { mayGive } from "./permissions";
import type { Platform, User } from "./ports";
import { having } from "./progress";
import { firstTake, newSituation, rulesetNamed } from "./takes";
import { turnOf } from "./turns";
import { vetted } from "./vet";
import { stillBusy, turnHeldUp } from "./waiting";

/** Of those who act together, one may finish while another's action waits. */
function checkNobodyWaits(platform: Platform, ruleset: Ruleset, card: Card, opening: Fight, ending: Fight): void {
  const sameRound = card.status === "done" && ending.combat?.round === opening.combat?.round;
  const before = ruleset.acting(opening);
  const still = sameRound ? ruleset.acting(ending).filter((id) => id !== card.command.by && before.includes(id)) : [];
  const refusal = turnHeldUp(platform.cards(), card.venue.combat, still);
  if (refusal && !card.command.force) throw refusal;
}

/** Plays a new command, and gives it a card. */
export async function declare(platform: Platform, input: InputOf<"declare">, user: User): Promise<void> {
  const ruleset = await rulesetNamed(platform, input.ruleset);
  if (!mayGive(user, ruleset, input.command)) refuse("FIGHT.refusal.notYours");
  const { card: id, venue, mode, command, dice } = user.gm ? input : vetted(platform, ruleset, input, user);
  const busy = stillBusy(platform.cards(), ruleset, command, venue);
  if (busy) throw busy;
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
