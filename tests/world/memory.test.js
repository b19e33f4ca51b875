// Memory stays flat under churn, and what a game forgets is freed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, compound, emptyMask, memoryUsage, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { settledUsage } from "./support/collect.js";
import { everyKind, ORIGIN, P, tileMap, times } from "./support/scenery.js";

const ball = circle(5);
const live = ({ bytes, shapes, bodies }) => ({ bytes, shapes, bodies });

/** Runs `work` to warm up, then nine times more, which must leave no more memory in use on either side. */
async function assertFlat(work) {
  work();
  const before = await settledUsage();
  const heapBefore = process.memoryUsage().heapUsed;
  times(9, work);
  const after = await settledUsage();
  assert.deepEqual([after.shapes, after.bodies], [before.shapes, before.bodies]);
  assert.ok(after.bytes <= before.bytes + 16_384, `${after.bytes - before.bytes} more bytes in the module`);
  const growth = process.memoryUsage().heapUsed - heapBefore;
  assert.ok(growth < 2e6, `${growth} more bytes on the JavaScript heap`);
  return { before, after };
}

for (const [name, cyclesPerStep, options] of [
  ["with steps", 100, {}],
  ["without a step", Number.POSITIVE_INFINITY, {}],
  ["of static bodies", 100, { static: true }],
]) {
  test(`a million add and remove cycles ${name} leave memory flat`, async () => {
    const world = new World();
    const spot = (index) => P((index % 200) * 8, 0);
    const bodies = times(200, (index) => world.add(ball, spot(index), options));
    world.add(box(300, 2));
    world.step();
    const { before, after } = await assertFlat(() => {
      for (let cycle = 1; cycle <= scaled(100_000); cycle++) {
        world.remove(bodies[cycle % 200]);
        bodies[cycle % 200] = world.add(ball, spot(cycle), options);
        if (cycle % cyclesPerStep === 0) world.step();
        if (cycle % 1000 === 0) assert.ok(world.pick(ORIGIN).length > 0);
      }
    });
    assert.equal(after.reserved, before.reserved);
    world.dispose();
  });
}

test("a crowd that travels for ever leaves nothing behind it", async () => {
  const world = new World();
  const bodies = times(100, (index) => world.add(ball, P(index * 8, 0), { static: index % 4 === 0 }));
  await assertFlat(() => {
    for (let frame = 0; frame < scaled(300); frame++) {
      for (const body of bodies) body.setPosition(body.x + 1000, body.y - 333);
      assert.equal(world.pick(P(bodies[1].x, bodies[1].y)).length, 1);
      assert.equal(world.step(), 99);
    }
  });
  world.dispose();
});

test("10,000 worlds made and dropped without dispose leave memory flat", async () => {
  await assertFlat(() => {
    for (let count = 0; count < scaled(1000); count++) {
      const world = new World();
      // Data that points back at the world and its body, as a game's entities do.
      const entity = { world };
      entity.body = world.add(circle(3), ORIGIN, { data: entity });
      world.add(box(4, 4), ORIGIN, { static: true });
      assert.equal(world.step(), 1);
    }
  });
});

test("shapes of every kind made and dropped without dispose leave memory flat", async () => {
  await assertFlat(() => times(100, () => everyKind()).length);
});

test("disposing of a world and its shapes, in either order, gives back every byte at once", async () => {
  const use = (worldFirst) => {
    const world = new World();
    const tile = emptyMask(16, 16);
    const shapes = [tile, tileMap(["#2"], { 2: tile }), compound([{ shape: tile }]), box(9, 9)];
    const bodies = shapes.map((shape) => world.add(shape, ORIGIN, { fast: true }));
    world.step();
    bodies[0].shape = shapes[3];
    world.remove(bodies[1]);
    world.moveAndCollide(bodies[3], 5, 5);
    for (const thing of worldFirst ? [world, ...shapes] : [...shapes, world]) thing.dispose();
  };
  use(true);
  const before = await settledUsage();
  for (const worldFirst of [true, false]) {
    use(worldFirst);
    assert.deepEqual(live(memoryUsage()), live(before));
  }
});

test("a body keeps its world and its shape alive", async () => {
  const body = new World().add(compound([{ shape: box(3, 4) }]));
  await settledUsage();
  times(100, () => new World().add(circle(9)));
  body.setPosition(10, 20);
  assert.deepEqual(body.bounds(), { x: 10, y: 20, width: 3, height: 4 });
  assert.deepEqual(body.shape.bounds(), { x: 0, y: 0, width: 3, height: 4 });
});

test("a removed body's data is let go once its end has been reported", async () => {
  const world = new World();
  world.add(ball);
  const data = (() => {
    const body = world.add(ball, ORIGIN, { data: {} });
    world.step();
    world.remove(body);
    return new WeakRef(body.data);
  })();
  times(2, () => world.step());
  await settledUsage();
  assert.equal(data.deref(), undefined);
  assert.equal(world.size, 1);
});

test("a body costs at most 300 bytes of module memory", async () => {
  const rng = random("bytes");
  for (const count of [10_000, 17_000, 100_000]) {
    const before = await settledUsage();
    const world = new World();
    const extent = Math.sqrt(count) * 20;
    times(count, () => world.add(ball, P(rng.range(0, extent), rng.range(0, extent))));
    times(3, () => world.step());
    world.pick(ORIGIN);
    const each = (memoryUsage().bytes - before.bytes) / count;
    assert.ok(each > 16 && each <= 300, `${each} bytes a body among ${count}`);
    world.dispose();
  }
});
