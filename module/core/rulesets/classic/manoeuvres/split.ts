import { assign, choice, group, line, refuse, say, tally, tell, who, type Script } from "../../../kernel";
import { hasWholeAction, mustBeAble } from "../actions";
import { manoeuvre, type Character } from "../game";
import { withinDiceLimit } from "../rolls";
import { turnOf } from "../status";
import { POOLS, USES, type Use } from "../tables";
import { poolSize } from "../traits";

const FURTHER = choice("use", ["none", ...USES], "none");

function* divide(character: Character, uses: Use[], dice: number): Script<number[]> {
  const even = uses.map((_, index) => Math.max(1, Math.ceil((dice - index) / uses.length)));
  if (dice <= uses.length) return even;
  const choices = Array.from({ length: dice - uses.length + 1 }, (_, index) => ({
    value: index + 1,
    label: say("CLASSIC.ask.dice", { n: index + 1 }),
  }));
  return yield* assign(character, "divide", {
    text: say("CLASSIC.ask.divide", { who: who(character), n: dice }),
    rule: "CL-64",
    rows: uses.map((use) => ({ label: say(`CLASSIC.choice.use.${use}`), choices })),
    proposed: even,
    total: dice,
  });
}

/** CL-64. The smallest of the pools is divided among the actions. */
export const split = manoeuvre({
  id: "split",
  icon: "code-fork",
  rule: "CL-64",
  options: group({
    first: choice("use", USES, "shoot"),
    second: choice("use", USES, "shoot"),
    third: FURTHER,
    fourth: FURTHER,
    fifth: FURTHER,
  }),
  common: ["first", "second", "third"],
  plan(act) {
    const { fight, by, options } = act;
    const named = { who: who(by) };
    const turn = turnOf(fight, by) ?? refuse("CLASSIC.refusal.notInCombat", named);
    mustBeAble(act);
    if (!hasWholeAction(turn)) act.object("CLASSIC.refusal.noWholeAction", named);
    // CL-82.
    if (turn.rage) act.object("CLASSIC.refusal.rageOrSplit", named);
    const uses = [options.first, options.second, options.third, options.fourth, options.fifth].filter(
      (use) => use !== "none",
    );
    const pools = uses.flatMap((use) => (use === "other" ? [] : poolSize(fight, by, POOLS[use])));
    if (pools.length === 0) refuse("CLASSIC.refusal.nothingToSplit");
    const pool = tally(act.command, "pool", [line("smallest", Math.min(...pools), "CL-64")], { secret: by.id });
    if (pool.total < uses.length) act.object("CLASSIC.refusal.tooFewDice", { dice: pool.total, actions: uses.length });
    return { turn, uses, dice: withinDiceLimit(pool.total), tallies: [pool] };
  },
  *run({ fight, by }, { turn, uses, dice }) {
    const shares = yield* divide(by, uses, dice);
    turn.split = true;
    turn.actions = uses.map((use, index) => ({ use, dice: shares[index] ?? 1 }));
    const actions = uses.map((use) => say(`CLASSIC.choice.use.${use}`));
    tell(fight, say("CLASSIC.tell.splits", { who: who(by), actions }), { rule: "CL-64" });
  },
});
