import {
  findManoeuvre,
  knownAccount,
  knownSlot,
  mayAnswer,
  mayUndo,
  mentioned,
  offersStand,
  type Card,
  type Command,
  type Id,
  type Question,
  type Ruleset,
  type User as Sender,
} from "../../../core";
import { accountOf } from "../../bridge/card-record";
import { allCards } from "../../bridge/cards";
import { templatePath } from "../../bridge/ids";
import { unpacked } from "../../bridge/packing";
import { localize, senderOf, viewerOfCard, type Viewer } from "../../bridge/viewer";
import { world } from "../../compat";
import { partialsLoaded } from "../forms/partials";
import { ruleTip } from "../forms/present";
import { presentPrompt } from "./prompt";
import { presentStory, type ToldCard } from "./story";

/** The same attack again, without the GM's leave to break a rule. */
export function repeatOf({ command }: Card): Command {
  return { ...command, force: undefined };
}

/** An offer about a victim whom the viewer has not noticed is not made. */
function isOffered(viewer: Viewer, { text }: Question, unnoticed: Id[], by: Id | undefined): boolean {
  return !mentioned(knownSlot(viewer, text)).some((id) => id !== by && unnoticed.includes(id));
}

function presentPrompts(ruleset: Ruleset, viewer: Viewer, user: Sender, card: Card, offered: Card["offers"]): object[] {
  if (card.writing) return [];
  const offers = offered.filter(({ question }) => mayAnswer(user, question));
  const standing = offers.length > 0 && offersStand(card, allCards()) ? offers : [];
  const open = card.question && mayAnswer(user, card.question) ? [presentPrompt(ruleset, viewer, card.question)] : [];
  return [...open, ...standing.map(({ at, question }) => presentPrompt(ruleset, viewer, question, at))];
}

/** An NPC's question is not named: that it is asked can give away what the NPC has. */
function waitingFor(viewer: Viewer, user: Sender, { question }: Card): string | undefined {
  if (!question || mayAnswer(user, question)) return undefined;
  const named = !question.gm && viewer.maySee(question.who);
  return named
    ? localize("FIGHT.card.waitingFor", { who: viewer.say({ who: question.who }) })
    : localize("FIGHT.card.waitingForGm");
}

function presentControls(ruleset: Ruleset, viewer: Viewer, user: Sender, card: ToldCard): object[] {
  const { status, writing, problem, turned, venue } = card;
  const open = status === "waiting" || status === "stale";
  const done = status === "done" && !writing;
  const combatEnded = turned !== undefined && !world().combats.has(venue.combat ?? "");
  const rolled = card.story.some((beat) => beat.kind === "test" && beat.score === undefined) && turned === undefined;
  const controls = [
    [
      "repeat",
      "repeat",
      done && findManoeuvre(ruleset, card.command.do)?.attack && viewer.mayGive(ruleset, repeatOf(card)),
    ],
    ["amend", "pen", user.gm && rolled && !writing && (done || open)],
    ["resume", "play", user.gm && (status === "stale" || (writing && problem))],
    ["abandon", "ban", user.gm && writing && problem],
    ["cancel", "ban", open && !writing && mayUndo(user, card)],
    ["undo", "rotate-left", done && card.patches.length > 0 && !combatEnded && mayUndo(user, card)],
  ] as const;
  return controls.flatMap(([action, icon, shown]) =>
    shown ? [{ action, icon, label: localize(`FIGHT.card.${action}`), tip: localize(`FIGHT.cardHint.${action}`) }] : [],
  );
}

function stamps({ status, amended, command }: Card): string[] {
  const marks = [
    ["undone", "cancelled", "stale"].includes(status) && status,
    amended && "amended",
    command.force && command.do !== "move" && "overruled",
  ];
  return marks.flatMap((mark) => (mark ? [localize(`FIGHT.stamp.${mark}`)] : []));
}

/** Null when all of it is hidden from this user. */
export async function renderCard(ruleset: Ruleset, saved: Card, message: ChatMessage): Promise<string | null> {
  const card = { ...saved, story: await unpacked(saved.story) };
  // The referee is every card's author, so authorship says nothing of who may read it.
  const readable = message.whisper.length === 0 || message.whisper.includes(world().user.id);
  const viewer = viewerOfCard(message);
  const user = senderOf(world().user);
  const known = knownAccount(viewer, ruleset, accountOf(card, card.story));
  const offers = card.offers.filter(({ question }) => isOffered(viewer, question, known.unnoticed, card.command.by));
  const prompts = presentPrompts(ruleset, viewer, user, card, readable ? offers : []);
  if (!known.noticed && prompts.length === 0) return null;
  const manoeuvre = known.witnessed ? findManoeuvre(ruleset, card.command.do) : undefined;
  const shown = readable && {
    title: viewer.say(known.title),
    icon: manoeuvre?.icon,
    tip: ruleTip(ruleset, manoeuvre?.rule),
    targets: viewer.say(known.targets.map((id) => ({ who: id }))),
    sections: presentStory(ruleset, viewer, card, known.story, user.gm),
    problem: card.problem && (user.gm ? viewer.say(card.problem) : localize("FIGHT.card.waitingForGm")),
    stamps: stamps(card),
  };
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath("card/action"), {
    ...(shown || { title: localize("FIGHT.card.private"), icon: "eye-slash" }),
    ruleset: ruleset.id,
    do: readable && known.witnessed ? card.command.do : "",
    status: card.writing ? "writing" : card.status,
    slim: !known.story.some(({ kind }) => kind === "test") && prompts.length === 0,
    prompts,
    waiting: waitingFor(viewer, user, card),
    controls: presentControls(ruleset, viewer, user, card),
  });
}
