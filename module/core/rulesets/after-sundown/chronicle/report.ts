import type { Json } from "../../../kernel";
import { attribute, rating } from "../rules/scores";
import type { Person, Scene } from "../schema";
import { backgroundsOf } from "./gains";
import { ATTRIBUTES, SKILLS } from "./vocabulary";

/** What a fight file's report says of powers and play between fights. */
export function chronicleReport(fight: Scene, person: Person): Record<string, Json> {
  const { running, suppressed, frenzy, karma } = person.state;
  const chase = fight.shared.chases.find(({ quarry, pursuer }) => quarry === person.id || pursuer === person.id);
  const ratings = [
    ...ATTRIBUTES.map((name) => [name, attribute(fight, person, name)] as const),
    ...SKILLS.filter((name) => rating(person, name) > 0).map((name) => [name, rating(person, name)] as const),
    ...backgroundsOf(person).map(({ name, rating: value }) => [name, value] as const),
  ];
  return {
    ratings: Object.fromEntries(ratings),
    running: running.map(({ name }) => name),
    suppressed,
    frenzy: frenzy?.passion ?? null,
    karma,
    lead: chase?.lead ?? null,
  };
}
