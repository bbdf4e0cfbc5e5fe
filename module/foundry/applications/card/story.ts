import {
  sufferedBy,
  type Card,
  type Die,
  type Fight,
  type Id,
  type KnownBeat,
  type KnownTally,
  type Ruleset,
} from "../../../core";
import { localize, type Viewer } from "../../bridge/viewer";
import { presentButtons, presentTrack, ruleTip } from "../forms/present";
import { presentTally } from "../forms/tallies";

export interface ShownDie {
  faces: string;
  sides: number;
  classes: string;
  spoken: string;
}

export function presentDie({ face, aces = [], sides, is = [] }: Die, usualSides: number): ShownDie {
  const faces = [face, ...aces].join("+");
  const marks = is.map((mark) => localize(`FIGHT.die.${mark}`));
  const spoken = [localize("FIGHT.die.face", { sides: sides ?? usualSides, faces }), ...marks].join(", ");
  return { faces, sides: sides ?? usualSides, classes: [...is, ...(aces.length ? ["aced"] : [])].join(" "), spoken };
}

function presentReasons(ruleset: Ruleset, viewer: Viewer, tallies: KnownTally[]): object | undefined {
  const changed = tallies.some(({ lines }) => lines.some(({ was }) => was !== undefined));
  return tallies.length ? { tallies: tallies.map((each) => presentTally(ruleset, viewer, each)), changed } : undefined;
}

function presentTest(ruleset: Ruleset, viewer: Viewer, beat: Extract<KnownBeat, { kind: "test" }>): object {
  return {
    name: viewer.say({ who: beat.who }),
    label: viewer.say(beat.label),
    result: viewer.say(beat.result),
    outcome: beat.success === undefined ? "" : beat.success ? "success" : "failure",
    brief: beat.score !== undefined,
    dice: beat.dice.map((die) => presentDie(die, beat.sides)),
    reasons: presentReasons(ruleset, viewer, beat.tallies),
  };
}

function presentBeat(ruleset: Ruleset, viewer: Viewer, beat: KnownBeat, fight: Fight | undefined): object {
  const tip = ruleTip(ruleset, beat.rule);
  switch (beat.kind) {
    case "test":
      return { test: presentTest(ruleset, viewer, beat), tip };
    case "line":
      return {
        line: viewer.say(beat.text),
        tone: beat.tone,
        reasons: presentReasons(ruleset, viewer, beat.tallies),
        tip,
      };
    case "heading":
      return { heading: viewer.say(beat.text), tip };
    case "track":
      return { track: presentTrack(viewer, beat.track) };
    case "buttons":
      return { buttons: presentButtons(ruleset, viewer, beat.buttons, fight) };
  }
}

/** Puts each run of scored rolls, such as an initiative batch, highest first. */
function ranked(story: KnownBeat[]): KnownBeat[] {
  const runs: KnownBeat[][] = [];
  const score = (beat: KnownBeat | undefined): number => (beat?.kind === "test" ? (beat.score ?? NaN) : NaN);
  for (const beat of story) {
    const run = runs.at(-1);
    if (run && !Number.isNaN(score(beat) + score(run[0]))) run.push(beat);
    else runs.push([beat]);
  }
  return runs.flatMap((run) => run.sort((a, b) => score(b) - score(a)));
}

/** A row is headed by its victim's name, so its numbers need not repeat it. */
function inRowOf(victim: Id | undefined, beat: KnownBeat): KnownBeat {
  if (!("tallies" in beat)) return beat;
  return { ...beat, tallies: beat.tallies.map((each) => (each.of === victim ? { ...each, of: undefined } : each)) };
}

export interface Section {
  /** The victim whose row it is. */
  about?: Id;
  spared: boolean;
  /** Whether the GM can spare this victim, or take that back. */
  undoable: boolean;
  beats: object[];
}

/** What this viewer may read of a card's story, cut at its headings. */
export function presentStory(
  ruleset: Ruleset,
  viewer: Viewer,
  card: Card,
  story: KnownBeat[],
  gm: boolean,
  fight: Fight | undefined,
): Section[] {
  const sections: Section[] = [{ spared: false, undoable: false, beats: [] }];
  for (const beat of ranked(story)) {
    if (beat.kind === "heading") {
      const { about } = beat;
      const undoable = gm && card.status === "done" && !card.writing && sufferedBy(card, about ?? "").length > 0;
      sections.push({ about, undoable, spared: card.spared?.some((id) => id === about) ?? false, beats: [] });
    }
    const section = sections.at(-1);
    if (beat.kind !== "buttons" || (card.status === "done" && !section?.spared))
      section?.beats.push(presentBeat(ruleset, viewer, inRowOf(section.about, beat), fight));
  }
  return sections.filter(({ beats }) => beats.length > 0);
}
