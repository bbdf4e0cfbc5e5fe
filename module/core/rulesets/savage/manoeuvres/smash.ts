import {
  choice,
  findItem,
  group,
  line,
  maybe,
  refuse,
  say,
  tally,
  tell,
  text,
  verbatim,
  who,
  type Value,
} from "../../../kernel";
import { fire, requireRounds } from "../ammunition";
import { checkOf, need, passOrFail, rollCheck, type Check } from "../check";
import { damageOf, rollDamage, type Blow, type Damage } from "../damage";
import { parryOf } from "../defence";
import { declare, EFFORT, effortForm, effortLines, spend } from "../effort";
import { manoeuvre, type Deed, type Fighter, type Gear, type Shield, type Weapon } from "../game";
import type { Lines } from "../lines";
import { fightingLines } from "../melee";
import { chanceOf, sumReaches } from "../odds";
import { gangUp, requireReach } from "../position";
import { ammunitionNote, FIRING, rangedDamage, rangeLine, rangeTo, requireRoom, weaponLines } from "../range";
import { LIGHT } from "../schema";
import { diceNote, lightLine, vulnerableLine } from "../situation";
import { draw, inHand, isMelee, isNatural, isRanged, rangedSkill, shieldsOf, weaponsOf, wielded } from "../weapons";

/** SW-120. */
const HARDNESS = { rope: 4, lightDoor: 8, heavyDoor: 10, handcuffs: 12 };
const AT_REST = 2;

const OPTIONS = group({
  object: choice("object", ["rope", "lightDoor", "heavyDoor", "handcuffs"], "lightDoor"),
  held: text(),
  ...EFFORT,
  ...FIRING,
  light: maybe(LIGHT),
});
type Smash = Deed<Value<typeof OPTIONS>>;

function inHandsOf(holder: Fighter): (Weapon | Shield)[] {
  return [...weaponsOf(holder).filter((each) => inHand(each) && !isNatural(each)), ...shieldsOf(holder)];
}

/** The item that was named, or else the first in the holder's hands. */
function prize({ options }: Smash, holder: Fighter): Weapon | Shield {
  const held = inHandsOf(holder);
  const named = findItem(holder, options.held);
  return held.find((each) => each === named) ?? held[0] ?? refuse("SAVAGE.refusal.holdsNothing", { who: who(holder) });
}

function breaks(item: Gear): boolean {
  return isMelee(item) || isRanged(item);
}

function approach(
  act: Smash,
  weapon: Weapon | undefined,
  holder: Fighter | undefined,
): { lines: Lines; damage: Damage } {
  const { fight, by } = act;
  if (weapon && !isMelee(weapon)) {
    requireRoom(act, weapon);
    const range = rangeTo(act, weapon, holder?.place ?? null);
    return {
      lines: [...weaponLines(act, weapon), rangeLine(range)],
      damage: rangedDamage(fight, by, weapon, range.band),
    };
  }
  if (holder) requireReach(act, holder);
  return {
    lines: [...fightingLines(by, weapon), holder ? gangUp(fight, by, holder) : null],
    damage: damageOf(fight, by, weapon),
  };
}

/** SW-33 to SW-35. With a target, it is something in that character's hands. */
export const smash = manoeuvre({
  id: "smash",
  icon: "hammer",
  rule: "SW-34",
  options: OPTIONS,
  common: ["object", "held", "actions", "range"],
  targets: "optional",
  uses: (item) => !item || breaks(item),
  family: "melee",
  form(act) {
    const [holder] = act.targets;
    const held = holder ? inHandsOf(holder).map(({ id, name }) => ({ value: id, label: verbatim(name) })) : false;
    const ranged = act.item !== undefined && !isMelee(act.item);
    return { ...effortForm(act), object: !holder, held, range: ranged, unstable: ranged };
  },
  plan(act) {
    const { fight, command, by, options } = act;
    const effort = declare(act);
    const weapon = act.item && wielded(act, breaks);
    const holder = act.targets.length > 0 ? act.target : undefined;
    const item = holder && prize(act, holder);
    const fired = isMelee(weapon) ? undefined : weapon;
    const rounds = fired ? requireRounds(act, fired, 1) : 0;
    const { lines, damage } = approach(act, weapon, holder);
    lines.push(...effortLines(effort), lightLine(fight, options.light), holder ? vulnerableLine(fight, holder) : null);
    const plain = checkOf(fight, by, "attack", fired ? rangedSkill(fired) : "fighting", lines, command);
    const target = holder
      ? parryOf(fight, holder, command)
      : tally(command, "target", [line("atRest", AT_REST, "SW-33")]);
    const check: Check = {
      ...plain,
      pool: { ...plain.pool, aces: fight.settings.objectAttackAces },
      target,
      style: "flat",
    };
    const toughness = tally(command, "hardness", [
      line("hardness", item?.data.hardness ?? HARDNESS[options.object], "SW-120"),
    ]);
    const blow: Blow = { by, dice: damage.dice, modifier: tally(command, "damage", damage.lines), toughness };
    return {
      cost: effort.cost,
      tallies: [check.modifier, target, blow.modifier, toughness],
      notes: [diceNote(check, blow.dice), ...(fired ? ammunitionNote(fired, rounds) : [])],
      odds: () => {
        const hits = chanceOf(check.pool, need(check));
        const broken = hits * sumReaches(blow.dice, toughness.total - blow.modifier.total, false);
        return {
          chances: [
            { label: say("SAVAGE.odds.success"), chance: hits },
            { label: say("SAVAGE.odds.breaks"), chance: broken },
          ],
        };
      },
      effort,
      weapon,
      fired,
      rounds,
      item,
      check,
      blow,
    };
  },
  *run(act, { effort, weapon, fired, rounds, item, check, blow }) {
    const { fight, by, options } = act;
    spend(act, effort);
    draw(fight, by, weapon);
    const { success } = yield* rollCheck(fight, passOrFail(check));
    if (fired) fire(fired, rounds);
    if (!success) return;
    const broken = (yield* rollDamage(fight, blow, false, false)) >= 0;
    if (broken && item) item.data.hand = "broken";
    const object = item?.name ?? say(`SAVAGE.choice.object.${options.object}`);
    tell(fight, say(broken ? "SAVAGE.tell.breaks" : "SAVAGE.tell.holdsFirm", { object }), { rule: "SW-34" });
  },
});
