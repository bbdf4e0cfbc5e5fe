import { iconPath } from "../../core";
import { findOutlineOf } from "../bridge/ids";
import { defaultOutline, isOn } from "../bridge/settings";

export class SundownItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type: string = data.type;
    const icon = findOutlineOf({ type })?.itemTypes[type]?.icon;
    return icon ? { img: iconPath(icon) } : super.getDefaultArtwork(data);
  }

  static override createDialog(...[data, createOptions, options]: Parameters<typeof Item.createDialog>): never {
    const types = isOn("allTypes") ? {} : { types: Object.keys(defaultOutline().itemTypes) };
    return super.createDialog(data, createOptions, { ...types, ...options } as never) as never;
  }
}
