import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convert, distance, inside, measure, touching, towards, travel } from "../../module/core/kernel";

const at = (x, y = 0, z = 0, width = 5) => ({ x, y, z, width, depth: width });
const SQUARES = { units: "ft", grid: "square", cell: 5 };
const GRIDLESS = { ...SQUARES, grid: "none" };
/** Foundry's default, in which a diagonal costs one square. */
const EQUIDISTANT = {
  ...SQUARES,
  ruler: (a, b) => Math.max(...["x", "y", "z"].map((axis) => Math.abs(a[axis] - b[axis]))),
};

describe("measuring", () => {
  test.each([
    [100, "ft", "m", 30.48],
    [1, "in", "yd", 2],
    [1, "mi", "ft", 5280],
    [0.3, "km", "m", 300],
  ])("%d %s in %s is %d", (length, from, to, expected) => expect(convert(length, from, to)).toBe(expected));

  test("TF-31 an unknown unit or a missing token gives no distance, never 0", () => {
    const [a, b] = [{ place: at(0) }, { place: at(100) }];
    expect(distance({ map: SQUARES }, a, b, "m")).toBe(30.48);
    expect(distance({ map: { ...SQUARES, units: null } }, a, b, "m")).toBeNull();
    expect(distance({ map: SQUARES }, a, { place: null }, "m")).toBeNull();
  });

  test("TF-32 rounding never pushes a length past an inclusive limit", () => {
    expect(measure({ units: "m", grid: "none", cell: 0 }, at(0.1 + 0.2, 0, 0, 0), at(0, 0, 0, 0))).toBe(0.3);
  });

  test("TF-33 a diagonal follows the scene's ruler, and touches either way", () => {
    expect(measure(EQUIDISTANT, at(0), at(15, 20))).toBe(20);
    expect(measure(SQUARES, at(0), at(15, 20))).toBe(25);
    expect([touching(SQUARES, at(0), at(5, 5)), touching(SQUARES, at(0), at(10, 5))]).toEqual([true, false]);
  });

  test("TF-33 a large figure is measured from its nearest cell", () => {
    const giant = at(10, 5, 0, 15);
    expect([measure(SQUARES, at(0), giant), touching(SQUARES, at(0), giant)]).toEqual([5, true]);
    expect(measure({ ...SQUARES, grid: "hex" }, at(0), at(10, 0, 0, 15))).toBe(5);
  });

  test("TF-33 without a grid, nearly touching is touching", () => {
    expect([touching(GRIDLESS, at(0), at(6)), touching(GRIDLESS, at(0), at(7))]).toEqual([true, false]);
  });

  test("TF-34 height counts, from the top of the lower figure", () => {
    expect([measure(SQUARES, at(0), at(0, 0, 100)), touching(SQUARES, at(0), at(5, 0, 10))]).toEqual([100, false]);
    expect(measure(SQUARES, at(0, 0, 0, 15), at(0, 0, 15))).toBe(5);
  });

  test("is the same both ways, and never more than between the middles", () => {
    const whole = fc.integer({ min: -100, max: 100 });
    const place = fc.tuple(whole, whole, whole, fc.constantFrom(0, 5, 10, 20)).map((parts) => at(...parts));
    const map = fc.constantFrom(SQUARES, GRIDLESS, EQUIDISTANT, { ...SQUARES, grid: "hex" });
    fc.assert(
      fc.property(map, place, place, (on, a, b) => {
        expect(measure(on, a, b)).toBe(measure(on, b, a));
        expect(touching(on, a, b)).toBe(touching(on, b, a));
        expect(measure(on, a, b)).toBeLessThanOrEqual(travel(on, a, b));
      }),
      { seed: 8 },
    );
  });

  test("a step goes towards a point or away, and nowhere from the point itself", () => {
    expect(towards(at(0), at(30, 40), 5)).toEqual(at(3, 4));
    expect(towards(at(0), at(30, 40), -10)).toEqual(at(-6, -8));
    expect(towards(at(1), at(1), 5)).toEqual(at(1));
  });
});

describe("an area", () => {
  const area = (shape, size, spread = 0, direction = 0) => ({ shape, x: 0, y: 0, z: 0, size, spread, direction });

  test.each([
    ["a circle's rim", area("circle", 5), at(3, 4), true, true],
    ["just past a circle", area("circle", 5), at(7), false, true],
    ["far above a circle", area("circle", 5), at(0, 0, 8), false, false],
    ["a cone's edge", area("cone", 20, 90), at(10, 10), true, true],
    ["just beside a cone", area("cone", 20, 90), at(10, 12), false, true],
    ["behind a cone", area("cone", 20, 90), at(-5), false, false],
    ["past a cone's end", area("cone", 20, 90), at(25), false, false],
    ["south, in a cone turned by 90 degrees", area("cone", 20, 60, 90), at(0, 10), true, true],
    ["either side of west", area("cone", 20, 60, 180), at(-10, -1), true, true],
    ["a line's edge", area("line", 20, 4), at(10, 2), true, true],
    ["just beside a line", area("line", 20, 4), at(10, 4), false, true],
    ["behind a line", area("line", 20, 4), at(-1), false, false],
  ])("%s", (_, shape, place, middle, partly) => {
    expect([inside(shape, place), inside(shape, place, true)]).toEqual([middle, partly]);
  });
});
