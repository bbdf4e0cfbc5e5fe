import * as v from "valibot";
import { COMMAND, LIMITS } from "../kernel";
import { ANSWER, ROLLED, VENUE } from "./card";

/** What the sender rolled for their own character. */
const dice = v.pipe(v.array(ROLLED), v.maxLength(LIMITS.requests));
const onCard = { card: v.string(), revision: v.number() };

/** All that anyone can ask of the referee. */
export const INPUT = v.variant("kind", [
  v.strictObject({
    kind: v.literal("declare"),
    card: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
    ruleset: v.string(),
    venue: VENUE,
    mode: v.string(),
    command: COMMAND,
    /** The turn that the sender saw. */
    turn: v.optional(v.string()),
    dice,
  }),
  /** With `offer`, the answer is to the late question at that place in the journal. */
  v.strictObject({ kind: v.literal("answer"), ...onCard, answer: ANSWER, offer: v.optional(v.number()), dice }),
  v.strictObject({ kind: v.literal("amend"), ...onCard, command: COMMAND }),
  /** `rewind` first undoes the later actions that stand in the way; `overwrite` ignores them. */
  v.strictObject({
    kind: v.literal("undo"),
    ...onCard,
    only: v.optional(v.string()),
    conflicts: v.optional(v.picklist(["rewind", "overwrite"])),
  }),
  /** Reruns a stale action, or finishes an interrupted write whatever it overwrites. */
  v.strictObject({ kind: v.literal("resume"), ...onCard }),
  /** Drops an unfinished action, or what is left of an interrupted write. */
  v.strictObject({ kind: v.literal("cancel"), ...onCard }),
]);
export type Input = v.InferOutput<typeof INPUT>;
export type InputOf<K extends Input["kind"]> = Extract<Input, { kind: K }>;
