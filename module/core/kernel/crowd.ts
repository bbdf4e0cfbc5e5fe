import type { Fight } from "./fight";
import { choose, type Question } from "./question";
import type { Request, Script } from "./script";
import { say, type Id } from "./text";

/** With fewer characters of the GM's than this, each is simply asked. */
const CROWD = 4;

type ForAll = "yes" | "no" | "each";

function holdsUpTheGm(fight: Fight, request: Request): request is Question {
  if (request.kind !== "question" || request.form.type !== "confirm") return false;
  return !request.late && !request.routine && fight.cast.get(request.who)?.player === false;
}

/** A standing answer on the question's topic leaves each character to their own. */
function askForAll({ who, name, topic = name, text, rule, gm }: Question): Script<ForAll> {
  const choices = (["yes", "no", "each"] as const).map((value) => ({ value, label: say(`TIME.crowd.${value}`) }));
  return choose<ForAll>({ id: who }, "crowd", { text, rule, gm, topic, choices, declined: "each" });
}

/** Plays a script. When it puts one question to a second character of the GM's, the GM may answer for all the rest. */
export function* askingCrowdsOnce(fight: Fight, script: Script): Script {
  if ([...fight.cast.values()].filter(({ player }) => !player).length < CROWD) return yield* script;
  const firstAsked = new Map<string, Id>();
  const settled = new Map<string, ForAll>();
  for (let step = script.next(); !step.done;) {
    const request = step.value;
    let forAll: ForAll = "each";
    if (holdsUpTheGm(fight, request)) {
      const { name, who } = request;
      const first = firstAsked.get(name) ?? who;
      firstAsked.set(name, first);
      if (first !== who && !settled.has(name)) settled.set(name, yield* askForAll(request));
      forAll = settled.get(name) ?? "each";
    }
    step = script.next(forAll === "each" ? yield request : forAll === "yes");
  }
}
