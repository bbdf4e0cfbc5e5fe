import { closest } from "fastest-levenshtein";
import * as v from "valibot";
import { plainName, type Item, type Library, type Ruleset } from "../kernel";
import { BadFile, checked } from "./bad-file";

const tree = v.record(v.string(), v.unknown());

/** A compendium name, alone or with changes to the item's data. `as` gives the copy a name of its own. */
export const GEAR = v.array(v.union([v.string(), v.looseObject({ name: v.string(), as: v.optional(v.string()) })]));

const ENTRY = v.strictObject({
  name: v.string(),
  type: v.string(),
  img: v.optional(v.string()),
  folder: v.optional(v.string()),
  description: v.optional(v.string(), ""),
  system: v.optional(tree, () => ({})),
  items: v.optional(GEAR, () => []),
});
type Entry = v.InferOutput<typeof ENTRY>;

export const SOURCE = v.strictObject({
  label: v.string(),
  documentName: v.picklist(["Item", "Actor"]),
  players: v.optional(v.boolean(), false),
  entries: v.array(ENTRY),
});

export function itemOf(ruleset: Ruleset, { name, type }: Pick<Item, "name" | "type">, data: unknown): Item {
  const schema = Object.hasOwn(ruleset.itemTypes, type) ? ruleset.itemTypes[type]?.data : undefined;
  if (!schema) throw new BadFile(`"${name}" has the type "${type}", which the ruleset ${ruleset.id} does not have.`);
  return { id: plainName(name).replace(/\W+/g, "-"), name, type, data: checked(schema, data, `"${name}"`) };
}

export interface Compendium extends Library {
  entry(name: string): Entry | undefined;
  all(): Item[];
}

export function compendiumOf(ruleset: Ruleset, sources: readonly unknown[]): Compendium {
  const packs = sources.map((source) => checked(SOURCE, source, `A pack of ${ruleset.id}`));
  const items = packs.filter((pack) => pack.documentName === "Item").flatMap((pack) => pack.entries);
  // Of two with one name, the earlier pack's wins.
  const entries = new Map(items.toReversed().map((entry) => [plainName(entry.name), entry]));
  return {
    entry: (name) => entries.get(plainName(name)),
    all: () => items.map((entry) => itemOf(ruleset, entry, entry.system)),
    item(name, changes) {
      const entry = entries.get(plainName(name));
      if (entry) return itemOf(ruleset, entry, { ...entry.system, ...changes });
      const nearest = entries.get(closest(plainName(name).slice(0, 100), [...entries.keys()]));
      throw new BadFile(`"${name}" is not in the compendium.${nearest ? ` The nearest is "${nearest.name}".` : ""}`);
    },
  };
}

export function gearFrom(listed: v.InferOutput<typeof GEAR>, library: Library): Item[] {
  return listed.map((each) => {
    const { name, as, ...changes } = typeof each === "string" ? { name: each, as: undefined } : each;
    const item = library.item(name, changes);
    return as ? { ...item, name: as } : item;
  });
}
