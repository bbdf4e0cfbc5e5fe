import { phrase, say, type Beat, type Die, type Language, type Tally } from "../kernel";

function dieText({ face, aces = [], is = [] }: Die): string {
  const faces = [face, ...aces].join(">");
  return is.includes("dropped") ? `(${faces})` : is.includes("rerolled") ? `${faces}*` : faces;
}

function tallyText({ id, total, lines }: Tally, prefix: string, language: Language): string {
  const reasons = lines.map(
    (line) => `${phrase(line.label ?? say(`${prefix}.line.${line.id}`), language)} ${line.value}`,
  );
  return `  ${language.template(`${prefix}.tally.${id}`)} ${total}${reasons.length ? `: ${reasons.join(", ")}` : ""}`;
}

/** A story as lines of plain text, secrets and all. */
export function narrate(story: readonly Beat[], prefix: string, language: Language): string[] {
  return story.flatMap((beat) => {
    if (beat.kind === "buttons") return [];
    if (beat.kind === "heading") return [phrase(beat.text, language)];
    if (beat.kind === "track") {
      return [`${phrase(beat.track.label, language)} ${beat.track.boxes.map((marks) => `[${marks || " "}]`).join("")}`];
    }
    const reasons = (beat.tallies ?? []).map((each) => tallyText(each, prefix, language));
    if (beat.kind === "line") return [phrase(beat.text, language), ...reasons];
    const roll = `${language.name(beat.who)}, ${phrase(beat.label, language)} [${beat.dice.map(dieText).join(" ")}]`;
    return [`${roll}: ${phrase(beat.result, language)}`, ...(beat.score === undefined ? reasons : [])];
  });
}
