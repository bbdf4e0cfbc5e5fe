import { line, say, who, type Text } from "../../kernel";
import type { Action, Turn } from "./combat";
import type { Act, Character, Fight } from "./game";
import { effortOf, prepare, type EffortOptions, type Roll } from "./rolls";
import { disability, isActing, turnOf } from "./status";
import { POOLS, type Use } from "./tables";
import { handicaps, poolLines, totalOf, type Lines } from "./traits";

/** What will pay for something: one of the turn's actions, a Rage action, or nothing. */
export type Claim = Action | "rage" | "free";

/** Those who act at the same moment finish their action whatever befalls them (CL-61). */
export function mustBeAble(act: Act): void {
  const { by, fight } = act;
  const reason = disability(by);
  if (reason && !turnOf(fight, by)?.tied) {
    act.object("CLASSIC.refusal.unable", { who: who(by), status: say(`CLASSIC.status.${reason}`) });
  }
}

/** Whether the round's one action is still whole. It may be declared as a defence, but not yet used. */
export function hasWholeAction(turn: Turn): boolean {
  return turn.actions.length === 1 && !turn.split;
}

/** CL-82. One Rage action in each pass. */
function hasRageAction(turn: Turn, pass: number): boolean {
  return turn.rage !== undefined && turn.rage.left > 0 && turn.rage.lastPass < pass;
}

export function mayAct(fight: Fight, character: Character): boolean {
  const turn = turnOf(fight, character);
  const pass = fight.combat?.pass ?? 0;
  if (!turn || !isActing(fight, character)) return false;
  return pass > 0 ? hasRageAction(turn, pass) : turn.actions.length > 0;
}

/** Finds the action that `use` would take, or objects. Only a dive may be made under cover fire (CL-R20). */
export function claim(act: Act, use: Use | "dive"): Claim {
  const { by, fight } = act;
  const named = { who: who(by) };
  mustBeAble(act);
  if (by.state.pinned && use !== "dive") act.object("CLASSIC.refusal.pinned", named);
  const turn = turnOf(fight, by);
  if (!turn || !fight.combat) return "free";
  if (!isActing(fight, by)) act.object("CLASSIC.refusal.notYourTurn", named);
  // CL-19.
  if (turn.aiming) act.object("CLASSIC.refusal.aiming", named);
  if (fight.combat.pass > 0) {
    if (!hasRageAction(turn, fight.combat.pass)) act.object("CLASSIC.refusal.noAction", named);
    return "rage";
  }
  const action = turn.actions.find((each) => use === "dive" || each.use === null || each.use === use);
  if (!action) act.object(turn.actions.length > 0 ? "CLASSIC.refusal.declared" : "CLASSIC.refusal.noAction", named);
  return action ?? "free";
}

export function spend(fight: Fight, character: Character, claimed: Claim): void {
  const turn = turnOf(fight, character);
  if (!turn || claimed === "free") return;
  if (claimed !== "rage") turn.actions = turn.actions.filter((each) => each !== claimed);
  else if (turn.rage)
    turn.rage = { ...turn.rage, left: Math.max(0, turn.rage.left - 1), lastPass: fight.combat?.pass ?? 0 };
}

/** The dice set aside for it, when it is part of a split pool. */
export function shareOf(claimed: Claim): number | null {
  return typeof claimed === "object" ? claimed.dice : null;
}

export function costOf(claimed: Claim): Text | undefined {
  if (claimed === "free") return undefined;
  if (claimed === "rage") return say("CLASSIC.cost.rageAction");
  return say(claimed.dice === null ? "CLASSIC.cost.action" : "CLASSIC.cost.share");
}

export function costWithRounds(claimed: Claim, rounds: number): Text | undefined {
  const action = costOf(claimed);
  if (rounds === 0) return action;
  const ammunition = say("CLASSIC.cost.rounds", { n: rounds });
  return action ? say("CLASSIC.cost.both", { action, ammunition }) : ammunition;
}

/** The plan of an action that needs no roll. */
export function simpleAction(act: Act, use: "other" | "dive" = "other"): { claimed: Claim; cost?: Text } {
  const claimed = claim(act, use);
  return { claimed, cost: costOf(claimed) };
}

/** Cuts a pool down to a share (CL-64, CL-39). */
export function cutTo(pool: Lines, share: number | null, rule: string): Lines {
  const cut = share === null ? 0 : share - totalOf(pool);
  return cut < 0 ? [...pool, line("split", cut, rule)] : pool;
}

interface ActionRecipe {
  name: string;
  use: keyof typeof POOLS;
  claimed: Claim;
  difficulty: Lines;
  needed?: number;
}

/** The roll for an action whose difficulty depends on the actor alone. */
export function actionRoll(act: Act<EffortOptions>, { name, use, claimed, difficulty, needed }: ActionRecipe): Roll {
  const { by, fight } = act;
  return prepare(fight, act.command, by, name, {
    pool: cutTo(poolLines(fight, by, POOLS[use]), shareOf(claimed), "CL-64"),
    difficulty: [...difficulty, ...handicaps(by, POOLS[use])],
    effort: effortOf(act, POOLS[use]),
    needed,
  });
}
