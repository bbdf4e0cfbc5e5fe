import { hooks } from "../../compat";
import { inBackground } from "./save";

interface Window {
  render(): Promise<unknown>;
}

/** The open windows that show more than their own document: whose turn it is, who is near, who has a lock. */
export const liveWindows = new Set<Window>();

const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Combat", "Combatant", "Token", "Scene", "Setting", "ChatMessage"];

/** One action makes several writes in a row. */
const SETTLE_MS = 60;

export function followWorld(): void {
  const refresh = foundry.utils.debounce(() => {
    for (const window of liveWindows) inBackground(window.render());
  }, SETTLE_MS);
  const changes = DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
  for (const hook of [...changes, "updateWorldTime", "targetToken", "canvasReady"]) {
    hooks().on(hook, () => refresh());
  }
}
