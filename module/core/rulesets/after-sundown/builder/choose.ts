import { copy, filled } from "../../../kernel";
import { among, ATTRIBUTES, SKILLS } from "../chronicle/vocabulary";
import { TRAITS, type Gear } from "../schema";
import { flawOf, held, named, ofType, typeOf, type Shelf } from "./held";
import { STORIES, STORY_IDS, type Draft } from "./stories";

function isUntouched({ traits }: Draft): boolean {
  const blank = filled(TRAITS);
  return [...ATTRIBUTES, ...SKILLS].every((key) => traits[key] === blank[key]);
}

/** Figures that someone has set by hand stay, so that a look at a played character changes nothing. */
function chooseStory(draft: Draft, id: (typeof STORY_IDS)[number]): void {
  const { traits, plan } = draft;
  if (!plan.story && isUntouched(draft)) for (const attribute of ATTRIBUTES) traits[attribute] = 1;
  for (const key of ["edge", "potency"] as const) {
    if (traits[key] === (plan.story ? STORIES[plan.story][key] : 0)) traits[key] = STORIES[id][key];
  }
  traits.role = "luminary";
  plan.story = id;
}

function dropType(draft: Draft): void {
  const type = typeOf(draft);
  const powers = type?.data.startingPowers.map((name) => named(ofType(draft.gear, "power"), name)) ?? [];
  const innate: (Gear | undefined)[] = [type, flawOf(draft), ...powers];
  draft.gear = draft.gear.filter((item) => !innate.includes(item));
  if (draft.traits.masterPassion === type?.data.masterPassions[0]) draft.traits.masterPassion = null;
}

/** AS-C13. */
function takeType(draft: Draft, type: Gear<"creature">, shelf: Shelf): void {
  const { startingPowers, distinctiveFlaws, masterPassions } = type.data;
  const powers = startingPowers.map((name) => named(ofType(shelf, "power"), name));
  const flaw = named(ofType(shelf, "trait"), distinctiveFlaws[0] ?? "");
  for (const item of [type, ...powers, flaw]) if (item && !held(draft, item)) draft.gear.push(copy(item));
  draft.traits.masterPassion ??= masterPassions[0] ?? null;
}

function toggle(draft: Draft, item: Gear, shelf: Shelf): void {
  const had = held(draft, item);
  if (item.type === "creature") {
    dropType(draft);
    if (!had) takeType(draft, item, shelf);
  } else if (had) draft.gear = draft.gear.filter((each) => each !== had);
  else draft.gear.push(copy(item));
}

export function choose(draft: Draft, key: string, shelf: Shelf): void {
  const [, kind, value = ""] = /^(\w+):(.*)$/.exec(key) ?? [];
  const item = shelf.find(({ id }) => id === value);
  if (kind === "story" && among(STORY_IDS, value)) chooseStory(draft, value);
  if (kind === "cult" || kind === "syndicate") draft.traits[kind] = draft.traits[kind] === value ? "" : value;
  if (kind === "item" && item) toggle(draft, item, shelf);
}
