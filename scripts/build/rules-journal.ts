import * as v from "valibot";
import { paragraphs } from "../../module/core";
import { escapeHtml, idOf, stored, type Pack } from "./pack-documents";

const Rule = v.object({ name: v.string(), text: v.string(), ruling: v.optional(v.string()) });

/** The part of a ruleset's dictionary that states its rules. */
const Rulebook = v.object({
  title: v.string(),
  rule: v.optional(v.record(v.string(), Rule), {}),
  chapter: v.optional(v.record(v.string(), v.object({ name: v.string(), rules: v.string() })), {}),
});

function section(id: string, { name, text, ruling }: v.InferOutput<typeof Rule>): string {
  const marked = ruling ? `<blockquote><p><strong>Ruling.</strong> ${escapeHtml(ruling)}</p></blockquote>` : "";
  return `<h2>${escapeHtml(`${name} (${id})`)}</h2>${paragraphs(text)}${marked}`;
}

/** A journal of the rules as the system plays them, a page for each chapter, from the strings that the cards cite. */
export function rulesJournal(ruleset: string, strings: unknown): Pack {
  const book = v.safeParse(Rulebook, strings);
  if (!book.success) throw new Error(`The strings of ${ruleset} do not state its rules:\n${v.summarize(book.issues)}`);
  const name = `${ruleset}-rules`;
  const label = `${book.output.title}: Rules`;
  const id = idOf(name);
  const pages = Object.entries(book.output.chapter).map(([key, chapter], index) => {
    const sections = (chapter.rules.match(/\S+/g) ?? []).map((ruleId) => {
      const rule = book.output.rule[ruleId];
      if (!rule) throw new Error(`Chapter "${key}" of ${ruleset} lists ${ruleId}, but there is no such rule.`);
      return section(ruleId, rule);
    });
    return {
      ...stored("journal.pages", idOf(name, key), chapter.name, id),
      type: "text",
      sort: (index + 1) * 100_000,
      title: { show: true, level: 1 },
      text: { format: 1, content: sections.join("") },
    };
  });
  const documents = [{ ...stored("journal", id, label), pages }];
  return { name, label, ruleset, type: "JournalEntry", players: true, documents };
}
