// Foundry ignores its keybindings while a control in a form has the focus, as Roll has whenever the dialog opens.
// A control with `data-keyboard-focus="false"` lets them through.

/** These keys work a form, and Foundry has bindings for them too. */
const FORM_KEYS = new Set(["Tab", "Enter", " "]);

/** Whether the pointer has moved over the map since a control last took the focus. */
let pointingAtMap = false;

function shareKey(event: KeyboardEvent): void {
  const control = event.target;
  if (!(control instanceof HTMLElement) || !control.closest(".after-sundown")) return;
  const isChoice = control.matches("select, [type=checkbox], [type=radio]");
  if (!isChoice && !control.matches("button")) return;
  const shared = !FORM_KEYS.has(event.key) && (!isChoice || pointingAtMap);
  control.dataset.keyboardFocus = String(!shared);
  // T or an arrow would also change the choice.
  const picks = event.key.startsWith("Arrow") || (event.key.length === 1 && !event.ctrlKey && !event.metaKey);
  if (shared && isChoice && picks) event.preventDefault();
}

/** Keeps T, the arrows and the other keys of the map working while one of our windows has the focus. */
export function shareKeysWithMap(): void {
  document.addEventListener("keydown", shareKey, { capture: true });
  document.addEventListener("keyup", shareKey, { capture: true });
  document.addEventListener("focusin", () => (pointingAtMap = false));
  document.addEventListener(
    "pointermove",
    ({ target }) => {
      pointingAtMap = target instanceof Element && target.closest("#board") !== null;
    },
    { capture: true },
  );
}
