import {
  applied,
  diff,
  findManoeuvre,
  refuse,
  requestKey,
  titleOf,
  type Beat,
  type Fight,
  type Patch,
  type Ruleset,
} from "../kernel";
import { involvedIn, rollerOf, type Card, type Rolled } from "./card";
import { commit } from "./commit";
import { without } from "./history";
import { isGmOnly } from "./permissions";
import { play, type Played, type Roller, type Take } from "./play";
import type { Platform, User } from "./ports";
import { isClock } from "./rehearse";
import { having } from "./progress";
import { placesIn, turnOf, type Situation } from "./takes";

/** The sender's own dice where they fit a roll of their own character; otherwise the referee rolls. */
function rollerFor(platform: Platform, user: User, dice: Rolled[]): Roller {
  const left = [...dice];
  return async (request) => {
    const { count, sides } = request;
    const index = left.findIndex(
      (each) => each.key === requestKey(request) && each.faces.length === count && each.sides === sides,
    );
    const faces = index < 0 ? undefined : left.splice(index, 1)[0]?.faces;
    const own = faces?.every((face) => face >= 1 && face <= sides) && user.owns(request.who) && !request.quiet;
    return own && faces ? faces : platform.roll(count, sides);
  };
}

function told(fight: Fight): Beat[] {
  return (fight.story ?? []).map((beat) => (beat.kind === "test" ? { ...beat, report: undefined } : beat));
}

/** A place that the script changed is measured from where the token is now, not from where it was frozen. */
function changesOf(keepsTime: boolean, { opening }: Situation, undone: Fight, played: Played): Patch[] {
  if (!played.finished) return [];
  const patches = diff(opening, played.fight).filter((patch) => keepsTime || !isClock(patch));
  const moves = patches.some(({ path }) => path[0] === "place");
  return moves ? diff(undone, applied(undone, patches)) : patches;
}

/** Of those who act together, one may finish while another's action waits. */
function checkNobodyWaits(platform: Platform, card: Card, { ruleset, opening }: Situation, played: Played): void {
  const sameRound = played.finished && played.fight.combat?.round === opening.combat?.round;
  const before = ruleset.acting(opening);
  const still = sameRound
    ? ruleset.acting(played.fight).filter((id) => id !== card.command.by && before.includes(id))
    : [];
  const waiting = platform.cards().find(({ status, venue, unvouched, command: { by } }) => {
    const here = venue.combat !== null && venue.combat === card.venue.combat;
    return status === "waiting" && here && !unvouched && !still.some((id) => id === by);
  });
  if (waiting && !card.command.force) refuse("FIGHT.refusal.stillOpen", { action: waiting.title });
}

/** Its player could have written its command and its dice. */
function checkStaysHome(ruleset: Ruleset, card: Card, { patches, journal, question }: Card): void {
  const home = [card.command.by, ...card.patches.map(({ subject }) => subject), ...card.journal.map(rollerOf)];
  const reached = [
    ...patches.map(({ subject }) => subject),
    ...journal.map(rollerOf),
    question?.who ?? card.command.by,
  ];
  const strays = reached.some((id) => !home.includes(id));
  if (strays || question?.gm || isGmOnly(ruleset, card.command)) refuse("FIGHT.refusal.unvouched");
}

/** Plays a take as far as it goes, and makes the card and the world agree with it. */
export async function settle(
  platform: Platform,
  card: Card,
  situation: Situation,
  take: Take,
  { user, dice }: { user: User; dice: Rolled[] },
): Promise<void> {
  const { ruleset, live, opening } = situation;
  const played = await play(platform, ruleset, opening, take, rollerFor(platform, user, dice));
  const { fight, finished, journal, offers, question } = played;
  const quiet = findManoeuvre(ruleset, take.command.do)?.quiet;
  const turn = turnOf(ruleset, opening);
  // Whoever has two turns running ends the first and is still acting.
  const endsTurn = take.command.do === "endTurn" || (finished && turnOf(ruleset, fight) !== turn);
  const turned = finished && endsTurn ? turn : undefined;
  if (endsTurn && !quiet && card.revision === 0) checkNobodyWaits(platform, card, situation, played);

  const undone = without(card, live);
  const patches = changesOf(platform.keepsTime() && !card.unvouched, situation, undone, played);
  const next: Card = {
    ...card,
    command: take.command,
    title: titleOf(ruleset, opening, take.command),
    status: finished ? "done" : "waiting",
    story: told(fight),
    journal,
    spare: played.spare.length ? played.spare : undefined,
    offers,
    question,
    patches,
    turned,
    spared: undefined,
    landed: finished ? platform.cards().reduce((last, each) => Math.max(last, each.landed ?? 0), 0) + 1 : undefined,
  };
  if (card.unvouched) checkStaysHome(ruleset, card, next);
  // An area must catch the same people when it is played again.
  next.places = placesIn(opening, finished && !take.command.area ? involvedIn(next) : undefined);
  const changes = card.patches.length ? diff(live, applied(undone, patches)) : patches;
  const unlisted = quiet && finished && card.revision === 0 && !next.story.length && turned === undefined;
  if (unlisted && !having(live, changes, "due").length) return;
  await commit(platform, { ...next, unlisted: unlisted || undefined }, changes);
}
