import { plan, Refusal, type Command } from "../../core";
import { inBackground } from "../background";
import { hooks, world, type Movement } from "../compat";
import { declare } from "./desk";
import { findOutlineOf, idOf } from "./ids";
import { placeOf } from "./measure";
import { rulesOf } from "./rules";
import { snapshotAt, venueFor } from "./snapshot";
import { moveToken, underWay } from "./store";

/** By token, the moves that this tab has begun. Its user may have another tab open, which sees the same moves. */
const begun = new Map<string, number>();

function begunHere({ uuid }: TokenDocument): boolean {
  const moves = begun.get(uuid) ?? 0;
  begun.set(uuid, Math.max(0, moves - 1));
  return moves > 0;
}

/** The token has already moved. If the rules forbid it, it goes back; the GM's drags always stand. */
async function onMove(
  token: TokenDocument,
  { origin, destination, method, passed }: Movement,
  user: User,
): Promise<void> {
  const { actor, parent: scene } = token;
  const outline = actor && findOutlineOf(actor);
  if (!user.isSelf || !begunHere(token) || !outline || !scene || underWay.has(token.uuid) || !world().users.activeGM)
    return;
  if (!["dragging", "keyboard", "hud", "api"].includes(method)) return;
  const ruleset = await rulesOf(outline);
  const by = idOf(actor);
  const [from, to] = [placeOf(scene, token, origin), placeOf(scene, token, destination)];
  const command: Command = { do: "move", by, from, to, path: passed.distance, force: user.isGM || undefined };
  const venue = { ...venueFor(ruleset, [by]), scene: scene.id };
  if (user.isGM && plan(ruleset, snapshotAt(ruleset, venue, [by]), command) instanceof Refusal) return;
  if (!(await declare(ruleset, command, venue)))
    await moveToken(token, { x: origin.x, y: origin.y, elevation: origin.elevation });
}

/** Turns the dragging of a token into a command. */
export function watchMoves(): void {
  hooks().on("preMoveToken", ({ uuid }: TokenDocument) => void begun.set(uuid, (begun.get(uuid) ?? 0) + 1));
  hooks().on("moveToken", (token: TokenDocument, movement: Movement, _: unknown, user: User) =>
    inBackground(onMove(token, movement, user)),
  );
}
