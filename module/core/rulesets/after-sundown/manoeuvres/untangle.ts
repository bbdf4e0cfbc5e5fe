import {
  group,
  has,
  lift,
  line,
  refuse,
  say,
  tally,
  tell,
  who,
  type Line,
  type Script,
  type Values,
} from "../../../kernel";
import { action } from "../rules/action";
import { ROLL_OPTIONS, rollForm } from "../rules/attack-options";
import { combatOf, holdOn } from "../rules/condition";
import { previewOf, test } from "../rules/dice";
import { paceLine } from "../rules/pace";
import { poolOf, skillPool, type Pairing } from "../rules/pools";
import { together } from "../rules/range";
import { duration, MINUTE } from "../rules/time";
import type { Deed, Person } from "../schema";

export const ESCAPE_TRIES = 2;

const WRIGGLING: Pairing[] = [
  ["strength", "larceny"],
  ["agility", "larceny"],
];

type Options = Values<typeof ROLL_OPTIONS>;
type Try = Deed<Options>;
type Attempt = ReturnType<typeof previewOf> & { bound: Person; bond: string };

export function isTiedUp(person: Person): boolean {
  return has(person, "netted") || has(person, "handcuffed");
}

/** The victim of an Abduct (AS-33) may try from the next round, twice in all. */
function gripLine(act: Deed, hold: NonNullable<Person["state"]["hold"]>): Line {
  const { fight, by } = act;
  if (hold.tries >= ESCAPE_TRIES) act.object("SUNDOWN.refusal.noTries", { who: who(by) });
  if (combatOf(fight, by)?.round === hold.round) act.object("SUNDOWN.refusal.escapeNextRound", { who: who(by) });
  return { ...line("hold", hold.hits, "AS-53"), secret: hold.by };
}

/** The net before the handcuffs. Whoever has failed must wait for the next longer time frame. */
function bondLine(act: Deed, bound: Person): Line {
  const { fight, by } = act;
  if (!isTiedUp(bound)) refuse("SUNDOWN.refusal.notBound", { who: who(bound) });
  const bond = has(bound, "netted") ? line("netted", 2, "AS-53") : line("handcuffed", 3, "AS-53");
  const failure = bound.state.stuck.find((each) => each.by === by.id && each.bond === bond.id);
  if (failure && failure.until > fight.clock) {
    act.object("SUNDOWN.refusal.stuck", { who: who(by), time: duration(failure.until - fight.clock) });
  }
  return bond;
}

function planAttempt({ fight, by, command, options }: Try, bound: Person, bond: Line): Attempt {
  const dice = [...skillPool(fight, by, WRIGGLING, options.specialized), paceLine(fight, by)];
  const trial = {
    name: "untangle",
    pool: poolOf(command, by, dice, options),
    threshold: tally(command, "threshold", [bond]),
  };
  return { ...previewOf(fight, by, trial), bound, bond: bond.id };
}

function* attempt({ fight, by }: Try, { trial, bound, bond }: Attempt): Script {
  const { state } = bound;
  const grip = bond === "hold" ? state.hold : null;
  if (grip) grip.tries += 1;
  const { success } = yield* test(fight, by, trial);
  state.stuck = state.stuck.filter((each) => each.until > fight.clock && !(success && each.bond === bond));
  if (!success) {
    if (!grip) state.stuck.push({ by: by.id, bond, until: fight.clock + MINUTE });
    return;
  }
  if (grip) state.hold = null;
  lift(bound, bond);
  tell(fight, say("SUNDOWN.told.free", { who: who(bound) }), { tone: "good", rule: "AS-53" });
}

const UNTANGLING = {
  icon: "link-slash",
  rule: "AS-53",
  cost: "complex",
  options: group(ROLL_OPTIONS),
  form: (act: Deed) => rollForm(act, "larceny"),
  run: attempt,
} as const;

/** Untangling (AS-53) takes off the outermost bond. */
export const untangle = action<Options, Attempt>({
  ...UNTANGLING,
  id: "untangle",
  plan(act) {
    const hold = holdOn(act.fight, act.by);
    return planAttempt(act, act.by, hold ? gripLine(act, hold) : bondLine(act, act.by));
  },
});

/** Untangling (AS-53) someone else from a net or handcuffs. */
export const helpUntangle = action<Options, Attempt>({
  ...UNTANGLING,
  id: "helpUntangle",
  targets: "one",
  plan(act) {
    const { fight, by, target } = act;
    if (target === by) refuse("SUNDOWN.refusal.self");
    if (!together(fight, by, target)) act.object("SUNDOWN.refusal.notBeside", { who: who(target) });
    return planAttempt(act, target, bondLine(act, target));
  },
});
