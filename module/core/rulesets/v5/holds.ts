import { has, who, type Id } from "../../kernel";
import type { Action, Conflict, Fighter } from "./game";
import { outOfFight } from "./tracks";

function holds(holder: Fighter | undefined, held: Fighter | undefined): boolean {
  if (!holder || !held || outOfFight(holder) || has(held, "dead")) return false;
  return holder.state.holding === held.id && held.state.heldBy === holder.id;
}

function find(fight: Conflict, id: Id | null): Fighter | undefined {
  return id === null ? undefined : fight.cast.get(id);
}

export function holderOf(fight: Conflict, held: Fighter): Fighter | undefined {
  const holder = find(fight, held.state.heldBy);
  return holds(holder, held) ? holder : undefined;
}

export function captiveOf(fight: Conflict, holder: Fighter): Fighter | undefined {
  const held = find(fight, holder.state.holding);
  return holds(holder, held) ? held : undefined;
}

export function letGo(fight: Conflict, holder: Fighter): void {
  const held = find(fight, holder.state.holding);
  holder.state.holding = null;
  if (held?.state.heldBy !== holder.id) return;
  held.state.heldBy = null;
  held.state.bitten = false;
}

/** V5-34. One holds one: any earlier hold by the holder, on the victim, or the other way round, ends. */
export function takeHold(fight: Conflict, holder: Fighter, victim: Fighter): void {
  const rival = holderOf(fight, victim);
  if (rival) letGo(fight, rival);
  if (victim.state.holding === holder.id) letGo(fight, victim);
  letGo(fight, holder);
  holder.state.holding = victim.id;
  victim.state.heldBy = holder.id;
  victim.state.bitten = false;
}

/** V5-35. */
export function mayEngage(fight: Conflict, fighter: Fighter, other: Fighter): boolean {
  return (holderOf(fight, fighter) ?? other) === other;
}

export function checkFreeToEngage(act: Action, target: Fighter): void {
  const holder = holderOf(act.fight, act.by);
  if (holder && holder !== target) act.object("V5.refusal.held", { who: who(act.by), holder: who(holder) });
}
