// What a user can see and reach on their page.

export const all = (selector, root = document) => (root ? [...root.querySelectorAll(selector)] : []);
export const enabled = (element) => !element.matches(":disabled, [aria-disabled=true]");
export const usable = (element) => enabled(element) && element.checkVisibility();
export const words = (element) => (element.textContent.trim() || element.ariaLabel || "").replace(/\s+/g, " ");

export const actionDialog = () => document.querySelector(".sundown-dialog");
export const question = () => all("dialog[open]").at(-1);
export const sheet = () => document.querySelector(".sundown-actor");
export const tokens = () => canvas.tokens.placeables.filter(({ element }) => element.checkVisibility());

export function tab(name) {
  const pane = document.querySelector(`#sidebar-content > #${name}`);
  if (!pane.checkVisibility()) document.querySelector(`#sidebar-tabs [data-tab="${name}"]`).click();
  return pane;
}

export function click(element) {
  element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
}

export function key(target, name, more = {}) {
  target.dispatchEvent(new KeyboardEvent("keydown", { key: name, bubbles: true, cancelable: true, ...more }));
}

export function type(control, value) {
  control.value = value;
  for (const name of ["input", "change"]) control.dispatchEvent(new Event(name, { bubbles: true }));
}

/** The warnings and errors shown since the last call. */
export function takeWarnings() {
  const shown = all("#notifications li");
  for (const each of shown) each.remove();
  return shown.filter((each) => each.matches(".warning, .error")).map(words);
}

/** All that the system and Foundry's sidebar show. A hidden token's element stands for what a canvas does not draw. */
export function markup() {
  const unseen = all("#board .token[hidden]").map(({ outerHTML }) => outerHTML);
  return unseen.reduce((html, token) => html.replace(token, ""), document.body.innerHTML);
}

/** The text of the system's own windows, tracker and cards. */
export function reading() {
  return all(".sundown-dialog, .sundown-actor, .sd-tracker, .sd-card").map(words);
}
