import {
  confirm,
  gearOf,
  has,
  impose,
  line,
  say,
  show,
  tally,
  tell,
  who,
  type Command,
  type Line,
  type Script,
  type Tally,
} from "../../kernel";
import { cripple } from "./crippling";
import type { Conflict, DamageType, Fighter, Harm, Marks, Weapon } from "./game";
import { letGo } from "./holds";
import { powerLines, type Recipe } from "./pools";
import { allAggravated, impaired, isVampire, mark, outOfFight, trackOf } from "./tracks";

export const CALLED_SHOTS = ["none", "spot", "stake", "behead"] as const;
export type CalledShot = (typeof CALLED_SHOTS)[number];

/** V5-81, V5-82: the damage that it takes, before halving. */
export const NEEDED = { stake: 5, behead: 10 };

/** What an attack does if it lands. */
export interface Blow {
  harm: Harm;
  lines: (Line | false)[];
  /** The margin is not added. */
  flat?: boolean;
  called?: CalledShot;
  /** The GM's word on the type. */
  type?: DamageType | null;
}

/** V5-27. */
export const BITE: Blow = { harm: "fangs", lines: [line("bite", 2, "V5-27")], flat: true };

export function blowOf(attacker: Fighter, weapon: Weapon | undefined, recipe: Recipe): Blow {
  return {
    harm: weapon?.data.harm ?? "blunt",
    lines: [line("rating", weapon?.data.rating ?? 0, "V5-74"), ...powerLines(attacker, recipe, "damage")],
  };
}

/** V5-74. Without a margin, it is what the dialog shows. */
export function damageOf(command: Command | null, victim: Fighter, blow: Blow, margin?: number): Tally {
  const lines = [
    margin !== undefined && !blow.flat && line("margin", margin, "V5-74"),
    ...blow.lines,
    has(victim, "massiveWound") && line("massiveWound", 1, "V5-83"),
  ];
  return tally(command, "damage", lines, { of: victim.id });
}

const PENETRATING: readonly Harm[] = ["cutting", "piercing", "bullet"];

/** V5-75. */
function typeOf(victim: Fighter, harm: Harm): DamageType {
  return harm === "blunt" || (isVampire(victim) && PENETRATING.includes(harm)) ? "superficial" : "aggravated";
}

export function armorOf(fighter: Fighter): number {
  return Math.max(0, ...gearOf(fighter, "v5Armor").map(({ data }) => (data.worn ? data.points : 0)));
}

/** V5-75 to V5-77. Type, then armor, then halving. */
export function boxesFrom(victim: Fighter, { harm, type }: Blow, damage: number): Marks & { turned: number } {
  const points = harm === "sunlight" && !isVampire(victim) && !type ? 0 : Math.max(0, damage);
  const grievous = (type ?? typeOf(victim, harm)) === "aggravated" ? points : 0;
  const turned = PENETRATING.includes(harm) ? Math.min(grievous, armorOf(victim)) : 0;
  const aggravated = grievous - turned;
  return { aggravated, superficial: Math.ceil((points - aggravated) / 2), turned };
}

function destroy(fight: Conflict, victim: Fighter, key: string, rule: string): void {
  impose(victim, "dead");
  tell(fight, say(key, { who: who(victim) }), { rule, tone: "grave" });
}

/** V5-80. */
function* collapse(fight: Conflict, victim: Fighter, harm: Harm, wasDown: boolean): Script {
  const name = { who: who(victim) };
  const telling = { rule: "V5-80", tone: "grave", secret: victim.id, instead: say("V5.told.down", name) } as const;
  if (isVampire(victim)) {
    if (!wasDown) tell(fight, say("V5.told.torpor", name), telling);
    else if (harm === "fire" || harm === "sunlight") destroy(fight, victim, "V5.told.destroyed", "V5-80");
    return;
  }
  const asking = { text: say("V5.ask.dies", name), yes: say("V5.status.dead"), no: say("V5.inForce.comatose") };
  const dies = yield* confirm(victim, "dies", { ...asking, rule: "V5-80", gm: true, late: true });
  if (dies) destroy(fight, victim, "V5.told.dies", "V5-80");
  else tell(fight, say("V5.told.comatose", name), telling);
}

/** V5-81, V5-82. */
function* finish(fight: Conflict, victim: Fighter, called: CalledShot | undefined, damage: number): Script {
  if (called !== "stake" && called !== "behead") return;
  const data = { who: who(victim), damage, needed: NEEDED[called] };
  const rule = called === "stake" ? "V5-81" : "V5-82";
  if (damage < NEEDED[called]) {
    tell(fight, say("V5.told.notDeepEnough", data), { rule, tone: "quiet" });
  } else if (called === "behead") {
    const asking = { text: say("V5.ask.behead", data), yes: say("V5.choice.called.behead"), rule, gm: true };
    if (yield* confirm(victim, "behead", asking)) destroy(fight, victim, "V5.told.beheaded", rule);
  } else if (isVampire(victim)) {
    impose(victim, "staked");
    tell(fight, say("V5.told.staked", data), { rule, tone: "grave" });
  }
}

function tellMarks(
  fight: Conflict,
  victim: Fighter,
  { superficial, aggravated, turned }: Marks & { turned: number },
): void {
  const secret = victim.id;
  if (turned > 0) tell(fight, say("V5.told.armor", { turned }), { rule: "V5-76", secret });
  const key = aggravated === 0 ? "superficial" : superficial === 0 ? "aggravated" : "both";
  const rule = superficial > 0 ? "V5-77" : "V5-75";
  tell(fight, say(`V5.marks.${key}`, { who: who(victim), superficial, aggravated }), { rule, secret });
  show(fight, () => ({ kind: "track", track: trackOf(victim, "health"), secret }));
}

/** Every hurt comes this way: a blow, a bite, a feeding, a fire. */
export function* wound(fight: Conflict, victim: Fighter, blow: Blow, damage: Tally): Script {
  const name = { who: who(victim) };
  const boxes = boxesFrom(victim, blow, damage.total);
  if (boxes.superficial + boxes.aggravated === 0 || has(victim, "dead")) {
    tell(fight, say("V5.told.noDamage", name), { tone: "quiet", tallies: [damage] });
    return;
  }
  const [wasImpaired, wasDown] = [impaired(victim, "health"), allAggravated(victim, "health")];
  mark(victim, "health", boxes);
  tell(fight, say("V5.told.damage", { ...name, damage: damage.total }), { tone: "bad", tallies: [damage] });
  tellMarks(fight, victim, boxes);
  yield* finish(fight, victim, blow.called, damage.total);

  if (!has(victim, "dead")) {
    if (allAggravated(victim, "health")) yield* collapse(fight, victim, blow.harm, wasDown);
    else if (wasImpaired && fight.settings.cripplingInjuries) yield* cripple(fight, victim);
    else if (!wasImpaired && impaired(victim, "health"))
      tell(fight, say("V5.told.impaired", name), { rule: "V5-79", tone: "grave" });
  }
  if (outOfFight(victim)) letGo(fight, victim);
}
