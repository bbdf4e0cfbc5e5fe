import { world } from "../compat";
import { newActor, read, temporary, until, type Kit } from "./kit";

async function opened({ sheet }: Actor | Item): Promise<foundry.applications.api.ApplicationV2> {
  const window = sheet as foundry.applications.api.ApplicationV2;
  await window.render({ force: true });
  return window;
}

function subtypes(models: object): string[] {
  return Object.keys(models).filter((type) => !type.includes("."));
}

export function windowFacts(kit: Kit): void {
  for (const type of subtypes(CONFIG.Actor.dataModels)) {
    kit.it(`the sheet of a ${type} opens on one of its tabs`, async () => {
      const window = await opened(await newActor({ type }));
      kit.assert.deepEqual(window.element.querySelectorAll('[role="tabpanel"]:not([hidden])').length, 1);
      await window.close({ animate: false });
    });
  }

  for (const type of subtypes(CONFIG.Item.dataModels)) {
    kit.it(`the sheet of a ${type} saves what is typed`, async () => {
      const item = await temporary(Item.implementation.create({ name: "Quench", type } as never));
      const window = await opened(item);
      const name = window.element.querySelector<HTMLInputElement>('[name="name"]');
      if (name) name.value = "Typed";
      name?.dispatchEvent(new Event("change", { bubbles: true }));
      await until(() => item.name === "Typed");
      kit.assert.deepEqual(read(item, "system.version"), 1);
      await window.close({ animate: false });
    });
  }

  kit.it("a form gives numbers, null for an empty number, booleans and strings", () => {
    const form = document.createElement("form");
    form.innerHTML =
      '<input name="a" type="number" value="2"><input name="b" type="number"><input name="c" type="checkbox" checked><input name="d" value="3">';
    kit.assert.deepEqual(
      { ...new foundry.applications.ux.FormDataExtended(form).object },
      { a: 2, b: null, c: true, d: "3" },
    );
  });

  kit.it("the tracker has our order between Foundry's header and footer", async () => {
    const tracker = await ui.combat?.render({ force: true });
    const parts = [...(tracker?.element.querySelectorAll<HTMLElement>("[data-application-part]") ?? [])];
    kit.assert.deepEqual(
      parts.map(({ dataset }) => dataset.applicationPart),
      ["header", "tracker", "footer"],
    );
    kit.assert.deepEqual(parts[1]?.classList.contains("sd-tracker"), true);
  });

  kit.it("every compendium has entries", async () => {
    const packs = world().packs.filter(({ collection }) => collection.startsWith("after-sundown."));
    const sizes = await Promise.all(packs.map(async (pack) => (await pack.getIndex()).size));
    kit.assert.deepEqual([sizes.length > 0, sizes.includes(0)], [true, false]);
  });
}
