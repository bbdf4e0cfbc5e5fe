import * as v from "valibot";

/** A file that cannot be used. Its message names the place and the cause. */
export class BadFile extends Error {
  override name = "BadFile";
}

function problemOf(issue: v.BaseIssue<unknown>): string {
  if (issue.type === "strict_object" && issue.expected === "never") return "is not a known field";
  if (issue.received === "undefined") return "is missing";
  return `is wrong (${issue.message})`;
}

export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown, place: string): T {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  throw new BadFile(field ? `${place}: "${field}" ${problemOf(issue)}.` : `${place} ${problemOf(issue)}.`);
}
