import { judgeMovement } from "../bridge/moves";
import type { Movement, MoveOptions } from "../compat";

export class SundownToken extends TokenDocument {
  protected override async _preUpdateMovement(
    ...[movement, operation]: Parameters<TokenDocument["_preUpdateMovement"]>
  ): Promise<boolean> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    return judgeMovement(this, movement as unknown as Movement, operation as MoveOptions);
  }
}
