// Secrets with names that no page has any other reason to hold.

export const MARKERS = { hidden: "Zqhidden", hiddenGear: "Zqrifle", trueName: "Zqtruename", gear: "Zqpocket" };

/** Hides the last NPC, and gives the first a false name and something in a pocket. Both become unlinked, as NPCs are. */
export async function plant() {
  const npcs = game.combats.viewed.combatants.filter(({ actor }) => !actor.hasPlayerOwner).map(({ token }) => token);
  const [disguised, hidden] = [npcs[0], npcs.at(-1)];
  const rename = (actor, items, name) =>
    actor.updateEmbeddedDocuments(
      "Item",
      items.map(({ id }, at) => ({ _id: id, name: `${name} ${at}` })),
    );
  await hidden.actor.update({ name: MARKERS.hidden });
  await rename(hidden.actor, hidden.actor.items.contents, MARKERS.hiddenGear);
  await hidden.update({ name: MARKERS.hidden, hidden: true, actorLink: false });
  await disguised.actor.update({ name: MARKERS.trueName });
  await rename(disguised.actor, disguised.actor.items.contents.slice(1), MARKERS.gear);
  await disguised.update({ name: "Waiter", actorLink: false });
  return { hidden: hidden.id, disguised: disguised.id };
}

/** The markers that the GM has not yet given away, by showing a token, revealing its figures or using its gear. */
export function stillSecret({ hidden, disguised }, cards) {
  const [unseen, waiter] = [hidden, disguised].map((id) => canvas.scene.tokens.get(id));
  const isRevealed = (token) => token?.actor.getFlag("after-sundown", "revealed") === true;
  const used = cards.some(
    ({ command }) =>
      command.with && command.by?.endsWith(disguised) && command.with !== waiter?.actor.items.contents[0]?.id,
  );
  return [
    ...(unseen?.hidden === false ? [] : [MARKERS.hidden, MARKERS.hiddenGear]),
    MARKERS.trueName,
    ...(isRevealed(waiter) || used ? [] : [MARKERS.gear]),
  ];
}

/** Raises or lowers one figure of the disguised NPC, as the GM might on its sheet. Gives the way back. */
export function secretFigure(random, { disguised }, oneOf) {
  const actor = canvas.scene.tokens.get(disguised)?.actor;
  if (!actor || actor.getFlag("after-sundown", "revealed")) return undefined;
  const skills = ["athletics", "combat", "brawl", "melee", "dodge", "fighting", "agility", "dexterity", "wits"];
  const trait = oneOf(
    random,
    skills.filter((name) => name in actor.system.traits),
  );
  const value = actor._source.system.traits[trait];
  const otherDie = value === "d8" ? "d6" : "d8";
  return {
    uuid: actor.uuid,
    trait,
    value,
    other: typeof value === "string" ? otherDie : value + (value >= 4 ? -1 : 1),
  };
}
