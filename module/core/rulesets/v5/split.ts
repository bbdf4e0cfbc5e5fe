import { assign, line, refuse, say, who, type Script } from "../../kernel";
import type { Fighter } from "./game";
import type { Pool } from "./pools";

export function evenShares(dice: number, targets: number): number[] {
  if (dice < targets) refuse("V5.refusal.tooThin", { dice, targets });
  return Array.from({ length: targets }, (_, at) => Math.floor(dice / targets) + Number(at < dice % targets));
}

/** V5-71. One target's part of the pool. Hunger dice are dealt round the shares that have room for them. */
export function shareOf(pool: Pool, shares: number[], target: number): Pool {
  if (shares.length === 1) return pool;
  const dealt: number[] = [];
  for (let round = 0; dealt.length < pool.hunger; round += 1) {
    dealt.push(...shares.flatMap((share, at) => (share > round ? [at] : [])));
  }
  const dice = shares[target] ?? 0;
  return {
    dice,
    hunger: dealt.slice(0, pool.hunger).filter((at) => at === target).length,
    tally: { ...pool.tally, total: dice, lines: [...pool.tally.lines, line("split", dice - pool.dice, "V5-71")] },
    // One Rouse check pays for the whole pool.
    surge: pool.surge && target === 0,
  };
}

export function* divide(attacker: Fighter, pool: Pool, targets: Fighter[]): Script<number[]> {
  const proposed = evenShares(pool.dice, targets.length);
  if (targets.length === 1 || targets.length === pool.dice) return proposed;
  const choices = Array.from({ length: pool.dice - targets.length + 1 }, (_, at) => ({
    value: at + 1,
    label: say("V5.dice", { dice: at + 1 }),
  }));
  return yield* assign(attacker, "split", {
    text: say("V5.ask.split", { dice: pool.dice }),
    rule: "V5-71",
    rows: targets.map((target) => ({ label: say("V5.name", { name: who(target) }), choices })),
    total: pool.dice,
    proposed,
  });
}
