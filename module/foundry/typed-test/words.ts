import { refuse, type Shape } from "../../core";

type Options = Record<string, unknown>;

/** What the rulesets call the dice of a bare test, and the number to beat. */
const DICE = ["pool", "die"];
const TARGETS = ["threshold", "difficulty", "target"];
const SHORTEST = 3;

export interface TypedTest {
  options: Options;
  /** Whether it names a trait, and so needs a character. */
  personal: boolean;
}

function inner(shape: Shape): Shape {
  return shape.kind === "maybe" ? shape.of : shape;
}

/** The one name that the word is, or begins. */
function meant(word: string, names: readonly string[]): string | undefined {
  const begun = names.filter((name) => word.length >= SHORTEST && name.toLowerCase().startsWith(word));
  return names.find((name) => name.toLowerCase() === word) ?? (begun.length === 1 ? begun[0] : undefined);
}

function numberIn(word: string): string | undefined {
  return /^d?([+-]?\d+)(?:d\d*)?$/.exec(word)?.[1];
}

function valueFor(shape: Shape, word: string): unknown {
  if (shape.kind === "flag") return { true: true, yes: true, false: false, no: false }[word];
  if (shape.kind === "choice")
    return meant(word, shape.values) ?? meant(`d${word}`, shape.values) ?? meant(numberIn(word) ?? "", shape.values);
  return shape.kind === "number" && numberIn(word) ? Number(numberIn(word)) : undefined;
}

/**
 * Reads `8 3`, `agility + stealth vs 3 edge` or `pool=8` against the options of a ruleset's `test`. Unnamed numbers are
 * the dice and then the number to beat; after a trait, only the latter.
 */
export function readTest(text: string, optionShapes: Record<string, Shape>): TypedTest {
  const shapes = new Map(Object.entries(optionShapes).map(([name, shape]) => [name, inner(shape)]));
  const [dice, target] = [DICE, TARGETS].map((names) => names.find((name) => shapes.has(name)));
  const choices = [...shapes].flatMap(([name, shape]) =>
    shape.kind === "choice" && name !== dice ? shape.values.map((value) => ({ name, value })) : [],
  );
  const words: string[] = text.toLowerCase().match(/(?<![\p{L}\d])[+-]\d+|[\p{L}\d.]+/gu) ?? [];
  const [options, numbers]: [Options, string[]] = [{}, []];

  const set = (name: string | undefined, word = ""): void => {
    const shape = shapes.get(name ?? "");
    const value = shape && valueFor(shape, word);
    if (!name || value === undefined) refuse("TEST.unknown", { word });
    if (name in options) refuse("TEST.twice", { word });
    options[name] = value;
  };

  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [next = ""] = words;
    // A name may be two words, as Animal Ken is.
    const pair = next ? choices.find(({ value }) => value.toLowerCase() === word + next) : undefined;
    const name = word === "vs" ? target : meant(word, [...shapes.keys()]);
    // `int` is Intuition until there is an attribute, and then Intimidation.
    const takers = [...shapes].filter(([, shape]) => shape.kind === "choice" && meant(word, shape.values));
    const [taker] = takers.find(([option]) => !(option in options)) ?? takers[0] ?? [];
    if (pair) set(pair.name, word + (words.shift() ?? ""));
    else if (/^[+-]/.test(word)) set("modifier", word);
    else if (numberIn(word)) numbers.push(word);
    else if (taker) set(taker, word);
    else if (shapes.get(name ?? "")?.kind === "flag")
      set(name, /^(?:true|false|yes|no)$/.test(next) ? words.shift() : "yes");
    else set(name, name ? (words.shift() ?? word) : word);
  }
  const personal = choices.some(({ name }) => name in options);
  const open = (personal ? [target] : [dice, target]).filter((name) => name !== undefined && !(name in options));
  for (const [index, word] of numbers.entries()) set(open[index], word);
  return { options, personal };
}
