import type { ChronicleState } from "./schema";

/** AS-44. This file imports no combat rules, so that they may import it. */
export function chronicleEndScene({ state }: { state: ChronicleState }): void {
  state.running = state.running.filter(({ lasts }) => lasts !== "scene");
  state.suppressed = [];
  state.frenzy = null;
}
