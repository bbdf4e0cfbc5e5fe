import {
  applied,
  diff,
  findManoeuvre,
  refuse,
  requestKey,
  same,
  type Command,
  titleOf,
  type Beat,
  type Fight,
  type Patch,
} from "../kernel";
import { involvedIn, type Card, type Rolled } from "./card";
import { commit, land } from "./commit";
import { without } from "./history";
import { play, type Played, type Roller, type Take } from "./play";
import type { Platform, User } from "./ports";
import { isClock } from "./rehearse";
import { placesIn, turnOf, type Setting } from "./takes";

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

/** A token that was dragged is already there, or further on: its move is only noted, so that undo can take it back. */
function withDrag(patches: Patch[], { by, from, to }: Command, undone: Fight, played: Fight): Patch[] {
  if (!from || by === undefined || !same(played.cast.get(by)?.place, to)) return patches;
  const others = patches.filter(({ subject, path }) => subject !== by || path[0] !== "place");
  const movedOn = ![from, to].some((place) => same(undone.cast.get(by)?.place, place));
  return movedOn ? others : [...others, { subject: by, path: ["place"], before: from, after: to }];
}

/** A place that the script changed is measured from where the token is now, not from where it was frozen. */
function changesOf(platform: Platform, { opening }: Setting, undone: Fight, played: Played, command: Command): Patch[] {
  if (!played.finished) return [];
  const patches = diff(opening, played.fight).filter((patch) => platform.keepsTime() || !isClock(patch));
  const moves = patches.some(({ path }) => path[0] === "place");
  return withDrag(moves ? diff(undone, applied(undone, patches)) : patches, command, undone, played.fight);
}

function checkNobodyWaits(platform: Platform, card: Card): void {
  const waiting = platform.cards().find((other) => {
    return other.status === "waiting" && other.id !== card.id && other.venue.combat === card.venue.combat;
  });
  if (waiting && !card.command.force) refuse("FIGHT.refusal.stillOpen", { action: waiting.title });
}

/** Plays a take as far as it goes, and makes the card and the world agree with it. */
export async function settle(
  platform: Platform,
  card: Card,
  setting: Setting,
  take: Take,
  { user, dice }: { user: User; dice: Rolled[] },
): Promise<void> {
  const { ruleset, live, opening } = setting;
  const played = await play(platform, ruleset, opening, take, rollerFor(platform, user, dice));
  const { fight, finished, journal, offers, question } = played;
  const quiet = findManoeuvre(ruleset, take.command.do)?.quiet;
  const turn = turnOf(ruleset, opening);
  const turned = finished && turnOf(ruleset, fight) !== turn ? turn : undefined;
  if (turned !== undefined && !quiet && card.revision === 0) checkNobodyWaits(platform, card);

  const undone = without(card, live);
  const patches = changesOf(platform, setting, undone, played, take.command);
  const next: Card = {
    ...card,
    command: take.command,
    title: titleOf(ruleset, opening, take.command),
    status: finished ? "done" : "waiting",
    story: told(fight),
    journal,
    offers,
    question,
    patches,
    turned,
    spared: undefined,
    landed: finished ? platform.cards().reduce((last, each) => Math.max(last, each.landed ?? 0), 0) + 1 : undefined,
  };
  const involved = involvedIn(next);
  next.places = placesIn(opening, finished ? involved : undefined);
  const changes = card.patches.length ? diff(live, applied(undone, patches)) : patches;
  if (quiet && finished && card.revision === 0 && !next.story.length && turned === undefined) {
    await land(platform, ruleset, { venue: card.venue, involved }, changes);
  } else {
    await commit(platform, next, changes);
  }
}
