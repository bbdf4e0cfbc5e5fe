import { plainName, sameName, say, type Outline, type Ruleset, type Shape } from "../../../core";
import { findOutlineOf, outlineOf, SYSTEM_ID } from "../../bridge/ids";
import { rulesOf } from "../../bridge/rules";
import { asGear } from "../../bridge/snapshot";
import { localize, warn } from "../../bridge/viewer";
import { world } from "../../compat";
import { TEXT } from "../../data/fields";
import { groupOf } from "../forms/edits";
import { openSheet } from "./open";

export function itemShape(ruleset: Outline, type: string): Shape {
  const data = ruleset.itemTypes[type]?.data.shape ?? groupOf({});
  return groupOf({ name: TEXT, system: groupOf({ data, description: TEXT }) });
}

/** The system's own compendia come first. */
async function fromCompendia(ruleset: Ruleset, name: string): Promise<Item | undefined> {
  const packs = world().packs.filter((pack) => pack.documentName === "Item");
  const isOurs = (pack: { collection: string }): number => Number(pack.collection.startsWith(`${SYSTEM_ID}.`));
  for (const pack of packs.sort((a, b) => isOurs(b) - isOurs(a))) {
    const index = (await pack.getIndex()).contents as { _id: string; name?: string; type?: string }[];
    const entry = index.find(
      (each) => sameName(each.name ?? "", name) && Object.hasOwn(ruleset.itemTypes, each.type ?? ""),
    );
    if (entry) return (await pack.getDocument(entry._id)) as Item | undefined;
  }
  return undefined;
}

/** The item, what it grants, and what those grant, leaving out whatever the character has already. */
async function withGrants(ruleset: Ruleset, actor: Actor, item: Item): Promise<Item[]> {
  const found = [item];
  const had = new Set([item, ...actor.items].map(({ name }) => plainName(name)));
  for (const granter of found) {
    for (const name of ruleset.granted?.(asGear(granter)) ?? []) {
      if (had.has(plainName(name))) continue;
      had.add(plainName(name));
      const granted = await fromCompendia(ruleset, name);
      if (granted) found.push(granted);
      else warn(localize("SHEET.notGranted", { item: granter.name, missing: name }));
    }
  }
  return found;
}

/** Copies a dropped item, and all that comes with it, to a character in one write. */
export async function receiveItem(actor: Actor, item: Item): Promise<Item | null> {
  const ruleset = await rulesOf(outlineOf(actor));
  if (findOutlineOf(item)?.id !== ruleset.id) {
    warn(localize("SHEET.wrongRuleset", { item: item.name, game: say(`${ruleset.prefix}.title`) }));
    return null;
  }
  const sources = (await withGrants(ruleset, actor, item)).map((each) =>
    world().items.fromCompendium(each, { clearFolder: true }),
  );
  const created = await actor.createEmbeddedDocuments("Item", sources as never);
  return created[0] ?? null;
}

export async function addItem(actor: Actor, type: string): Promise<void> {
  const name = localize(`TYPES.Item.${type}`);
  const created = await actor.createEmbeddedDocuments("Item", [{ name, type }] as never);
  await openSheet(created[0]);
}

export async function deleteItem(item: Item): Promise<void> {
  const content = `<p>${foundry.utils.escapeHTML(localize("SHEET.deleteAsk", { name: item.name }))}</p>`;
  if (await foundry.applications.api.DialogV2.confirm({ window: { title: "SHEET.deleteTitle" }, content }))
    await item.delete();
}
