import { hooks, world, type Movement } from "../compat";
import { newActor, newScene, tokensOf, type Kit } from "./kit";

/** What a hook was called with before a write resolved. The referee knows its own writes by that timing. */
async function firedDuring(name: string, write: () => Promise<unknown>): Promise<unknown[]> {
  let fired: unknown[] = [];
  const id = hooks().on(name, (...args: unknown[]) => (fired = args));
  await write();
  Hooks.off(name as never, id);
  return fired;
}

async function ruler(grid: object, x: number, y: number, elevation = 0): Promise<number> {
  const scene = await newScene(grid);
  const { distance } = scene.grid.measurePath(
    [
      { x: 0, y: 0, elevation: 0 },
      { x, y, elevation },
    ],
    {},
  );
  return Math.round(distance * 10) / 10;
}

export function mapFacts(kit: Kit): void {
  kit.it("a square grid measures between any two points, by its rule for diagonals, with height", async () => {
    kit.assert.deepEqual(await ruler({ type: 1, diagonals: 1 }, 300, 300), 4.2);
    kit.assert.deepEqual(await ruler({ type: 1, diagonals: 0 }, 300, 400), 4);
    kit.assert.deepEqual(await ruler({ type: 1, diagonals: 1 }, 0, 0, 30), 30);
  });

  kit.it("hex and gridless scenes measure between points that are no cell's centre", async () => {
    kit.assert.deepEqual(await ruler({ type: 2 }, -300, 0), 3);
    kit.assert.deepEqual(await ruler({ type: 2 }, 50, 86.6), 1);
    kit.assert.deepEqual(await ruler({ type: 0 }, 300, 400, 12), 13);
  });

  kit.it(
    "a token's centre can be asked for any position, and its move is announced before the update resolves",
    async () => {
      const [token] = tokensOf(await newScene({ type: 1 }, await newActor(), [0, 9]));
      const { x, y } = token.getCenterPoint({ x: 100, y: 100, elevation: 0, width: 2, height: 2 });
      kit.assert.deepEqual([x, y], [200, 200]);
      const [, movement] = await firedDuring("moveToken", () => token.update({ x: 300 }));
      const { origin, destination, passed, method } = movement as Movement;
      kit.assert.deepEqual(
        [origin.x, destination.x, destination.width, passed.distance, method],
        [0, 300, 1, 3, "api"],
      );
      kit.assert.deepEqual(token._source.x, 300);
    },
  );

  kit.it("a change of world time is announced before it resolves", async () => {
    // Backwards first, so that no poison in this world ticks early.
    const [, delta] = await firedDuring("updateWorldTime", () => world().time.advance(-1));
    await world().time.advance(1);
    kit.assert.deepEqual(delta, -1);
  });
}
