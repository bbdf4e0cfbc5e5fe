import { group, refuse, say, tell, who } from "../../../kernel";
import { load, roundsToLoad } from "../ammunition";
import { checkOf, passOrFail, previewCheck, rollCheck } from "../check";
import { declare, EFFORT, effortForm, effortLines, FREE, requireConscious, spend } from "../effort";
import { manoeuvre, type Gear } from "../game";
import { isWeapon, wielded } from "../weapons";

function reloads(item: Gear | undefined): boolean {
  return isWeapon(item) && item.data.capacity > 0;
}

/** SW-16 to SW-19. */
export const reload = manoeuvre({
  id: "reload",
  icon: "rotate",
  rule: "SW-17",
  options: group(EFFORT),
  uses: reloads,
  form: (act) => effortForm(act),
  plan(act) {
    const weapon = wielded(act, reloads);
    const { name, data } = weapon;
    if (data.loaded >= data.capacity) refuse("SAVAGE.refusal.full", { weapon: name });
    if (roundsToLoad(weapon) === 0) refuse("SAVAGE.refusal.noSpare", { weapon: name });
    requireConscious(act);
    const effort = data.loading === "free" ? FREE : declare(act);
    const check = effort.running
      ? checkOf(act.fight, act.by, "reload", "agility", effortLines(effort), act.command)
      : null;
    return { ...(check && previewCheck(check)), cost: effort.cost, effort, weapon, check };
  },
  *run(act, { effort, weapon, check }) {
    const { fight, by } = act;
    const { name, data } = weapon;
    const told = { who: who(by), weapon: name };
    spend(act, effort);
    if (check && !(yield* rollCheck(fight, passOrFail(check))).success) {
      tell(fight, say("SAVAGE.tell.fumblesReload", told), { rule: "SW-19", tone: "bad" });
      return;
    }
    const left = effort.free ? 0 : data.reloadActions - data.reloadProgress - 1;
    if (left > 0) {
      data.reloadProgress += 1;
      tell(fight, say("SAVAGE.tell.reloading", { ...told, left }), { rule: "SW-18" });
      return;
    }
    load(weapon);
    tell(fight, say("SAVAGE.tell.reloaded", { ...told, loaded: data.loaded, capacity: data.capacity }), {
      rule: "SW-17",
    });
  },
});
