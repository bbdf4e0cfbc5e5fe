import { seededDice } from "../module/core";
import { measuredAsGm } from "./table";

/** By game: its plain attack with a weapon, and the type of a weapon. */
const ATTACKS = {
  "after-sundown": ["attack", "weapon"],
  savage: ["shoot", "savageWeapon"],
  classic: ["attack", "classicWeapon"],
  v5: ["attack", "v5Weapon"],
} as const;

const RANGE = 2 ** 20;

/** Combat begins, and everyone attacks three foes, undoing each attack. Each question gets its first button. */
function play(manoeuvre: string, weaponType: string): string {
  return `(async () => {
    const draws = ${JSON.stringify(seededDice(1)(5000, RANGE))};
    CONFIG.Dice.randomUniform = () => (draws.pop() - 1) / ${RANGE};
    const pause = () => new Promise((resolve) => setTimeout(resolve, 250));
    const button = ({ id }, selector) => document.querySelector('#chat [data-message-id="' + id + '"] ' + selector);
    const sizes = [];
    async function finished(give) {
      const before = game.messages.size;
      await give();
      const message = game.messages.contents[before];
      for (await pause(); message?.system.card.status === "waiting"; await pause())
        button(message, '[data-card="reply"]').click();
      if (message) sizes.push(new Blob([JSON.stringify(message)]).size);
      return message;
    }
    await finished(() => game.combat.startCombat());
    const tokens = game.combat.combatants.map(({ token }) => token).sort((a, b) => a.name.localeCompare(b.name));
    for (const token of tokens) {
      const weapon = token.actor.items.find(({ type }) => type === "${weaponType}");
      for (const foe of tokens.filter(({ disposition }) => weapon && disposition !== token.disposition).slice(0, 3)) {
        const command = { do: "${manoeuvre}", with: weapon.id, targets: [foe.uuid], force: true };
        const message = await finished(() => game.system.api.act(token.uuid, command));
        if (message) button(message, '.sd-card-controls [data-card="undo"]')?.click();
        await pause();
      }
    }
    return sizes;
  })()`;
}

/** The bytes of each chat message that a round of attacks in the four ready fights leaves, smallest first. */
export function cardSizes(): Promise<number[]> {
  return measuredAsGm(async (table, page) => {
    const sizes: number[] = [];
    for (const [game, [manoeuvre, weaponType]] of Object.entries(ATTACKS)) {
      await table.stage(game);
      await table.settled();
      sizes.push(...(await page.evaluate<number[]>(play(manoeuvre, weaponType))));
    }
    return sizes.sort((a, b) => a - b);
  });
}
