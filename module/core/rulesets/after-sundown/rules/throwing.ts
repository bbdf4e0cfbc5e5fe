import { line, say } from "../../../kernel";
import type { Size } from "../equipment";
import type { Person, Scene } from "../schema";
import type { Lines } from "./lines";
import { NIMBLE, skillPool } from "./pools";

const SIZE_DICE = { small: 1, medium: 2, large: 4, huge: 6 };

/** AS-49. */
export function throwingDice(fight: Scene, person: Person, size: Size, specialized: boolean): Lines {
  return [
    ...skillPool(fight, person, NIMBLE, specialized),
    line("size", SIZE_DICE[size], "AS-49", say(`SUNDOWN.choice.size.${size}`)),
  ];
}
