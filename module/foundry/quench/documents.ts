import { replacing } from "../compat";
import { newActor, newCombat, newScene, read, temporary, tokensOf, type Kit } from "./kit";

export function documentFacts(kit: Kit): void {
  kit.it("an update shows once it is awaited, and an empty one resolves to nothing", async () => {
    const actor = await newActor();
    await actor.update({ "system.state.edgeSpent": 1 } as never);
    kit.assert.deepEqual(read(actor, "system.state.edgeSpent"), 1);
    kit.assert.deepEqual(await actor.update({ "system.state.edgeSpent": 1 } as never), undefined);
  });

  kit.it("a nullable group can be set and cleared, and a list is replaced whole", async () => {
    const actor = await newActor();
    const lock = { target: "x", weapon: " y ", range: null, automatic: null };
    await actor.update({
      "system.state.lock": { ...lock },
      "system.state.openings": [{ target: "a" }, { target: "b" }],
    } as never);
    kit.assert.deepEqual(read(actor, "system.state.lock"), lock);
    await actor.update({ "system.state.lock": null, "system.state.openings": [{ target: "c", turns: 1 }] } as never);
    kit.assert.deepEqual(read(actor, "system.state.lock"), null);
    kit.assert.deepEqual(read(actor, "system.state.openings"), [{ target: "c", turns: 1 }]);
  });

  kit.it("unlinked tokens share their actor's id, and each keeps its own changes, items and statuses", async () => {
    const base = await newActor();
    const [first, second] = tokensOf(await newScene({}, base, [0, 1]));
    const id = foundry.utils.randomID();
    await first.actor?.update({ "system.state.wounds": { slashes: 3 } } as never);
    await first.actor?.createEmbeddedDocuments("Item", [{ _id: id, name: "Q", type: "weapon" }] as never, {
      keepId: true,
    });
    const prone = await ActiveEffect.implementation.fromStatusEffect("prone");
    await first.actor?.createEmbeddedDocuments("ActiveEffect", [prone.toObject()]);
    await base.update({ "system.traits.agility": 5 } as never);
    const facts = (actor: Actor | null): unknown[] => [
      ...[actor?.id, read(actor, "system.state.wounds.slashes"), read(actor, "system.traits.agility")],
      ...[actor?.items.has(id), actor?.statuses.has("prone")],
    ];
    kit.assert.deepEqual(facts(first.actor), [base.id, 3, 5, true, true]);
    kit.assert.deepEqual(facts(second.actor), [base.id, 0, 5, false, false]);
  });

  kit.it("one combat update replaces the state, merges combatants by id and reorders the turns", async () => {
    const combat = await newCombat(await newScene({}, await newActor(), [0, 1]));
    const order = combat.turns.map(({ id }) => id).reverse();
    await combat.update({
      "system.state": replacing({ a: 1, b: 2 }),
      combatants: [{ _id: order[0], initiative: 0 }],
    } as never);
    await combat.update({ "system.state": replacing({ a: 3 }), "system.order": [...order] } as never);
    kit.assert.deepEqual(read(combat, "system.state"), { a: 3 });
    kit.assert.deepEqual(
      combat.turns.map(({ id, initiative }) => [id, initiative]),
      [
        [order[0], 0],
        [order[1], null],
      ],
    );
    await combat.update({ "system.state": null } as never);
    kit.assert.deepEqual(read(combat, "system.state"), null);
  });

  kit.it("a message keeps the id that it is given, a roll made from faces, and buttons in its content", async () => {
    const id = foundry.utils.randomID();
    const results = [5, 2].map((result) => ({ result, active: true }));
    const rolls = [JSON.stringify(Roll.fromTerms([new foundry.dice.terms.Die({ number: 2, faces: 6, results })]))];
    const content = '<div class="q"><button type="button" data-sample="s">Q</button></div>';
    const message = await temporary(ChatMessage.implementation.create({ _id: id, content, rolls }, { keepId: true }));
    const element = await message.renderHTML();
    kit.assert.deepEqual([message.id, message.rolls[0]?.total], [id, 7]);
    kit.assert.deepEqual(element.querySelectorAll('.message-content .q [data-sample="s"]').length, 1);
  });
}
