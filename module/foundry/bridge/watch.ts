import { plan, Refusal, RULESETS, type Command } from "../../core";
import { hooks, world, type Movement } from "../compat";
import { declare } from "./desk";
import { findRulesetOf, idOf } from "./ids";
import { placeOf } from "./measure";
import { referee } from "./platform";
import { takeRequests } from "./requests";
import { rulesetIn, snapshotAt, venueFor, venueOf } from "./snapshot";
import { claim, listen, refereeing } from "./socket";
import { CLOCK, moveToken, underWay, writeStatuses } from "./store";

// What people do in Foundry itself, turned into commands.

const rulesetsInUse = (): (typeof RULESETS)[number][] =>
  RULESETS.filter(({ actorType }) => world().actors.some(({ type }) => type === actorType));

function takeOver(): void {
  if (refereeing()) void referee.recover().then(() => takeRequests(world().messages.contents));
}

/** The token has already moved. If the rules forbid it, it goes back; the GM's drags always stand. */
async function onMove(
  token: TokenDocument,
  { origin, destination, method, passed }: Movement,
  user: User,
): Promise<void> {
  const { actor, parent: scene } = token;
  const ruleset = actor && findRulesetOf(actor);
  if (!ruleset || !scene || !user.isSelf || underWay.has(token.uuid) || !world().users.activeGM) return;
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
  if (world().user.isGM) claim();
  takeOver();
  hooks().on("userConnected", takeOver);
  hooks().on("createChatMessage", (message: ChatMessage) => void takeRequests([message]));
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
