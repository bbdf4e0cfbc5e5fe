import { copy, findRuleset, mayAnswer, type Id } from "../../core";
import { onCardClick } from "../applications/card/clicks";
import { renderCard } from "../applications/card/render";
import { onRequestClick, renderRequest } from "../applications/card/request";
import { inBackground } from "../applications/forms/save";
import { cardIn } from "../bridge/cards";
import { requestIn } from "../bridge/requests";
import { senderOf } from "../bridge/viewer";
import { world } from "../compat";
import { stored } from "../data/models";

function fill(element: HTMLElement, html: string | null, onClick: (event: MouseEvent) => Promise<void>): void {
  const content = element.querySelector<HTMLElement>(".message-content");
  element.classList.add("sundown-message");
  if (html === null) element.hidden = true;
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
    const ruleset = card && findRuleset(card.ruleset);
    const request = requestIn(this);
    if (ruleset) {
      // The referee is every card's author, so authorship says nothing of who may read it.
      const readable = this.whisper.length === 0 || this.whisper.includes(world().user.id);
      const html = await renderCard(ruleset, card, stored(this).names as Record<Id, string>, readable);
      fill(element, html, (event) => onCardClick(ruleset, card, event));
    } else if (request) {
      fill(element, await renderRequest(request), (event) => onRequestClick(this, event));
    }
    return element;
  }
}
