// Joins two people's changes to one text, paragraph by paragraph. It knows nothing of Foundry.

/** A paragraph that occurs twice is two paragraphs. */
function numbered(paragraphs: string[]): string[] {
  const seen = new Map<string, number>();
  return paragraphs.map((text) => {
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return `${seen.get(text) ?? 0} ${text}`;
  });
}

/** `theirs` with the changes that `mine` made to `base`. A paragraph that both rewrote is kept in both forms. */
export function merged(base: string[], mine: string[], theirs: string[]): string[] {
  const [before, typed] = [new Set(numbered(base)), new Set(numbered(mine))];
  const result = numbered(theirs).filter((each) => typed.has(each) || !before.has(each));
  const isTheirsAlone = (each: string | undefined): boolean => each !== undefined && !typed.has(each);
  let at = 0;
  for (const paragraph of typed) {
    if (result.includes(paragraph)) at = result.indexOf(paragraph) + 1;
    else if (!before.has(paragraph)) {
      while (isTheirsAlone(result[at])) at += 1;
      result.splice(at, 0, paragraph);
      at += 1;
    }
  }
  return result.map((each) => each.slice(each.indexOf(" ") + 1));
}
