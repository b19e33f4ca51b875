// `separate` on bodies that a game has spawned on one spot, or nearly so.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { box, circle, overlaps, ring, World } from "hittest";
import { assertFastPaths } from "../support/checked.js";
import { random } from "../support/random.js";
import { assertAt, everyKind, ORIGIN, P, STATIC, tileMap, times } from "./support/scenery.js";

const ball = circle(5);
const { mask: sprite, capsule } = everyKind();
const SHAPES = { circles: ball, boxes: box(10, 10), capsules: capsule, sprites: sprite, rings: ring(4, 5) };
const placesOf = (bodies) => bodies.map(({ x, y }) => [x, y]);

function spawn(world, count, shapeOf, { at = ORIGIN, jitter = 0, optionsOf = () => ({}) } = {}) {
  const rng = random("spawn");
  const near = (value) => value + rng.range(-jitter, jitter);
  return times(count, (index) => world.add(shapeOf(index), P(near(at.x), near(at.y)), optionsOf(index)));
}

/** A sealed room of tiles whose floor reaches from the origin to `side`. */
function room(world, side) {
  const cells = side / 16 + 2;
  const rows = times(cells, (row) => (row % (cells - 1) ? `#${".".repeat(cells - 2)}#` : "#".repeat(cells)));
  return world.add(tileMap(rows), P(-16, -16), STATIC);
}

for (const [name, shape] of Object.entries(SHAPES)) {
  test(`one call spreads a pile of ${name} over a disc that just holds them, with only shallow overlaps`, () => {
    for (const jitter of [0, 0.1]) {
      const world = new World();
      const bodies = spawn(world, 500, () => shape, { jitter });
      assertFastPaths(["separate pile"], () => assert.equal(world.separate(), (500 * 499) / 2));
      world.step();
      const depths = world.contacts().filter((_, index) => index % 3 === 2);
      assert.ok(depths.reduce((sum, depth) => sum + depth, 0) < 500 * 4);
      const { width, height } = bodies[0].bounds();
      const radius = Math.max(...bodies.map(({ x, y }) => Math.hypot(x, y)));
      assert.ok(Math.PI * radius ** 2 < 1.2 * 500 * width * height);
    }
  });
}

test("one call spreads a small wave on one spot too, and throws none of it far", () => {
  for (const shape of [ball, SHAPES.boxes]) {
    for (const count of [3, 5, 8, 16, 31]) {
      const world = new World();
      const bodies = spawn(world, count, () => shape);
      world.separate();
      world.step();
      assert.ok(world.contacts().every((value, index) => index % 3 !== 2 || value < 2));
      assert.ok(bodies.every(({ x, y }) => Math.hypot(x, y) < 9 * Math.sqrt(count)));
    }
  }
});

test("the count is that of a step, for piles of mixed shapes, layers, groups and weights among other bodies", () => {
  const rng = random("counts");
  const shapes = [ball, ball, SHAPES.boxes, SHAPES.boxes, capsule, sprite];
  for (const jitter of [0, 1, 4, 12]) {
    const world = new World();
    const optionsOf = () => ({
      layer: rng.pick([1, 1, 1, 2, 3]),
      collidesWith: rng.pick([3, 3, 3, 1, 7]),
      group: rng.pick([0, 0, 1, 2]),
      weight: rng.pick([1, 1, 2, 50]),
    });
    for (const at of [ORIGIN, P(9, 3)]) spawn(world, 200, () => rng.pick(shapes), { at, jitter, optionsOf });
    spawn(world, 60, () => ball, { jitter: 60, optionsOf: (index) => ({ static: index < 5 }) });
    const overlapCount = world.step();
    assertFastPaths(["separate pile"], () => assert.equal(world.separate(), overlapCount));
  }
});

describe("a pile in a sealed room", () => {
  for (const [where, at] of Object.entries({ middle: P(160, 160), side: P(5, 160), corner: P(2, 2) })) {
    test(`spreads from its ${where}, and stays inside`, () => {
      for (const count of [300, 3000]) {
        const world = new World();
        const walls = room(world, 320);
        const bodies = spawn(world, count, () => ball, { at });
        world.separate();
        for (const body of bodies) {
          assert.ok(Math.min(body.x, body.y) > 0 && Math.max(body.x, body.y) < 320);
          assert.ok(!overlaps(ball, body, walls.shape, walls));
        }
        // Scattered at random over the room, 3,000 would make 14,000 pairs.
        assert.ok(world.step() < (count === 300 ? 600 : 16_000), `${world.pairIds().length / 2} pairs`);
      }
    });
  }
});

describe("a pile leaves alone", () => {
  test("a boss of infinite weight within it", () => {
    const world = new World();
    const boss = world.add(ball, ORIGIN, { weight: Infinity });
    spawn(world, 200, () => ball);
    world.separate({ passes: 5 });
    assertAt(boss, 0, 0);
  });

  test("bodies that are all of one group, or that only share a position", () => {
    const world = new World();
    const bodies = [
      ...spawn(world, 100, () => ball, { optionsOf: () => ({ group: 7 }) }),
      ...spawn(world, 100, (index) => ring(200 + index, 200.5 + index)),
    ];
    assert.equal(world.separate(), 0);
    for (const body of bodies) assertAt(body, 0, 0);
  });
});

test("piles spread alike whatever the world has been through", () => {
  const play = (history) => {
    const world = new World();
    room(world, 320);
    const bodies = [P(20, 20), P(24, 22), P(200, 200)].flatMap((at) =>
      spawn(world, 150, (index) => (index % 3 ? ball : sprite), { at, jitter: 5 }),
    );
    history(world, bodies);
    world.separate({ passes: 2 });
    return placesOf(bodies);
  };
  const worn = play((world, bodies) => {
    for (const body of bodies) body.enabled = body.id % 3 === 0;
    for (const body of [...bodies].reverse()) body.enabled = true;
    times(300, (index) => world.pick(P(index, index)));
  });
  assert.deepEqual(
    worn,
    play(() => {}),
  );
});

test("a pile of more pairs than a step may have is refused, and nothing moves", () => {
  const world = new World();
  const bodies = spawn(world, 6000, () => ball);
  assert.throws(() => world.separate(), /pairs/);
  for (const body of bodies) assertAt(body, 0, 0);
});
