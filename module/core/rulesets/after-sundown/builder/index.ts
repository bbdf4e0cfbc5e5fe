import { defineBuilder, say, type BuildStep } from "../../../kernel";
import type { Sundown } from "../schema";
import { choose } from "./choose";
import { conceptStep } from "./concept";
import { offerOf, ofType, type Shelf } from "./held";
import { lifeStep } from "./life";
import { natureStep } from "./nature";
import { powersStep } from "./powers";
import { attributesStep, skillsStep } from "./ratings";
import { PLAN, STORIES, type Draft, type Plan } from "./stories";

/** The book sets no budget for it. */
function equipmentStep(draft: Draft, shelf: Shelf): BuildStep {
  const weapons = ofType(shelf, "weapon");
  const racks = {
    ranged: weapons.filter(({ data }) => data.weaponKind !== "melee"),
    melee: weapons.filter(({ data }) => data.weaponKind === "melee"),
    armor: ofType(shelf, "armor"),
  };
  return {
    id: "equipment",
    label: say("SUNDOWN.build.equipment.label"),
    help: say("SUNDOWN.build.equipment.help"),
    budgets: [],
    warnings: [],
    panels: Object.entries(racks).map(([rack, items]) => ({
      title: say(`SUNDOWN.build.equipment.${rack}`),
      span: 6,
      widgets: [{ widget: "offers", offers: items.map((item) => offerOf(draft, item)) }],
    })),
  };
}

export const builder = defineBuilder<Sundown, Plan>({
  plan: PLAN,
  choose,
  steps(draft, shelf) {
    const story = draft.plan.story ? STORIES[draft.plan.story] : undefined;
    const concept = conceptStep(draft, story, shelf);
    if (!story) return [concept];
    const hasPowers = story.supernatural || ofType(draft.gear, "power").length > 0;
    return [
      concept,
      attributesStep(draft, story),
      skillsStep(draft, story),
      ...(hasPowers ? [powersStep(draft, story, shelf)] : []),
      lifeStep(draft, story),
      natureStep(draft, story, shelf),
      equipmentStep(draft, shelf),
    ];
  },
});
