import type { Gear } from "../schema";
import { attributeRuns, figuresOn, type Figure } from "./figures";
import type { Lexicon } from "./lexicon";
import { backgroundsIn, namesIn, skillsIn, thingsIn, type NamedEntry, type SkillEntry } from "./lists";
import type { Page, Span } from "./page";
import { sectionsIn, type Section } from "./sections";
import { titleIn } from "./title";

/** What one stat block says. */
export interface Block {
  name?: string;
  figures: Figure[];
  skills: SkillEntry[];
  backgrounds: { name: string; rating: number }[];
  /** Powers, advantages, disadvantages and the creature type. */
  named: NamedEntry<Gear>[];
  equipment: string[];
  unread: { line: number; text: string }[];
}

/** Adds a section's entries to the block, and says whether there were any. */
function readSection(page: Page, section: Section, lexicon: Lexicon, block: Block): boolean {
  const add = <T>(list: T[], entries: T[]): boolean => entries.map((entry) => list.push(entry)).length > 0;
  switch (section.topic) {
    case "attributes":
    case "skills":
      return add(block.skills, skillsIn(page, section, lexicon.skills));
    case "backgrounds":
      return add(block.backgrounds, backgroundsIn(page, section));
    case "powers":
    case "traits":
      return add(block.named, namesIn(page, section, lexicon[section.topic]));
    case "creature":
      return add(block.named, namesIn(page, section, lexicon.creatures));
    case "equipment":
      return add(block.equipment, thingsIn(page, section));
    case undefined:
      return false;
  }
}

function readSections(page: Page, span: Span, lexicon: Lexicon, block: Block): void {
  const sections = sectionsIn(page, span);
  // A second list of starting powers belongs to the next monster, for which the book prints no attributes.
  const [, next] = sections.filter(({ label }) => / starting powers$/i.test(page.slice(label)));
  for (const section of next ? sections.slice(0, sections.indexOf(next)) : sections) {
    const isEmpty = section.topic && /^\W*(?:none\W*)?$/i.test(page.slice(section));
    if (isEmpty) page.take(section);
    if (isEmpty || readSection(page, section, lexicon, block)) page.take(section.label);
  }
}

/** Edge and Potency may stand on a line of their own, away from the attributes. */
function withStrays(page: Page, run: Figure[], all: Figure[], { start, end }: Span): Figure[] {
  const strays = (["edge", "potency"] as const).flatMap((rated) => {
    const isStray = (figure: Figure): boolean =>
      figure.of === rated && figure.start >= start && figure.end <= end && page.slice(figure).includes(":");
    return run.some(({ of }) => of === rated) ? [] : (all.find(isStray) ?? []);
  });
  return [...run, ...strays];
}

/** After another block, a line must look very like a name not to be the end of that block's last list. */
const LIKENESS = { first: -3, later: 2 };

export function blocksOn(page: Page, lexicon: Lexicon, most: number): Block[] | "tooMany" {
  const figures = figuresOn(page);
  const runs = attributeRuns(figures);
  if (runs.length > most) return "tooMany";
  const heads = runs.map((run, index) => {
    const lead = { start: runs[index - 1]?.at(-1)?.end ?? 0, end: run[0]?.start ?? 0 };
    const title = titleIn(page, lead, index === 0 ? LIKENESS.first : LIKENESS.later);
    return { run, title, lead, start: index === 0 ? 0 : (title?.start ?? lead.end) };
  });
  return heads.map(({ run, title, lead, start }, index) => {
    const end = heads[index + 1]?.start ?? page.text.length;
    const own = withStrays(page, run, figures, { start, end });
    const block: Block = {
      name: title?.name,
      figures: own,
      skills: [],
      backgrounds: [],
      named: [],
      equipment: [],
      unread: [],
    };
    for (const span of title ? [title, ...own] : own) page.take(span);
    readSections(page, { start: title?.end ?? start, end: lead.end }, lexicon, block);
    readSections(page, { start: run.at(-1)?.end ?? end, end }, lexicon, block);
    return { ...block, unread: page.unread({ start, end }) };
  });
}
