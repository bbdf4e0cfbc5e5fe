import { filled, filtered, has, impose, lift, say, tell, who, type Script } from "../../kernel";
import { checkOf, passOrFail, rollCheck } from "./check";
import type { Battle, Combat, Fighter, Turn } from "./game";
import { bleed } from "./incapacitation";
import { TURN } from "./schema";
import { FLEETING, isOut, settle } from "./status";

const FRESH_TURN = filled(TURN);

/** SW-114. */
function* shakeOffStun(fight: Battle, fighter: Fighter, turn: Turn): Script {
  const { success, raises } = yield* rollCheck(fight, checkOf(fight, fighter, "revive", "vigor"));
  const key = success ? "SAVAGE.tell.recovers" : "SAVAGE.tell.still";
  tell(fight, say(key, { who: who(fighter), status: say("SAVAGE.status.stunned") }), { rule: "SW-114" });
  if (!success) return;
  lift(fighter, "stunned");
  impose(fighter, "prone");
  impose(fighter, "vulnerable");
  turn.ending = turn.ending.filter((each) => each !== "vulnerable");
  if (raises > 0) turn.ending.push("vulnerable");
}

/** SW-104. */
function* steady(fight: Battle, fighter: Fighter): Script {
  const { success } = yield* rollCheck(fight, passOrFail(checkOf(fight, fighter, "recover", "spirit")));
  const key = success ? "SAVAGE.tell.recovers" : "SAVAGE.tell.still";
  tell(fight, say(key, { who: who(fighter), status: say("SAVAGE.status.shaken") }), { rule: "SW-104" });
  if (success) lift(fighter, "shaken");
}

/** SW-36, SW-109. Makes the free rolls that open a turn. Outside combat, nothing times what they leave. */
export function* recover(fight: Battle, fighter: Fighter, turn: Turn = filled(TURN)): Script {
  lift(fighter, "defending");
  if (has(fighter, "bleedingOut") && !has(fighter, "dead")) yield* bleed(fight, fighter);
  if (isOut(fighter)) return;
  if (has(fighter, "stunned")) yield* shakeOffStun(fight, fighter, turn);
  if (has(fighter, "shaken")) yield* steady(fight, fighter);
}

/** A turn that was paused goes on where it stopped. */
export function* beginTurn(fight: Battle, combat: Combat, fighter: Fighter): Script {
  if (fighter.id in combat.turns) return;
  settle(fight, fighter);
  const dazed = combat.stillDazed.includes(fighter.id);
  if (dazed) combat.stillDazed = combat.stillDazed.filter((id) => id !== fighter.id);
  const ending = FLEETING.filter((condition) => has(fighter, condition) && !(dazed && condition === "vulnerable"));
  const turn = { ...FRESH_TURN, provoked: [], ending };
  combat.turns[fighter.id] = turn;
  yield* recover(fight, fighter, turn);
}

/** Takes a turn off the tracker with nothing running out. */
function shelveTurn(combat: Combat, { id }: Fighter): void {
  combat.acting = combat.acting.filter((each) => each !== id);
  combat.turns = filtered(combat.turns, (each) => each !== id);
}

/** A turn that has begun but not been used will begin again later. */
export function postponeTurn(combat: Combat, fighter: Fighter): void {
  const outlasts = has(fighter, "vulnerable") && !combat.turns[fighter.id]?.ending.includes("vulnerable");
  if (outlasts) combat.stillDazed.push(fighter.id);
  shelveTurn(combat, fighter);
}

/** SW-02, SW-112, SW-113. */
export function finishTurn(fight: Battle, combat: Combat, fighter: Fighter): void {
  const turn = combat.turns[fighter.id];
  for (const condition of turn?.ending.filter((each) => has(fighter, each)) ?? []) {
    lift(fighter, condition);
    const text = say("SAVAGE.tell.recovers", { who: who(fighter), status: say(`SAVAGE.status.${condition}`) });
    tell(fight, text, { tone: "quiet" });
  }
  if (!turn?.aiming) fighter.state.aim = null;
  shelveTurn(combat, fighter);
  combat.done.push(fighter.id);
}
