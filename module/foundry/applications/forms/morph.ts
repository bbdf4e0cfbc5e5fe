// A window is brought up to date in place. Replacing its elements would lose typed text, the caret, the focus, the
// scroll position and any click that had begun (TF-38). Nodes are told apart by name: `instanceof` fails in a window
// that Foundry has detached.

function isElement(node: Node): node is HTMLElement {
  return node.nodeType === Node.ELEMENT_NODE;
}

function signature(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  return [node.nodeName, node.classList[0], node.dataset.key ?? node.getAttribute("name")].join(" ");
}

function isOpenEditor(element: Element): boolean {
  return element.localName === "prose-mirror" && element.classList.contains("active");
}

/** Whether it is open and has been written in. */
export function isDirtyEditor(element: Element): boolean {
  return isOpenEditor(element) && (element as Element & { isDirty(): boolean }).isDirty();
}

/** Whether the user is in the middle of typing here. */
export function isBeingTyped(element: Element): boolean {
  const { type, value, defaultValue } = element as HTMLInputElement;
  return ["text", "number"].includes(type) && element.matches("input:focus") && value !== defaultValue;
}

/** Lets the next render show the stored value, which may differ from what was typed. */
export function finishTyping(element: Element): void {
  const input = element as HTMLInputElement;
  if (isBeingTyped(input)) input.defaultValue = input.value;
}

function copyAttributes(old: Element, next: Element): void {
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphChildren(old: Element, next: Element): void {
  const waiting = [...old.childNodes];
  for (const child of [...next.childNodes]) {
    const wanted = signature(child);
    const index = (isElement(child) ? waiting : waiting.slice(0, 1)).findIndex((each) => signature(each) === wanted);
    const passed = waiting.splice(0, index + 1);
    const match = passed.pop();
    for (const node of passed) node.remove();
    if (!match) old.insertBefore(child, waiting[0] ?? null);
    else if (isElement(match) && isElement(child)) morph(match, child);
    else if (match.nodeValue !== child.nodeValue) match.nodeValue = child.nodeValue;
  }
  for (const node of waiting) node.remove();
}

/** Makes `old` look like `next`, which is used up. */
export function morph(old: HTMLElement, next: HTMLElement): void {
  if (old.localName === "prose-mirror") {
    if (!isOpenEditor(old)) old.replaceWith(next);
    return;
  }
  const typing = isBeingTyped(old);
  const { value, checked } = next as HTMLInputElement;
  copyAttributes(old, next);
  morphChildren(old, next);
  if (!old.matches("input, select") || typing) return;
  const control = old as HTMLInputElement;
  if (control.value !== value) control.value = value;
  if (old.localName === "input") control.checked = checked;
}

/** Updates the parts that are on the page already, and returns the others. */
export function morphParts(parts: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const fresh: Record<string, HTMLElement> = {};
  for (const [id, next] of Object.entries(parts)) {
    const old = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    if (old) morph(old, next);
    else fresh[id] = next;
  }
  return fresh;
}
