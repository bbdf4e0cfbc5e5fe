import { situationOf, type Answer, type Card, type Outline } from "../../../core";
import { answer, rule } from "../../bridge/desk";
import { platform } from "../../bridge/platform";
import { warn } from "../../bridge/viewer";
import { openDialog } from "../dialog/action-dialog";
import { press, pressed } from "../press";
import { problemWith, readReply } from "./prompt";
import { repeatOf } from "./render";
import { undoCard } from "./undo";

async function reply(card: Card, button: HTMLElement): Promise<void> {
  const prompt = button.closest<HTMLElement>(".sd-prompt");
  const offer = prompt?.dataset.offer === undefined ? undefined : Number(prompt.dataset.offer);
  const question = offer === undefined ? card.question : card.offers.find(({ at }) => at === offer)?.question;
  if (!prompt || !question) return;
  const given = button.dataset.reply === undefined ? readReply(prompt) : (JSON.parse(button.dataset.reply) as Answer);
  const problem = problemWith(question.form, given);
  if (problem) warn(problem);
  else await answer(card, given, offer);
}

async function amend(card: Card): Promise<void> {
  const { ruleset, opening } = await situationOf(platform, card);
  await openDialog(ruleset, card.command, { amending: { cardId: card.id, fight: opening } });
}

/** `card` is the one that was drawn: a click on an outdated drawing names an old revision, and is dropped. */
export async function onCardClick(ruleset: Outline, card: Card, event: MouseEvent): Promise<void> {
  const button = (event.target as HTMLElement).closest<HTMLElement>("button[data-card], button[data-button]");
  if (!button) return;
  // The chat log has actions of its own.
  event.stopPropagation();
  if (event.detail > 1) return;
  const action = button.dataset.card;
  if (action === undefined) await pressed(ruleset, button);
  else if (action === "reply") await reply(card, button);
  else if (action === "undo") await undoCard(card, button.dataset.only);
  else if (action === "repeat") await press(ruleset, { command: repeatOf(card), direct: true });
  else if (action === "amend") await amend(card);
  else if (action === "abandon") await rule(card, { kind: "cancel" });
  else if (action === "resume" || action === "cancel") await rule(card, { kind: action });
}
