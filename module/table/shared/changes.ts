import { asData, asList, deepClone, isData, mergeObject, safeEntries, type Data } from "./objects";
import { EMBEDDED } from "./protocol";

const OPERATOR = "__$OPERATOR$__";

export class ForcedDeletion {
  toJSON(): Data {
    return { [OPERATOR]: "ForcedDeletion" };
  }
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  static get(value: unknown): unknown {
    return value instanceof ForcedReplacement ? value.value : value;
  }

  toJSON(): Data {
    return { [OPERATOR]: "ForcedReplacement", value: this.value };
  }
}

/** Parses a message, turning the operators in it back into instances. */
export function parseWithOperators(text: string): unknown {
  return JSON.parse(text, (_key, value: unknown) => {
    if (!isData(value) || !(OPERATOR in value)) return value;
    return value[OPERATOR] === "ForcedDeletion" ? new ForcedDeletion() : new ForcedReplacement(value.value);
  });
}

/** Objects merge, arrays are replaced whole, and a document's embedded collections merge by `_id`. */
export function applyChanges(target: Data, changes: Data, documentName = ""): Data {
  for (const [key, value] of safeEntries(changes)) {
    const embeddedName = EMBEDDED[documentName]?.[key];
    if (value instanceof ForcedDeletion) Reflect.deleteProperty(target, key);
    else if (value instanceof ForcedReplacement) target[key] = deepClone(value.value);
    else if (embeddedName && Array.isArray(value)) target[key] = mergeById(target[key], asList(value), embeddedName);
    else if (isData(value)) target[key] = applyChanges(asData(target[key]), value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

function mergeById(stored: unknown, entries: Data[], documentName: string): Data[] {
  const list = asList(stored);
  for (const entry of entries) {
    const existing = list.find(({ _id }) => _id === entry._id);
    if (existing) applyChanges(existing, entry, documentName);
    else list.push(applyChanges({}, entry, documentName));
  }
  return list;
}

/** The source of an unlinked token's actor: whatever the delta does not override follows the world actor. */
export function applyDelta(base: Data, delta: Data): Data {
  const { items, effects, ...overrides } = deepClone(delta);
  const actor = mergeObject(deepClone(base), overrides);
  for (const [key, own] of Object.entries({ items: asList(items), effects: asList(effects) })) {
    const entries = new Map([...asList(actor[key]), ...own].map((entry) => [entry._id, entry]));
    actor[key] = [...entries.values()].filter((entry) => !entry._tombstone);
  }
  return { ...actor, _id: base._id };
}
