import { plan, Refusal, RULESETS, type Command } from "../../core";
import { hooks, world, type Movement } from "../compat";
import { cardIn } from "./cards";
import { refereeing } from "./charge";
import { declare } from "./desk";
import { findRulesetOf, idOf, SYSTEM_ID } from "./ids";
import { placeOf } from "./measure";
import { referee } from "./platform";
import { requestIn, takeRequests } from "./requests";
import { rulesetIn, snapshotAt, venueFor, venueOf } from "./snapshot";
import { claim, listen } from "./socket";
import { CLOCK, moveToken, underWay, writeStatuses } from "./store";
import { upgradeWorld, warnOfNewerData } from "./upgrade";
import { localize, warn } from "./viewer";

// What people do in Foundry itself, turned into commands.

const rulesetsInUse = (): (typeof RULESETS)[number][] =>
  RULESETS.filter(({ actorType }) => world().actors.some(({ type }) => type === actorType));

/** Finishes what the last referee began, then catches up with what happened while there was none. */
async function catchUp(): Promise<void> {
  await referee.between(upgradeWorld).catch((error: unknown) => {
    console.error(`${SYSTEM_ID} |`, error);
    warn(localize("FIGHT.newer.upgradeFailed"));
  });
  await referee.recover();
  await takeRequests(world().messages.contents);
  if (refereeing() && world().combats.some(({ started }) => started)) await onRosterChanged();
}

function takeOver(): void {
  if (refereeing()) void catchUp();
}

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
  const ruleset = actor && findRulesetOf(actor);
  if (!user.isSelf || !begunHere(token) || !ruleset || !scene || underWay.has(token.uuid) || !world().users.activeGM)
    return;
  if (!["dragging", "keyboard", "hud", "api"].includes(method)) return;
  const by = idOf(actor);
  const [from, to] = [placeOf(scene, token, origin), placeOf(scene, token, destination)];
  const command: Command = { do: "move", by, from, to, path: passed.distance, force: user.isGM || undefined };
  const venue = { ...venueFor(ruleset, [by]), scene: scene.id };
  if (user.isGM && plan(ruleset, snapshotAt(ruleset, venue, [by]), command) instanceof Refusal) return;
  if (!(await declare(ruleset, command, venue)))
    await moveToken(token, { x: origin.x, y: origin.y, elevation: origin.elevation });
}

async function onTimePassed(): Promise<void> {
  for (const ruleset of rulesetsInUse()) await declare(ruleset, { do: "passTime" });
}

async function onRosterChanged(): Promise<void> {
  for (const ruleset of rulesetsInUse()) {
    const running = world().combats.filter((combat) => combat.started && rulesetIn(combat) === ruleset);
    for (const venue of running.length ? running.map(venueOf) : [undefined])
      await declare(ruleset, { do: "roster" }, venue);
  }
}

/** After a change by hand, such as a wound clicked on a sheet. It takes its turn in the referee's queue. */
function refreshMarkers(): Promise<void> {
  return referee.between(async () => {
    for (const ruleset of rulesetsInUse()) await writeStatuses(ruleset, snapshotAt(ruleset, venueFor(ruleset, []), []));
  });
}

/** Many hooks fire for one change, on every client; the referee alone responds, once. */
function respond(names: string[], job: () => Promise<void>): void {
  const soon = foundry.utils.debounce(() => void job(), 50);
  for (const name of names) {
    hooks().on(name, () => {
      if (refereeing()) soon();
    });
  }
}

export function watchWorld(): void {
  listen(takeOver);
  if (world().user.isGM) {
    claim();
    warnOfNewerData();
  }
  takeOver();
  hooks().on("userConnected", takeOver);
  hooks().on("createChatMessage", (message: ChatMessage) => {
    if (requestIn(message)) void takeRequests(world().messages.contents);
  });
  hooks().on("updateChatMessage", (message: ChatMessage) => {
    // An undo can bring back a turn order from before someone came or went.
    const card = refereeing() ? cardIn(message) : undefined;
    if (card?.status === "undone" && card.venue.combat !== null && !card.writing) void onRosterChanged();
  });
  hooks().on("preMoveToken", ({ uuid }: TokenDocument) => void begun.set(uuid, (begun.get(uuid) ?? 0) + 1));
  hooks().on(
    "moveToken",
    (token: TokenDocument, movement: Movement, _: unknown, user: User) => void onMove(token, movement, user),
  );
  hooks().on("updateWorldTime", (_time: number, delta: number) => {
    if (refereeing() && delta > 0 && !underWay.has(CLOCK)) void onTimePassed();
  });
  respond(["createCombatant", "deleteCombatant", "deleteToken", "deleteActor"], onRosterChanged);
  const changes = ["Actor", "Item", "ActiveEffect", "Token"].flatMap((name) => [
    `create${name}`,
    `update${name}`,
    `delete${name}`,
  ]);
  respond([...changes, "canvasReady", "createCombat"], refreshMarkers);
}
