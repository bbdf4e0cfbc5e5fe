import { isTree, valueAt } from "../../core";
import { defaultOutline, isOn } from "../bridge/settings";
import { unwrapped, world } from "../compat";

/** A player's character is one person on every scene, and on the players' side. An NPC's tokens are each their own. */
const PLAYERS_TOKEN = { actorLink: true, disposition: 1 };

function givesToPlayer(ownership: unknown): boolean {
  const players = world().users.filter(({ isGM }) => !isGM);
  return players.some(({ id }) => valueAt(ownership, [id]) === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
}

export class SundownActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override createDialog(...[data, createOptions, options]: Parameters<typeof Actor.createDialog>): never {
    const type = defaultOutline().actorType;
    const types = isOn("allTypes") ? {} : { types: [type] };
    return super.createDialog({ type, ...data } as never, createOptions, { ...types, ...options } as never) as never;
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data, , user] = args;
    const decided = valueAt(data, ["prototypeToken", "actorLink"]) === true;
    if (!decided && (!user.isGM || givesToPlayer(data.ownership)))
      this.updateSource({ prototypeToken: PLAYERS_TOKEN } as never);
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes] = args;
    if (!this.isToken && !this.hasPlayerOwner && givesToPlayer(unwrapped(changes.ownership))) {
      Object.assign(changes, {
        prototypeToken: { ...PLAYERS_TOKEN, ...(isTree(changes.prototypeToken) && changes.prototypeToken) },
      });
    }
    return undefined;
  }
}
