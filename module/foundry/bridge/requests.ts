import * as v from "valibot";
import { INPUT, type Input } from "../../core";
import { world } from "../compat";
import { stored } from "../data/models";
import { isOn } from "./settings";
import { judge, refereeing } from "./socket";
import { localize, viewerOf } from "./viewer";

// An input that no GM has taken is kept as its sender's own chat message, whose author the server vouches for.

export const REQUEST = "request";

export function requestIn(message: ChatMessage): Input | undefined {
  const parsed = (message.type as string) === REQUEST ? v.safeParse(INPUT, stored(message).input) : undefined;
  return parsed?.success ? parsed.output : undefined;
}

export function needsConfirming(input: Input): boolean {
  const { command } = input.kind === "declare" ? input : { command: undefined };
  return isOn("confirm") && Boolean(command?.area ?? command?.targets?.length);
}

function whisperTo(user: User): string[] {
  return world()
    .users.filter(({ isGM, id }) => isGM || id === user.id)
    .map(({ id }) => id);
}

export async function park(input: Input): Promise<void> {
  const content = `<p>${localize("FIGHT.request.waiting")}</p>`;
  await ChatMessage.implementation.create({
    type: REQUEST,
    system: { input },
    content,
    whisper: whisperTo(world().user),
  } as never);
}

const taken = new WeakSet<ChatMessage>();

export async function takeRequest(message: ChatMessage): Promise<void> {
  const input = requestIn(message);
  const { author } = message;
  if (!input || !author || taken.has(message)) return;
  taken.add(message);
  const { refusal } = await judge(input, author);
  if (refusal) {
    const content = `<p>${foundry.utils.escapeHTML(localize("FIGHT.request.refused", { reason: viewerOf().say(refusal) }))}</p>`;
    await ChatMessage.implementation.create({ content, whisper: whisperTo(author) });
  }
  if (world().messages.has(message.id ?? "")) await message.delete();
}

export async function takeRequests(messages: ChatMessage[]): Promise<void> {
  for (const message of messages) {
    const input = refereeing() ? requestIn(message) : undefined;
    if (input && !needsConfirming(input)) await takeRequest(message);
  }
}
