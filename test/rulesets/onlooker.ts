import { english } from "../../module";
import { knownAccount, knownInForce, knownOdds, knownTracker, lookUp, phrase, type Ruleset } from "../../module/core";
import { objectsIn } from "./random-player";

const language = { template: (key: string) => lookUp(english, key) ?? key, name: (id: string) => id };

/** A player who owns the character `pc`, sees everyone else, and may read no other sheet. */
export function onlooker(ruleset: Ruleset) {
  const viewer = { knows: () => true, maySee: (id?: string) => id === undefined || id === "pc" };
  const words = (view: unknown) =>
    objectsIn(view)
      .filter(({ key }) => typeof key === "string")
      .map((text) => phrase(text, language))
      .join("\n");
  return {
    odds: (preview) => knownOdds(viewer, preview),
    inForce: (fight, id: string) => words(knownInForce(viewer, id, ruleset.inForce(fight, fight.cast.get(id)))),
    tracker: (fight) => words(knownTracker(viewer, ruleset.tracker(fight))),
    card: ({ story }, command) =>
      words(knownAccount(viewer, ruleset, { command, story, title: { key: "FIGHT.edit" }, endedTurn: false }).story),
  };
}
