import {
  findManoeuvre,
  mentioned,
  ownersOf,
  say,
  type Beat,
  type Command,
  type Id,
  type LineBeat,
  type Ruleset,
  type Tally,
  type TestBeat,
  type Text,
} from "../kernel";
import { knownChoices, knownText, type Knowledge } from "./knowledge";
import { knownTallies, type KnownTally } from "./numbers";

type WithKnownTallies<T> = Omit<T, "tallies"> & { tallies: KnownTally[] };
export type KnownBeat = WithKnownTallies<LineBeat> | WithKnownTallies<TestBeat> | Exclude<Beat, LineBeat | TestBeat>;

/** An action as its card tells it. */
export interface Account {
  command: Command;
  title: Text;
  story: Beat[];
  /** Whether it ended a turn. */
  endedTurn: boolean;
}

export interface KnownAccount {
  /** Whether the viewer sees who acts and what they do. */
  witnessed: boolean;
  /** False if the viewer should not learn that anything happened. */
  noticed: boolean;
  title: Text;
  targets: Id[];
  story: KnownBeat[];
  /** Those who take part without the viewer noticing. Nothing that names one of them may be shown. */
  unnoticed: Id[];
}

/** Whether a bystander can see this being done. */
export function isOvert(ruleset: Ruleset, manoeuvre: string): boolean {
  return findManoeuvre(ruleset, manoeuvre)?.attack === true || ruleset.overt.includes(manoeuvre);
}

export function witnesses(viewer: Knowledge, ruleset: Ruleset, { by, do: manoeuvre }: Command): boolean {
  return by === undefined || (viewer.knows(by) && (viewer.maySee(by) || isOvert(ruleset, manoeuvre)));
}

/** The numbers behind what a stranger does are theirs, but for those that are marked as another's. */
function talliesOf(viewer: Knowledge, doer: Id | undefined, tallies: Tally[] = []): KnownTally[] {
  const isAnothers = (tally: Tally): boolean => ownersOf(tally).some((id) => viewer.maySee(id));
  return knownTallies(viewer, viewer.maySee(doer) ? tallies : tallies.filter(isAnothers));
}

/** A roll that is made only because of somebody unseen, such as a tie-break, is left out. */
function knownTest(viewer: Knowledge, beat: TestBeat): KnownBeat | undefined {
  const label = knownText(viewer, beat.label);
  if (!label && beat.label.ifKnown) return undefined;
  const { who, name, sides, success, score, rule } = beat;
  const bareResult = success === undefined ? "SECRETS.unknown" : success ? "SECRETS.success" : "SECRETS.failure";
  return {
    ...{ kind: "test", who, name, sides, success, score, rule },
    label: label ?? say("SECRETS.roll"),
    result: knownText(viewer, beat.result) ?? say(bareResult),
    dice: viewer.maySee(who) ? beat.dice : [],
    tallies: talliesOf(viewer, who, beat.tallies),
  };
}

function knownBeat(viewer: Knowledge, actor: Id | undefined, beat: Beat): KnownBeat | undefined {
  if (!viewer.maySee(beat.secret))
    return beat.instead && knownBeat(viewer, actor, { kind: "line", text: beat.instead });
  if (beat.kind === "test") return knownTest(viewer, beat);
  if (beat.kind === "track") return beat;
  if (beat.kind === "buttons") return { ...beat, buttons: knownChoices(viewer, beat.buttons) };
  const text = knownText(viewer, beat.text);
  // The tooltip of a rule would tell what the words in its place leave out.
  const rule = viewer.maySee(beat.text.secret) ? beat.rule : undefined;
  if (beat.kind === "heading") return text && { kind: "heading", text, rule, about: beat.about };
  return text && { kind: "line", text, rule, tone: beat.tone, tallies: talliesOf(viewer, actor, beat.tallies) };
}

/** Whom a beat names, the roller first. */
function namedIn(beat: Beat | KnownBeat): Id[] {
  if (beat.kind === "test") return [beat.who, ...mentioned([beat.label, beat.result])];
  if (beat.kind === "buttons") return mentioned(beat.buttons.map(({ label }) => label));
  return "text" in beat ? mentioned(beat.text) : [];
}

/** An unseen attacker is "Someone" to the victim. An unseen victim, or one who acts in secret, is nobody at all. */
function unnoticedIn(viewer: Knowledge, ruleset: Ruleset, { command, story }: Account): Id[] {
  const { by, targets = [], area } = command;
  const rows = story.flatMap((beat) => (beat.kind === "heading" ? (beat.about ?? []) : []));
  const victims = [...targets, ...rows, ...(area ? story.flatMap(namedIn) : [])];
  const inSecret = by !== undefined && !viewer.maySee(by) && !isOvert(ruleset, command.do);
  return [...new Set([...victims.filter((id) => id !== by && !viewer.knows(id)), ...(inSecret ? [by] : [])])];
}

function withoutRowsOf(absent: Id[], story: Beat[]): Beat[] {
  let about: Id | undefined;
  return story.filter((beat) => {
    if (beat.kind === "heading") about = beat.about;
    return about === undefined || !absent.includes(about);
  });
}

/** A beat that names nobody, such as a damage, is about those around it. It is shown only if they are. */
function knownStory(viewer: Knowledge, account: Account, unnoticed: Id[], witnessed: boolean): KnownBeat[] {
  const judged = withoutRowsOf(unnoticed, account.story).map((whole) => {
    const beat = knownBeat(viewer, account.command.by, whole);
    const named = namedIn(beat ?? whole);
    const seen = whole.kind === "test" ? viewer.knows(whole.who) : named.some((id) => viewer.knows(id));
    return { beat, seen: named.length === 0 ? undefined : seen && !named.some((id) => unnoticed.includes(id)) };
  });
  const verdicts = judged.map(({ seen }) => seen);
  const isGiven = (seen: boolean | undefined): boolean => seen !== undefined;
  const betweenSeen = (at: number): boolean =>
    (verdicts.slice(0, at).findLast(isGiven) ?? witnessed) && (verdicts.slice(at).find(isGiven) ?? true);
  return judged.flatMap(({ beat, seen }, at) => (beat && (seen ?? betweenSeen(at)) ? beat : []));
}

function titleFor(viewer: Knowledge, ruleset: Ruleset, account: Account, witnessed: boolean): Text {
  const { command, title, endedTurn } = account;
  if (witnessed) return knownText(viewer, title) ?? say(`${ruleset.prefix}.do.${command.do}`);
  if (endedTurn) return say("FIGHT.card.next");
  return say(isOvert(ruleset, command.do) ? "FIGHT.card.unseen" : "SECRETS.somethingHappens");
}

/** What a viewer learns of an action. */
export function knownAccount(viewer: Knowledge, ruleset: Ruleset, account: Account): KnownAccount {
  const { by, targets: all = [], do: manoeuvre } = account.command;
  const witnessed = witnesses(viewer, ruleset, account.command);
  const unnoticed = unnoticedIn(viewer, ruleset, account);
  const story = knownStory(viewer, account, unnoticed, witnessed);
  const targets = all.filter((id) => viewer.knows(id) && !unnoticed.includes(id));
  const told = story.some(({ kind }) => kind !== "heading");
  const isNoticed = (): boolean => {
    if (by === undefined) return told || targets.length > 0 || all.length + account.story.length === story.length;
    if (witnessed || !isOvert(ruleset, manoeuvre) || account.endedTurn) return witnessed || told;
    // Nobody notices being aimed at from the dark, but a shot is heard.
    return (told || targets.length > 0) && account.story.some(({ kind }) => kind === "test");
  };
  const title = titleFor(viewer, ruleset, account, witnessed);
  return { witnessed, noticed: isNoticed() || (witnessed && account.endedTurn), title, targets, story, unnoticed };
}
