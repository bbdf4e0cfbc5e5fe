import type { Entry } from "../../core";

/** Plain `NdX`; the core counts. Only a person's own roll may wait for dice that they throw by hand. */
export async function rollDice(count: number, sides: number, allowInteractive: boolean): Promise<number[]> {
  const roll = await new Roll(`${count}d${sides}`).evaluate({ allowInteractive });
  return roll.dice.flatMap((term) => term.results.map(({ result }) => result));
}

/** A journalled roll as a message stores it, for modules such as Dice So Nice. */
export function storedRoll({ sides, faces }: Extract<Entry, { faces: unknown }>): string {
  const results = faces.map((result) => ({ result, active: true }));
  return JSON.stringify(Roll.fromTerms([new foundry.dice.terms.Die({ number: faces.length, faces: sides, results })]));
}
