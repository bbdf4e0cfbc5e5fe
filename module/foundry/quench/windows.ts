import { DATA_VERSION } from "../../core";
import { isDirtyEditor } from "../applications/forms/morph";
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
      kit.assert.deepEqual(read(item, "system.version"), DATA_VERSION);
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

  kit.it("a sheet that is updated in place keeps its open editor, and its items can still be dragged", async () => {
    const actor = await newActor({ items: [{ name: "Quench", type: "weapon" }] });
    const window = await opened(actor);
    const find = (selector: string): HTMLElement | null => window.element.querySelector(selector);
    find('[data-tab="sheet-notes"]')?.click();
    await until(() => find('[data-tab="sheet-notes"]')?.ariaSelected === "true");
    await window.render();
    const editor = find("prose-mirror");
    find("prose-mirror button.toggle")?.click();
    await until(() => editor?.classList.contains("active") === true);
    await actor.update({ name: "Renamed" });
    await until(() => find('[name="name"]')?.getAttribute("value") === "Renamed");
    await window.render();
    kit.assert.deepEqual([editor?.dataset.opened, editor && isDirtyEditor(editor)], ["", false]);
    kit.assert.deepEqual([find("prose-mirror") === editor, find("[data-item-id]")?.draggable], [true, true]);
    await window.close({ animate: false });
  });

  kit.it("a minimised sheet shrinks to its title", async () => {
    const window = await opened(await newActor());
    await window.minimize();
    await until(() => window.element.offsetWidth < 400 && window.element.offsetHeight < 100);
    kit.assert.deepEqual(window.minimized, true);
    await window.close({ animate: false });
  });

  kit.it("the Actors directory has a header for our buttons", async () => {
    const directory = await ui.actors?.render({ force: true });
    kit.assert.deepEqual(directory?.element.querySelectorAll(".directory-header").length, 1);
  });
}
