import { copy, mayAnswer } from "../../core";
import { inBackground } from "../background";
import { onCardClick } from "../applications/card/clicks";
import { renderCard } from "../applications/card/render";
import { onRequestClick, renderRequest } from "../applications/card/request";
import { cardIn } from "../bridge/cards";
import { platform } from "../bridge/platform";
import { requestIn } from "../bridge/requests";
import { senderOf } from "../bridge/viewer";
import { world } from "../compat";

function fill(element: HTMLElement, html: string | null, onClick: (event: MouseEvent) => Promise<void>): void {
  const content = element.querySelector<HTMLElement>(".message-content");
  element.classList.add("sundown-message");
  // Not `hidden`: Foundry's log uses that attribute for its own animations.
  element.classList.toggle("sundown-unseen", html === null);
  if (!content) return;
  content.innerHTML = html ?? "";
  content.addEventListener("click", (event) => inBackground(onClick(event)));
}

/** A card is drawn anew for each viewer, from its data; `content` is only a fallback. */
export class SundownChatMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** A private card still reaches whoever declared it, or must answer it. */
  override get visible(): boolean {
    const card = cardIn(this);
    const { user } = world();
    const needed = card?.user === user.id || (card?.question !== undefined && mayAnswer(senderOf(user), card.question));
    return needed || super.visible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    // A copy, because an update edits the stored one in place.
    const card = copy(cardIn(this));
    // Without its rules a card shows its fallback, and the log goes on.
    const ruleset = card && (await platform.ruleset(card.ruleset).catch(() => undefined));
    const request = requestIn(this);
    if (ruleset) {
      fill(element, await renderCard(ruleset, card, this), (event) => onCardClick(ruleset, card, event));
    } else if (request) {
      fill(element, await renderRequest(request), (event) => onRequestClick(this, event));
    }
    return element;
  }
}
