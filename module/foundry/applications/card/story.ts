import {
  mentioned,
  type Beat,
  type Card,
  type Die,
  type Id,
  type Ruleset,
  type Tally,
  type TestBeat,
} from "../../../core";
import { localize, type Viewer } from "../../bridge/viewer";
import { presentButtons, presentTally, presentTrack, ruleTip, type ShownTally } from "../forms/present";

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

function presentReasons(ruleset: Ruleset, viewer: Viewer, tallies: Tally[] = []): object | undefined {
  const shown = tallies.flatMap((each): ShownTally | [] => presentTally(ruleset, viewer, each) ?? []);
  const changed = tallies.some(({ lines }) => lines.some(({ was }) => was !== undefined));
  return shown.length ? { tallies: shown, changed } : undefined;
}

function presentTest(ruleset: Ruleset, viewer: Viewer, beat: TestBeat): object {
  const open = viewer.maySee(beat.who);
  return {
    name: viewer.say({ who: beat.who }),
    label: viewer.say(beat.label),
    result: viewer.say(beat.result),
    outcome: beat.success === undefined ? "" : beat.success ? "success" : "failure",
    brief: beat.score !== undefined,
    dice: open ? beat.dice.map((die) => presentDie(die, beat.sides)) : [],
    reasons: presentReasons(ruleset, viewer, beat.tallies),
  };
}

/** A beat about nobody but the hidden would give them away. */
function concernsOnlyHidden(viewer: Viewer, beat: Beat): boolean {
  if (beat.kind === "test") return !viewer.knows(beat.who);
  const named = beat.kind === "line" || beat.kind === "heading" ? mentioned(beat.text) : [];
  return named.length > 0 && !named.some((id) => viewer.knows(id));
}

function presentBeat(ruleset: Ruleset, viewer: Viewer, beat: Beat): object | undefined {
  if (concernsOnlyHidden(viewer, beat)) return undefined;
  const tip = ruleTip(ruleset, beat.rule);
  if (!viewer.maySee(beat.secret)) {
    const instead: Beat | undefined = beat.instead && { kind: "line", text: beat.instead, rule: undefined };
    return instead && presentBeat(ruleset, viewer, instead);
  }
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
      return { buttons: presentButtons(ruleset, viewer, beat.buttons) };
  }
}

/** Puts each run of scored rolls, such as an initiative batch, highest first. */
function ranked(story: Beat[]): Beat[] {
  const runs: Beat[][] = [];
  const score = (beat: Beat | undefined): number => (beat?.kind === "test" ? (beat.score ?? NaN) : NaN);
  for (const beat of story) {
    const run = runs.at(-1);
    if (run && !Number.isNaN(score(beat) + score(run[0]))) run.push(beat);
    else runs.push([beat]);
  }
  return runs.flatMap((run) => run.sort((a, b) => score(b) - score(a)));
}

export interface Section {
  /** The victim whose row it is. */
  about?: Id;
  spared: boolean;
  /** Whether the GM can undo this row alone. */
  undoable: boolean;
  beats: object[];
}

/** A card with its story unpacked. */
export type ToldCard = Omit<Card, "story"> & { story: Beat[] };

/** The story as this viewer may read it, cut at its headings. */
export function presentStory(ruleset: Ruleset, viewer: Viewer, card: ToldCard, gm: boolean): Section[] {
  const sections: Section[] = [{ spared: false, undoable: false, beats: [] }];
  for (const beat of ranked(card.story)) {
    if (beat.kind === "heading") {
      const { about } = beat;
      const undoable = gm && card.status === "done" && card.patches.some(({ subject }) => subject === about);
      sections.push({ about, undoable, spared: card.spared?.some((id) => id === about) ?? false, beats: [] });
    }
    const shown = beat.kind === "buttons" && card.status !== "done" ? undefined : presentBeat(ruleset, viewer, beat);
    if (shown) sections.at(-1)?.beats.push(shown);
  }
  return sections.filter(({ about, beats }) => beats.length > 0 && (about === undefined || viewer.knows(about)));
}
