import type { Button, InForce, Manoeuvre, Script, SheetView } from "../../../kernel";
import type { CreatureData } from "./schema";

export { chronicleEndScene } from "./running";

export const CHRONICLE_MANOEUVRES: Manoeuvre<never>[] = [];
export const chronicleTabs: (fight: unknown, character: unknown) => SheetView["tabs"] = () => [];
export const chronicleInForce: (fight: unknown, character: unknown) => InForce[] = () => [];
export const chronicleTools: (fight: unknown) => Button[] = () => [];
export const chronicleTick: (fight: unknown) => Script = function* () {
  yield* [];
};

export function granted(item: { type: string; data: object }): string[] {
  return item.type === "creature" ? (item.data as CreatureData).startingPowers : [];
}
