import type { BaseDocument } from "./base";
import { collections, packs } from "./registry";

function descend(root: unknown, path: string[]): BaseDocument | null {
  let here = root as BaseDocument | undefined;
  for (let step = 0; here && step < path.length; step += 2) {
    here = here.getEmbeddedDocument(path[step] ?? "", path[step + 1] ?? "");
  }
  return here ?? null;
}

/** For a compendium document this gives only its index entry. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): unknown {
  const [first = "", second = "", ...rest] = uuid?.split(".") ?? [];
  if (first !== "Compendium") return descend(collections.get(first)?.get(second), rest);
  const [name = "", , id, ...embedded] = rest;
  if (!embedded.length) return packs.get(`${second}.${name}`)?.index.get(id) ?? null;
  if (strict) throw new Error(`${String(uuid)} is embedded in a compendium and cannot be read synchronously.`);
  return null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<BaseDocument | null> {
  const [first, scope = "", name = "", , id = "", ...embedded] = uuid?.split(".") ?? [];
  if (first !== "Compendium") return fromUuidSync(uuid) as BaseDocument | null;
  return descend(await packs.get(`${scope}.${name}`)?.getDocument(id), embedded);
}
