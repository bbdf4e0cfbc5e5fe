import { confirm, say, tell, who, type Asking, type Script, type Text } from "../../kernel";
import type { Battle, Deed, Fighter } from "./game";

/** SW-79. */
export function startingBennies({ player, traits }: Fighter): number {
  return traits.wildCard ? (player ? 3 : 2) : 0;
}

export function ownBennies(fighter: Fighter): number {
  return fighter.state.bennies ?? startingBennies(fighter);
}

export function heroes(fight: Battle): Fighter[] {
  return [...fight.cast.values()].filter(({ player, traits }) => player && traits.wildCard);
}

export function gmBennies(fight: Battle): number {
  return fight.shared.gmBennies ?? heroes(fight).length;
}

/** The GM's characters draw on the GM's Bennies once their own are gone. */
export function benniesFor(fight: Battle, fighter: Fighter): number {
  return ownBennies(fighter) + (fighter.player ? 0 : gmBennies(fight));
}

export function giveBenny(fighter: Fighter): void {
  fighter.state.bennies = Math.min(99, ownBennies(fighter) + 1);
}

export function giveGmBenny(fight: Battle): void {
  fight.shared.gmBennies = Math.min(99, gmBennies(fight) + 1);
}

/** The cost of an action that takes a Benny. */
export function requireBenny(act: Deed): Text {
  if (benniesFor(act.fight, act.by) === 0) act.object("SAVAGE.refusal.noBennies", { who: who(act.by) });
  return say("SAVAGE.cost.benny");
}

export function spendBenny(fight: Battle, fighter: Fighter): void {
  const own = ownBennies(fighter);
  if (own > 0) fighter.state.bennies = own - 1;
  else if (!fighter.player) fight.shared.gmBennies = Math.max(0, gmBennies(fight) - 1);
  const key = own > 0 ? "SAVAGE.tell.benny" : "SAVAGE.tell.gmBenny";
  tell(fight, say(key, { who: who(fighter) }), { rule: "SW-80", tone: "quiet" });
}

/** SW-80. Offers a use for a Benny, and spends it on a yes. */
export function* offerBenny(
  fight: Battle,
  fighter: Fighter,
  name: string,
  how: Asking<boolean> & { yes: Text; no?: Text },
): Script<boolean> {
  if (benniesFor(fight, fighter) === 0 || !(yield* confirm(fighter, name, { rule: "SW-80", ...how }))) return false;
  spendBenny(fight, fighter);
  return true;
}

export function tellKept(fight: Battle, replaced: boolean): void {
  tell(fight, say(replaced ? "SAVAGE.tell.newRollStands" : "SAVAGE.tell.oldRollStands"), { tone: "quiet" });
}
