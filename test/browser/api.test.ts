import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useTable } from "./seats";

let gm: Page;

useTable((seats) => ({ gm } = seats));

test("the API's hooks can stop an action, and hear of one that is done", async () => {
  const heard = await gm.evaluate(`(async () => {
    const heard = [];
    const { uuid } = game.actors.getName("Night Clerk");
    const roll = () => game.system.api.act(uuid, { do: "test", options: { pool: 3 }, force: true });
    Hooks.on("afterSundown.action", ({ command, status }) => heard.push(command.do + " " + status));
    Hooks.once("afterSundown.preAction", () => false);
    heard.push(await roll());
    Hooks.once("afterSundown.preAction", ({ command }) => void (command.do = "dodge"));
    await game.system.api.act(game.actors.getName("Mara Voss").uuid, { do: "test", options: { pool: 3 }, force: true });
    return heard;
  })()`);
  expect(heard).toEqual([false, "test done"]);
});

test("the API says what is wrong with an argument", async () => {
  const failure = (call: string) => gm.evaluate(`game.system.api.${call}.catch(({ message }) => message)`);
  expect(await failure("act()")).toBe("No actor or token in this world has the UUID undefined.");
  expect(await failure(`open(game.actors.contents[0], { do: "test" })`)).toMatch(/^No actor or token/);
  expect(await failure("act(null, { target: 1 })")).toMatch(/^That is not a command/);
  await gm.evaluate("game.system.api.use(game.actors.contents[0].uuid)");
  await gm.getByText("This macro's item is gone").waitFor();
});
