import {
  findItem,
  group,
  handOver,
  line,
  refuse,
  say,
  show,
  tell,
  text,
  verbatim,
  who,
  type Odds,
} from "../../../kernel";
import { action } from "../rules/action";
import { drop, isDropped, isRanged, letGo, wielding } from "../rules/arms";
import { chanceToHit, planAttack, type Manner } from "../rules/attack";
import { ATTACK_DIALOG, ATTACK_OPTIONS, attackForm } from "../rules/attack-options";
import { chanceOf, thresholdOf } from "../rules/dice";
import { ADJACENT } from "../rules/range";
import { attribute } from "../rules/scores";
import { swing } from "../rules/strike";
import { baseLines, closeLapse, defenceLine, modifierLines } from "../rules/threshold";
import type { Gear, Person } from "../schema";

function inHand(item: Gear): boolean {
  return (item.type === "weapon" || item.type === "explosive") && !isDropped(item);
}

/** With none named, the weapon that holds a lock, or else the first. */
function prizeOf(target: Person, name: string): Gear {
  const held = { ...target, gear: target.gear.filter(inHand) };
  const item = name ? findItem(held, name) : (findItem(held, target.state.lock?.weapon ?? "") ?? held.gear[0]);
  return item ?? refuse("SUNDOWN.refusal.nothingHeld", { who: who(target) });
}

const AT_THE_ITEM: Manner = {
  dice({ fight, by, target, arm }) {
    const stronger = attribute(fight, target, "strength") - attribute(fight, by, "strength");
    return [!isRanged(arm) && stronger > 0 && line("stronger", -stronger, "AS-34")];
  },
  threshold(sighting) {
    const { fight, target, arm, band } = sighting;
    const base = isRanged(arm)
      ? [...baseLines(sighting), band > ADJACENT && defenceLine(sighting)]
      : [closeLapse(sighting) ?? line("grip", attribute(fight, target, "agility"), "AS-34")];
    return [...base, ...modifierLines(sighting)];
  },
};

/** AS-34. */
export const disarm = action({
  id: "disarm",
  icon: "hand",
  rule: "AS-34",
  cost: "simple",
  attack: true,
  family: "attack",
  targets: "one",
  uses: wielding(),
  options: group({ item: text(), ...ATTACK_OPTIONS }),
  common: ["item", ...ATTACK_DIALOG.common],
  form(act) {
    const held = act.targets[0]?.gear.filter(inHand) ?? [];
    const choices = held.map(({ id, name }) => ({ value: id, label: verbatim(name) }));
    const item = [{ value: "", label: say("SUNDOWN.readiedWeapon") }, ...choices];
    return { ...attackForm(act), item, bypassArmor: false, shield: false, twoWeapons: false, damageType: false };
  },
  plan(act) {
    const { fight, by, target } = act;
    const attack = planAttack(act, target, AT_THE_ITEM);
    const prize = prizeOf(target, act.options.item);
    const { pool, threshold } = attack.trial;
    const bare = !act.item || act.item.name === "Fist";
    const odds = (): Odds => {
      const hit = { label: say("SUNDOWN.odds.hit"), chance: chanceToHit(attack) };
      const chance = chanceOf(fight, by, pool, thresholdOf(attack.trial) + 1);
      return { chances: bare ? [hit, { label: say("SUNDOWN.odds.taken"), chance }] : [hit] };
    };
    const warning = bare ? [{ text: say("SUNDOWN.note.exposed"), rule: "AS-34" }] : [];
    return { attack, prize, bare, tallies: [pool, threshold], notes: [...(attack.notes ?? []), ...warning], odds };
  },
  *run({ fight, by, target }, { attack, prize, bare }) {
    const { success, net } = yield* swing(attack);
    if (bare) by.state.exposed = true;
    if (!success) return;
    const names = { who: who(by), target: who(target), item: prize.name };
    if (bare && net >= 1) {
      letGo(target, prize);
      handOver(prize, target, by);
      tell(fight, say("SUNDOWN.told.snatches", names), { tone: "good", rule: "AS-34" });
      return;
    }
    drop(target, prize);
    tell(fight, say("SUNDOWN.told.knocksAway", names), { tone: "good", rule: "AS-34" });
    const buttons = [by, target].map((taker) => ({
      label: say("SUNDOWN.button.picksUp", { who: who(taker) }),
      icon: "hand-holding",
      command: { do: "pickUp", by: taker.id, targets: [target.id], options: { item: prize.id } },
      direct: true,
    }));
    show(fight, () => ({ kind: "buttons", buttons }));
  },
});
