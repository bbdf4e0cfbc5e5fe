import { line, say, tally, tell, verbatim, who, type Text } from "../../../kernel";
import type { Trial } from "../rules/dice";
import type { Lines } from "../rules/lines";
import { poolOf, skillPool } from "../rules/pools";
import type { Deed, Person, Scene, Skill } from "../schema";
import { creatureOf, knows } from "./known";
import { madeSo } from "./running";
import type { Passion } from "./vocabulary";

/** AS-C37 to AS-C42. */
export const KEY_SKILLS: Record<Passion, Skill[]> = {
  despair: ["survival", "persuasion", "operations"],
  fear: ["combat", "tactics", "sabotage"],
  greed: ["stealth", "empathy", "rigging"],
  hunger: ["stealth", "animalKen", "medicine"],
  loneliness: ["larceny", "intimidation", "artisan"],
  rage: ["athletics", "bureaucracy", "research"],
};

export function passionName(passion: Passion): Text {
  return say(`SUNDOWN.choice.passion.${passion}`);
}

/** AS-C32, AS-C33. */
export function frenzyTrial(
  act: Deed<{ edge: boolean; specialized: boolean }>,
  passion: Passion,
  needed: Lines,
): Trial {
  const { fight, by, command, options } = act;
  const pairings = KEY_SKILLS[passion].map((skill) => ["willpower", skill] as const);
  const dice = [
    ...skillPool(fight, by, pairings, options.specialized),
    creatureOf(by)?.spawn && line("spawn", -2, "AS-C33"),
  ];
  const temper = knows(by, "Temperamental") && line("temperamental", 1, "AS-C33", verbatim("Temperamental"));
  const threshold = tally(command, "threshold", [...needed, temper]);
  const urgent = (hits: number): boolean => hits < threshold.total;
  return { name: "frenzy", pool: poolOf(command, by, dice, options), threshold, urgent, improvable: urgent };
}

export function startFrenzy(fight: Scene, person: Person, passion: Passion, threshold: number): void {
  const data = { who: who(person), passion: passionName(passion) };
  if (madeSo(person, "numb") || creatureOf(person)?.family === "evilPlant") {
    tell(fight, say("SUNDOWN.frenzy.numb", data), { secret: person.id });
    return;
  }
  person.state.frenzy = { passion, threshold: Math.min(99, Math.max(0, threshold)), fresh: true };
  tell(fight, say("SUNDOWN.frenzy.begins", data), {
    tone: "grave",
    rule: "AS-C34",
    secret: person.id,
    instead: say("SUNDOWN.frenzy.seen", { who: who(person) }),
  });
}
