import { asText } from "../../shared/objects";
import { button, cleanHTML, closest, h, isTyping, listen, setDragData } from "../dom";
import { i18n } from "../i18n";
import { instances } from "./application";
import { openDocument } from "./sheets";

export interface MenuEntry {
  label: string;
  icon?: string;
  visible?: boolean | ((target: HTMLElement) => boolean);
  onClick: (event: MouseEvent, target: HTMLElement) => unknown;
}

const TOOLTIP_DELAY = 400;
const tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
const menu = h("menu", { id: "context-menu", popover: "manual" });
let tooltipTimer = 0;

function place(element: HTMLElement, left: number, top: number): void {
  element.style.left = `${Math.max(4, Math.min(left, innerWidth - element.offsetWidth - 4))}px`;
  element.style.top = `${Math.max(4, Math.min(top, innerHeight - element.offsetHeight - 4))}px`;
}

/** As in Foundry, `data-tooltip` is a key or markup; only `data-tooltip-text` is safe for a user's words. */
function showTooltip(target: HTMLElement): void {
  const { tooltip: key = "", tooltipText, tooltipHtml } = target.dataset;
  if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
  else if (tooltipText || !key) tooltip.textContent = tooltipText ?? target.ariaLabel;
  else tooltip.innerHTML = cleanHTML(i18n.has(key) ? i18n.localize(key) : key);
  if (!target.isConnected || !tooltip.textContent) return;
  tooltip.showPopover();
  const { left, width, top, bottom } = target.getBoundingClientRect();
  const above = top - tooltip.offsetHeight - 6;
  place(tooltip, left + (width - tooltip.offsetWidth) / 2, above > 0 ? above : bottom + 6);
}

function hideTooltip(): void {
  clearTimeout(tooltipTimer);
  tooltip.togglePopover(false);
}

export function addContextMenu(root: HTMLElement, selector: string, entries: () => MenuEntry[]): void {
  listen(root, "contextmenu", (event: MouseEvent) => {
    const target = closest(event, selector);
    if (!target) return;
    if (entries().some((entry) => !("onClick" in entry)))
      throw new Error("A menu entry needs label and onClick in v14.");
    const shown = entries().filter(({ visible = true }) => (typeof visible === "function" ? visible(target) : visible));
    const items = shown.map(({ label, icon = "circle", onClick }) => {
      const glyph = /class="([^"]+)"/.exec(icon)?.[1] ?? icon;
      return h(
        "li",
        { class: "context-item" },
        button(i18n.localize(label), glyph, (click) => onClick(click, target)),
      );
    });
    menu.replaceChildren(...items);
    menu.togglePopover(items.length > 0);
    place(menu, event.clientX, event.clientY);
  });
}

/** Escape closes the front window; failing that it calls `otherwise`. */
async function dismiss(otherwise: () => void): Promise<void> {
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  const front = windows.sort((a, b) => Number(a.element.style.zIndex) - Number(b.element.style.zIndex)).at(-1);
  if (menu.matches(":popover-open")) menu.hidePopover();
  else if (front) await front.close();
  else otherwise();
}

export function installOverlays(onEscape: () => void): void {
  document.body.append(tooltip, menu);
  listen(document, "pointerover", (event: PointerEvent) => {
    hideTooltip();
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (target) tooltipTimer = window.setTimeout(() => showTooltip(target), TOOLTIP_DELAY);
  });
  listen(document, "pointerdown", hideTooltip);
  listen(document, "contextmenu", (event: Event) => isTyping(event) || event.preventDefault());
  listen(document, "click", (event: Event) => {
    menu.togglePopover(false);
    const link = closest(event, "a[data-link]");
    return link && openDocument(link.dataset.uuid);
  });
  listen(document, "dragstart", (event: DragEvent) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type: asText(type), uuid });
  });
  listen(document, "keydown", async (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    if (isTyping(event)) (event.target as HTMLElement).blur();
    else await dismiss(onEscape);
  });
}
