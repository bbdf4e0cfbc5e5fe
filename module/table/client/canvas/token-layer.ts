import { asData, asText, type Data } from "../../shared/objects";
import { scenes } from "../documents/collections";
import type { Movement } from "../documents/movement";
import { showHud } from "./hud";
import { allTokens, setTargets, type Token } from "./token";

interface HistoryEntry {
  type: string;
  data: Data[];
  options: Data;
}

export function releaseAll(): void {
  showHud(undefined);
  for (const token of allTokens()) token.release();
}

/** `canvas.tokens`. A system may configure a subclass. */
export class TokenLayer {
  /** What Ctrl+Z takes back: this client's own moves on the viewed scene, newest last. */
  history: HistoryEntry[] = [];
  readonly setTargets = setTargets;
  readonly releaseAll = releaseAll;

  get placeables(): Token[] {
    return allTokens();
  }

  get controlled(): Token[] {
    return allTokens().filter(({ controlled }) => controlled);
  }

  get(id: string): Token | undefined {
    return allTokens().find((token) => token.id === id);
  }

  storeHistory(type: string, data: Data[], options: Data = {}): void {
    const moves = Object.entries(asData(options._movement) as Record<string, Movement>);
    const back = moves.map(([id, { origin }]): [string, Data] => [
      id,
      { waypoints: [{ ...origin, action: "displace" }], method: "undo" },
    ]);
    if (back.length) this.history.push({ type, data, options: { movement: Object.fromEntries(back) } });
  }

  async undoHistory(): Promise<unknown[]> {
    const entry = this.history.pop();
    return entry ? this._onUndoUpdate(entry) : [];
  }

  async _onUndoUpdate({ data, options }: HistoryEntry): Promise<unknown[]> {
    const left = data.filter(({ _id }) => this.get(asText(_id)));
    return (await scenes().viewed?.updateEmbeddedDocuments("Token", left, { ...options, isUndo: true })) ?? [];
  }
}
