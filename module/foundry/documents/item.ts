import { iconPath } from "../../core";
import { findRulesetOf } from "../bridge/ids";
import { defaultRuleset, isOn } from "../bridge/settings";

export class SundownItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type: string = data.type;
    const icon = findRulesetOf({ type })?.itemTypes[type]?.icon;
    return icon ? { img: iconPath(icon) } : super.getDefaultArtwork(data);
  }

  static override createDialog(...[data, createOptions, options]: Parameters<typeof Item.createDialog>): never {
    const types = isOn("allTypes") ? {} : { types: Object.keys(defaultRuleset().itemTypes) };
    return super.createDialog(data, createOptions, { ...types, ...options } as never) as never;
  }
}
