import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { loadDice, type Table } from "./harness";
import { card, reply } from "./play";
import { useTable } from "./seats";

/**
 * Dice So Nice, as its manual describes it: it throws the rolls that a message gains, for the message's author, unless
 * the message is flagged; and `showForRoll` resolves when the dice have landed.
 */
const DICE_SO_NICE = `
  window.thrown = [];
  window.landing = [];
  const note = (roll, user, users = null) =>
    thrown.push({ faces: roll.dice.flatMap(({ results }) => results.map(({ result }) => result)), user: user.name, users });
  game.dice3d = {
    showForRoll(roll, user, synchronize, users) {
      if (synchronize) note(roll, user, users);
      return new Promise((land) => landing.push(land));
    },
  };
  const counts = new Map();
  const watch = (message) => {
    const fresh = message.rolls.slice(counts.get(message.id) ?? 0);
    counts.set(message.id, message.rolls.length);
    if (!message.flags["dice-so-nice"]?.skip) for (const roll of fresh) note(roll, message.author);
  };
  Hooks.on("createChatMessage", watch);
  Hooks.on("updateChatMessage", watch);
  undefined`;

let table: Table;
let gm: Page;
let mara: Page;

const actor = (name: string) => `canvas.scene.tokens.getName("${name}").actor`;
const thrown = () => gm.evaluate("thrown");
const land = () => gm.evaluate("landing.splice(0).forEach((land) => land(true))");
const messages = () => gm.evaluate<number>("game.messages.size");
const slashes = () => gm.evaluate<number>(`${actor("Night Clerk")}.system.state.wounds.slashes`);

useTable(async (seats) => {
  ({ table, gm } = seats);
  mara = await table.open("Player 1");
  await gm.evaluate(`${actor("The Deacon")}.update({ "system.state.lock": null }).then(() => {})`);
  await gm.evaluate(DICE_SO_NICE);
});

test("FG-06 each of a player's dice is thrown once, as theirs, and the wound waits until they land", async () => {
  const [first, again] = [
    [5, 5, 5, 5, 1, 1, 2, 2],
    [3, 3, 4, 4],
  ];
  const before = await messages();
  await loadDice(mara, first);
  await loadDice(gm, [1, 1]);
  const command = `{ do: "attack", with: "Heavy Pistol", targets: [${actor("Night Clerk")}.uuid] }`;
  await mara.evaluate(`void game.system.api.act(${actor("Mara Voss")}.uuid, ${command})`);
  // The clerk's soak is a secret, so it is never thrown.
  await expect.poll(thrown).toEqual([{ faces: first, user: "Player 1", users: null }]);
  expect([await messages(), await slashes()]).toEqual([before, 0]);
  await land();
  await expect.poll(slashes).toBeGreaterThan(0);

  await loadDice(mara, again);
  await reply(mara, "attack.reroll");
  await expect.poll(thrown).toHaveLength(2);
  await land();
  await table.settled();
  expect(await thrown()).toMatchObject([{ faces: first }, { faces: again, user: "Player 1" }]);
});

test("FG-06 a card's speaker is the actor's token", async () => {
  const { speaker, expected } = await gm.evaluate<Record<string, object>>(`{
    const { id, actorId, parent } = canvas.scene.tokens.getName("Mara Voss");
    ({ speaker: game.messages.contents.at(-1).speaker, expected: { scene: parent.id, token: id, actor: actorId } })
  }`);
  expect(speaker).toEqual({ ...expected, alias: "Mara Voss" });
});

test("FG-06 dice that never land hold nothing up, a private roll stays private, and what a module adds stays", async () => {
  await mara.evaluate(`void Hooks.on("renderChatMessageHTML", (_message, element) => {
    const added = Object.assign(document.createElement("p"), { className: "added" });
    added.textContent = element.querySelector(".sd-card") ? "found the card" : "too early";
    element.querySelector(".message-content").append(added);
  })`);
  await mara.evaluate(`game.settings.set("core", "messageMode", "gm")`);
  const before = await messages();
  await mara.evaluate(`game.system.api.act(${actor("Mara Voss")}.uuid, { do: "test", options: { pool: 2 } })`);
  await table.settled();
  expect(await messages()).toBe(before + 1);
  const readers = await gm.evaluate("thrown.at(-1).users.map((id) => game.users.get(id).name)");
  expect(readers).toEqual(expect.arrayContaining(["GM", "Player 1"]));
  expect(readers).not.toContain("Player 2");
  expect(await (await card(mara, "test")).locator("xpath=../p").innerText()).toBe("found the card");
});
