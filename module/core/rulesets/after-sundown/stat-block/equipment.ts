import { copy, filled, say, type Text } from "../../../kernel";
import { WEAPON, type Material } from "../equipment";
import type { Gear } from "../schema";
import type { Lexicon } from "./lexicon";
import { spelling } from "./names";
import { oneLine } from "./page";

/** The weapon table lists these, but someone who owns one does not carry it to a fight. */
const IMPROVISED = ["Bottle", "Car", "Chair", "Fire Hydrant", "Lamp Post", "Sign Post"];

/** The compendium weapon to start from, for one that goes by another name. */
const LIKENESSES: [RegExp, string][] = [
  [/bullet|pistol|revolver|gun\b/i, "Light Pistol"],
  [/knives|dagger/i, "Knife"],
  [/rapier|sab(?:re|er)|katana|machete/i, "Sword"],
];

const DAMAGE = /\[ ?(\d{1,2}) ?([nla])?[^[\]]{0,3}\]/i;
const DAMAGE_TYPES = { n: "normal", l: "lethal", a: "aggravated" } as const;

function materialOf(entry: string): Material {
  return /\bsilver/i.test(entry)
    ? "silver"
    : /\bwood/i.test(entry)
      ? "wood"
      : /\b(?:iron|steel)\b/i.test(entry)
        ? "iron"
        : null;
}

function modelFor(entry: string, { catalogue, equipment }: Lexicon): Gear<"weapon"> | undefined {
  const words = ` ${entry.toLowerCase().replace(/[^a-z]+/g, " ")} `;
  const [named] = catalogue
    .filter(({ type, name }) => type === "weapon" && words.includes(` ${name.toLowerCase().replace("-", " ")} `))
    .sort((a, b) => b.name.length - a.name.length);
  const model = named ?? equipment.exact(LIKENESSES.find(([pattern]) => pattern.test(entry))?.[1] ?? "");
  return model?.type === "weapon" ? model : undefined;
}

/** An entry with damage in brackets is a weapon that does that damage; any other counts if the compendium has it. */
export function equipmentOf(entry: string, lexicon: Lexicon): { item: Gear; remark?: Text } | undefined {
  const [bracket, printed, letter] = DAMAGE.exec(entry) ?? [];
  const name = oneLine(bracket ? entry.replace(bracket, "") : entry);
  const known = lexicon.equipment.alike(name.replace(/\(.*/, ""));
  if (known && known.type !== "weapon") return { item: copy(known) };
  if (!name || (!bracket && (!known || IMPROVISED.includes(known.name)))) return undefined;

  const model = known ?? modelFor(name, lexicon);
  const data = model ? copy(model.data) : filled(WEAPON);
  data.material = materialOf(name) ?? data.material;
  if (printed) data.damage = Number(printed);
  if (letter) data.damageType = DAMAGE_TYPES[letter.toLowerCase() as keyof typeof DAMAGE_TYPES];
  const item: Gear = { id: model?.id ?? spelling(name), name, type: "weapon", data };
  if (!model) return { item, remark: say("SUNDOWN.import.ownWeapon", { name }) };
  if (known && model.data.damage === data.damage) return { item };
  return { item, remark: say("SUNDOWN.import.weaponLike", { name, model: model.name, damage: data.damage }) };
}
