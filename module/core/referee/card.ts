import * as v from "valibot";
import { COMMAND, isTree, PLACE, type Beat, type Id, type Patch, type Question, type Text } from "../kernel";

function tree<T>(): v.GenericSchema<T> {
  return v.custom<T>(isTree);
}

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const QUESTION = v.custom<Question>((value) => v.is(v.object({ who: v.string(), form: tree() }), value));

export const ANSWER = v.union([v.boolean(), v.number(), v.string(), v.array(v.union([v.number(), v.string()]))]);

export const ROLLED = v.strictObject({
  key: v.string(),
  sides: whole,
  faces: v.array(whole),
  quiet: v.optional(v.boolean()),
});
export type Rolled = v.InferOutput<typeof ROLLED>;

const ENTRY = v.union([ROLLED, v.strictObject({ key: v.string(), answer: ANSWER })]);
/** One roll or one answer, in the order that the script wanted them. */
export type Entry = v.InferOutput<typeof ENTRY>;

export function rollerOf({ key }: Entry): Id {
  return key.slice(0, key.indexOf("."));
}

/** Where an action happens, by the platform's ids. */
export const VENUE = v.strictObject({
  scene: v.nullable(v.string()),
  combat: v.nullable(v.string()),
  /** For a character with several figures on the scene, the one that is meant. */
  tokens: v.optional(v.record(v.string(), v.string())),
});
export type Venue = v.InferOutput<typeof VENUE>;

const PATCHES = v.array(
  v.object({
    subject: v.string(),
    path: v.array(v.string()),
    before: v.optional(v.unknown()),
    after: v.optional(v.unknown()),
  }),
);

/** `stale`: the fight changed under a waiting action, so that its journal no longer fits. */
const STATUS = v.picklist(["waiting", "done", "undone", "stale", "cancelled"]);

/** One action, whole: enough to tell it, resume it, finish writing it and undo it. */
export const CARD = v.object({
  id: v.string(),
  ruleset: v.string(),
  venue: VENUE,
  /** Who declared it. */
  user: v.string(),
  /** Who may read it, in the platform's words. */
  mode: v.string(),
  command: COMMAND,
  title: tree<Text>(),
  /** The status that it has, or will have once `writing` is done. */
  status: STATUS,
  /** Rises with every input taken. An input names the revision that it saw, so a repeat is dropped. */
  revision: whole,
  journal: v.array(ENTRY),
  /** While it waits: dice of an earlier take that the script has not reached yet. */
  spare: v.optional(v.array(ROLLED)),
  /** Where everyone stood when it was declared. */
  places: v.record(v.string(), PLACE),
  /** Only readers need it, so a platform may keep it packed as text. */
  story: v.union([v.array(tree<Beat>()), v.string()]),
  question: v.optional(QUESTION),
  /** Late questions that can still be taken up, by their place in the journal. */
  offers: v.array(v.object({ at: whole, question: QUESTION })),
  /** What it has changed, less what has been undone. */
  patches: PATCHES,
  /** Victims whose row has been undone. */
  spared: v.optional(v.array(v.string())),
  /** Changes that are saved here and may not all have reached the world yet. */
  writing: v.optional(PATCHES),
  /** Why it is stale, or why `writing` stopped. */
  problem: v.optional(tree<Text>()),
  /** Its place in the order in which actions landed. */
  landed: v.optional(whole),
  /** Whose turn it was, if the action ended that turn. */
  turned: v.optional(v.string()),
  amended: v.optional(v.boolean()),
  /** Bookkeeping with nothing to tell. The platform keeps the latest of these out of sight. */
  unlisted: v.optional(v.boolean()),
  /** Kept where its player can edit it, so it may never reach beyond their own characters. */
  unvouched: v.optional(v.boolean()),
});
export type Card = v.InferOutput<typeof CARD>;

/** Those who act, are targeted, are asked or are changed. */
export function involvedIn({ command, patches, writing, question }: Pick<Card, "command"> & Partial<Card>): Id[] {
  const subjects = [...(patches ?? []), ...(writing ?? [])].map((patch: Patch) => patch.subject);
  const ids = [command.by, ...(command.targets ?? []), question?.who, ...subjects];
  return [...new Set(ids.filter((id): id is Id => Boolean(id)))];
}

/** Whom a snapshot for this card must hold. An option can name someone too, such as a medic. */
export function neededFor(card: Parameters<typeof involvedIn>[0]): Id[] {
  const named = Object.values(card.command.options ?? {}).flat();
  return [...involvedIn(card), ...named.filter((value) => typeof value === "string")];
}
