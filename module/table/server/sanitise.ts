import sanitizeHtml from "sanitize-html";
import { ForcedReplacement } from "../shared/changes";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../shared/html";
import { asList, type Data } from "../shared/objects";
import { EMBEDDED, type Manifest } from "../shared/protocol";

const CORE_HTML: Record<string, string[] | undefined> = {
  ChatMessage: ["content", "flavor"],
  ActiveEffect: ["description"],
  JournalEntryPage: ["text.content"],
};

function cleanAt(value: unknown, path: string[]): unknown {
  if (value instanceof ForcedReplacement) return new ForcedReplacement(cleanAt(value.value, path));
  const [key, ...rest] = path;
  if (key === undefined) {
    if (typeof value !== "string") return value;
    return sanitizeHtml(value, {
      allowedTags: ALLOWED_TAGS,
      allowedAttributes: ALLOWED_ATTRIBUTES,
      allowedSchemes: ALLOWED_SCHEMES,
    });
  }
  if (typeof value !== "object" || value === null) return value;
  const data = value as Data;
  for (const each of Object.keys(data)) if (key === "*" || key === each) data[each] = cleanAt(data[each], rest);
  return data;
}

/** Cleans core's HTML fields and those that the manifest lists, in a source or a difference. No other field. */
export function sanitise(manifest: Manifest, documentName: string, data: Data, stored: Data = data): void {
  const listed = manifest.documentTypes?.[documentName]?.[String(stored.type)]?.htmlFields ?? [];
  const paths = [...(CORE_HTML[documentName] ?? []), ...listed.map((path) => `system.${path}`)];
  for (const path of paths) cleanAt(data, path.split("."));
  for (const [field, name] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const entry of asList(data[field])) {
      sanitise(
        manifest,
        name,
        entry,
        asList(stored[field]).find(({ _id }) => _id === entry._id),
      );
    }
  }
}
