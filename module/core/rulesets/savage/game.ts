import type * as v from "valibot";
import { manoeuvreOf, type Act, type Character, type Fight, type Item, type Value } from "../../kernel";
import type * as schema from "./schema";

export interface Savage {
  traits: Value<typeof schema.TRAITS>;
  state: Value<typeof schema.STATE>;
  items: {
    savageWeapon: Value<typeof schema.WEAPON>;
    savageShield: Value<typeof schema.SHIELD>;
    savageArmor: Value<typeof schema.ARMOR>;
  };
  combat: v.InferOutput<typeof schema.COMBAT>;
  settings: Value<typeof schema.SETTINGS>;
  scene: Value<typeof schema.SCENE>;
  shared: Value<typeof schema.SHARED>;
}

export type Battle = Fight<Savage>;
export type Fighter = Character<Savage>;
export type Deed<O = unknown> = Act<Savage, O>;
export type Gear = Item<Savage>;
export type Weapon = Item<Savage, "savageWeapon">;
export type Shield = Item<Savage, "savageShield">;
export type Combat = Savage["combat"];
export type Turn = Value<typeof schema.TURN>;
export type Injury = Value<typeof schema.INJURY>;

export const manoeuvre = manoeuvreOf<Savage>();
