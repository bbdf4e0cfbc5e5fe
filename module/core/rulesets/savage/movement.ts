import { rollOne, say, show, tenths, who, type Script } from "../../kernel";
import { paceLeft, requireConscious } from "./effort";
import type { Battle, Deed, Fighter, Turn } from "./game";
import { restraint } from "./status";
import { runningDie } from "./traits";

/** SW-114 to SW-116, SW-01. */
export function requireMobile(act: Deed, turn: Turn | undefined): void {
  const { fight, by } = act;
  requireConscious(act);
  if (restraint(fight, by)) act.object("SAVAGE.refusal.held", { who: who(by) });
  if (turn?.aiming) act.object("SAVAGE.refusal.aiming", { who: who(by) });
}

/** SW-89, SW-36. Running costs every action of the turn 2, so it cannot start after one. */
export function mayRun({ running, used }: Turn): boolean {
  return running === 0 && used === 0;
}

export function* startRunning(fight: Battle, runner: Fighter, turn: Turn): Script {
  const sides = runningDie(fight, runner);
  const face = yield* rollOne(runner, "run", sides);
  turn.running = face;
  show(fight, () => ({
    kind: "test",
    who: runner.id,
    name: "run",
    label: say("SAVAGE.do.run"),
    sides,
    dice: [{ face }],
    tallies: [],
    result: say("SAVAGE.result.runs", { inches: tenths(paceLeft(fight, runner, turn)) }),
    rule: "SW-89",
    report: { total: face, die: sides },
  }));
}
