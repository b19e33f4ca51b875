// Bodies with too little room: `stuck`, `fits`, the way out of ground, and when a push crushes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, overlaps, polygon, World } from "hittest";
import {
  assertAt,
  assertNear,
  CENTRED,
  ORIGIN,
  P,
  paint,
  STATIC,
  tileMap,
  times,
  UP,
} from "./support/scenery.js";
import { eachWalk, hill, radians, WALKERS, Walk } from "./support/terrain.js";

const PUSH = { response: "push" };

/** Each builds a tunnel from x = 0 to 320 between y = 32 and 48, closed at the left, on a floor that goes on. */
const TUNNELS = {
  tiles: (world) => {
    const rows = ["#".repeat(20), "#".repeat(20), "#", "#".repeat(40), "#".repeat(40)];
    world.add(tileMap(rows.map((row) => row.padEnd(40, "."))), ORIGIN, STATIC);
  },
  pixels: (world) =>
    world.add(
      paint(640, 80, (x, y) => y >= 48 || (x < 320 && (y < 32 || x < 16))),
      ORIGIN,
      STATIC,
    ),
  polygon: (world) =>
    world.add(polygon([0, 0, 320, 0, 320, 32, 16, 32, 16, 48, 640, 48, 640, 80, 0, 80]), ORIGIN, STATIC),
  "thin bodies": (world) => {
    times(20, (index) => world.add(box(16, 2), P(16 * index, 30), STATIC));
    times(40, (index) => world.add(box(16, 2), P(16 * index, 48), STATIC));
    world.add(box(16, 16), P(0, 32), STATIC);
  },
};

for (const [name, build] of Object.entries(TUNNELS)) {
  test(`a body too tall for a tunnel of ${name} stays, is stuck, and walks out`, () => {
    for (const [walker, radius] of [
      ["box", 17 / 3],
      ["box", 8],
      ["circle", 8.5],
      ["circle", 10],
      ["capsule", 6],
    ]) {
      const world = new World();
      build(world);
      const { shape, lift } = WALKERS[walker](radius);
      const body = world.add(shape, P(160, 48 - lift));
      assert.equal(world.moveAndCollide(body, 0, 0).stuck, true);
      assertAt(body, 160, 48 - lift);
      // The closed end holds, and so do the floor and the roof.
      for (let frame = 0; frame < 100; frame++) world.moveAndCollide(body, -2, frame % 2 ? 5 : -5);
      assert.ok(body.x > 16 + radius * 0.7 && body.x < 17 + radius, `a ${walker} ends at x = ${body.x}`);
      world.moveAndCollide(body, 0, 5);
      while (body.x < 300) {
        const { x } = body;
        const { stuck, ground } = world.moveAndCollide(body, 2, 0.5, { stepHeight: 4, snap: 4 });
        assert.ok(stuck && ground);
        assertAt(body, x + 2, 48 - lift, 1e-9);
      }
      for (let frame = 0; frame < 20; frame++) world.moveAndCollide(body, 2, 0.5);
      assert.ok(world.fits(body) && !world.moveAndCollide(body, 0, 0).stuck);
      assertNear(body.y, 48 - lift);
    }
  });

  test(`a body sunk in both the floor and the roof of a tunnel of ${name} sinks no farther`, () => {
    for (const [walker, radius] of [
      ["box", 6.1],
      ["circle", 8.9],
      ["capsule", 6.1],
    ]) {
      const world = new World();
      build(world);
      const { shape, lift } = WALKERS[walker](radius);
      const body = world.add(shape, P(160, 48.7 - lift));
      for (let frame = 0; frame < 50; frame++) assert.ok(world.moveAndCollide(body, 1, 3).stuck);
      assertAt(body, 210, 48.7 - lift, 1e-9);
    }
  });

  test(`a stuck body leaves a tunnel of ${name} along the floor, by a jump of at most half its width`, () => {
    for (const walker of Object.keys(WALKERS)) {
      const world = new World();
      build(world);
      const { shape, lift } = WALKERS[walker](walker === "circle" ? 9 : 7);
      const body = world.add(shape, P(300, 48 - lift));
      while (body.x < 340) {
        const { x } = body;
        world.moveAndCollide(body, 1, 0.5);
        assertNear(body.y, 48 - lift, 1e-9, `the height of a ${walker} at x = ${x}`);
        assert.ok(body.x > x && body.x <= x + 10);
      }
    }
  });

  test(`fits tells a crouching body where it can stand up in a tunnel of ${name}`, () => {
    const world = new World();
    build(world);
    const [crouched, upright] = [12, 24].map((height) => box(10, height, { anchor: P(0.5, 1) }));
    const body = world.add(crouched, P(160, 48));
    assert.equal(world.fits(body), true);
    assert.equal(world.fits(body, { shape: upright }), false);
    assert.equal(world.fits(body, { shape: upright, pose: P(325, 48) }), true);
    assert.equal(world.fits(body, { shape: upright, pose: P(324.9, 48) }), false);
    assert.equal(world.fits(body, { pose: { x: 160, y: 48, scaleY: 1.4 } }), false);
    assert.equal(world.fits(body, { shape: upright, ignore: [...world] }), true);
    assert.equal(world.fits(body, { shape: upright, collidesWith: 2 }), true);
    assert.ok(body.shape === crouched && body.x === 160);
  });
}

test("a stuck body walks level through a tunnel whichever way is up", () => {
  for (const rotation of [0.6, Math.PI / 2, 3, -2]) {
    for (const [shape, half] of [
      [box(10, 18, CENTRED), 9],
      [circle(10), 10],
    ]) {
      const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
      const turned = (x, y) => P(x * cos - y * sin, x * sin + y * cos);
      const world = new World();
      for (const y of [0, -32]) world.add(box(400, 16), { ...turned(0, y), rotation }, STATIC);
      const body = world.add(shape, { ...turned(100, -half), rotation });
      const { x, y } = turned(2, 3);
      times(50, () => assert.ok(world.moveAndCollide(body, x, y, { up: turned(0, -1) }).stuck));
      assertAt(body, turned(200, -half).x, turned(200, -half).y, 1e-6);
    }
  }
});

test("fits overlooks what would not block a move", () => {
  const tiles = tileMap(["12"], { 1: { oneWay: UP }, 2: { sensor: true } });
  for (const [shape, options] of [
    ...[{ sensor: true }, { oneWay: UP }, { enabled: false }, { collidesWith: 2 }].map((o) => [
      box(32, 16),
      o,
    ]),
    [tiles, STATIC],
  ]) {
    const world = new World({ touching: true });
    world.add(shape, ORIGIN, options);
    world.add(box(32, 16), P(0, 12), STATIC);
    assert.equal(world.fits(world.add(box(10, 10), P(11, 2)), { sensors: true }), true);
  }
});

test("fits names a bad argument", () => {
  const world = new World();
  const body = world.add(box(1, 1));
  assert.throws(() => world.fits(body, { shape: {} }), /options\.shape/);
  assert.throws(() => world.fits(body, { pose: P(Number.NaN, 0) }), /options\.pose\.x/);
  assert.throws(() => new World().fits(body), /body/);
  world.remove(body);
  assert.throws(() => world.fits(body), /removed/);
});

test("a body sunk in a wedge is not stuck, however far it has to go", () => {
  const world = new World();
  world.add(polygon([-30, -200, 0, 0, 30, -200, 30, 10, -30, 10]), ORIGIN, STATIC);
  const body = world.add(circle(8), P(0, -30));
  assert.equal(world.moveAndCollide(body, 0, 0).stuck, false);
  assertAt(body, 0, -8 / Math.sin(Math.atan(0.15)), 1e-6);
});

test("a flipped sprite rises out of a slope instead of creeping down it", () => {
  const world = new World();
  world.add(polygon([0, 100, 200, 0, 200, 100]), ORIGIN, STATIC);
  const body = world.add(polygon([-8, -20, 2, -20, 2, 0, -8, 0]), P(98, 50));
  body.setPose({ x: 98, y: 50, flipX: true });
  world.moveAndCollide(body, 0, 0.5);
  assertAt(body, 98, 47, 1e-9);
});

test("a walker sunk in a slope comes out straight up", () => {
  eachWalk((ground, walker) => {
    for (const degrees of [10, 27, 42]) {
      for (const depth of [0.2, 1, 3]) {
        for (const x of [150, 153.3, 160.9]) {
          const walk = new Walk(ground, hill(degrees, 100), walker, 6).land(x);
          const { y } = walk;
          walk.body.setPosition(x, walk.body.y + depth);
          walk.move(0, 0.5, { stepHeight: 4 });
          assertAt(walk, x, y, 1e-6);
        }
      }
    }
  });
});

test("a box that a wall pushes onto a slope slides up it", () => {
  const world = new World();
  world.add(polygon([0, 100, 100, 95, 100, 120, 0, 120]), ORIGIN, STATIC);
  const body = world.add(box(10, 10), P(-10, 90));
  assert.deepEqual(world.moveAndCollide(world.add(box(10, 200), P(-20, -100)), 2, 0, PUSH).crushed, []);
  assertAt(body, -8, 89.9, 1e-9);
});

test("a wall pushes a walker up any slope without crushing it, and crushes it against a sheer one", () => {
  eachWalk((ground, walker) => {
    for (const degrees of [3, 30, 45, 60, 75]) {
      for (const pace of [0.7, 6]) {
        const walk = new Walk(ground, hill(degrees, degrees > 3 ? 40 : 3), walker).land(90);
        const wall = walk.world.add(box(10, 400), P(70, 20));
        while (wall.x < 190) {
          const { crushed } = walk.world.moveAndCollide(wall, pace, 0, PUSH);
          assert.ok(
            crushed.length === 0 && walk.world.fits(walk.body),
            `${walk.name} at ${degrees}, x = ${walk.x}`,
          );
        }
        assert.ok(walk.x >= wall.x + 14 - 1e-6);
      }
    }
    const walk = new Walk(ground, [0, 400, 100, 400, 100, 300, 200, 300], walker).land(95);
    assert.equal(
      walk.world.moveAndCollide(walk.world.add(box(10, 400), P(80, 20)), 4, 0, PUSH).crushed.length,
      1,
    );
    assertAt(walk, 96, 400, 1e-6);
  });
});

test("a lift that raises its rider into a slanted roof slides it aside", () => {
  for (const walker of Object.keys(WALKERS)) {
    const world = new World();
    const roof = world.add(polygon([-100, 0, 100, -100, -100, -100]), P(0, 10), STATIC);
    const lift = world.add(box(400, 10), P(-200, 0));
    const { shape, lift: offset } = WALKERS[walker](4);
    const body = world.add(shape, P(0, -offset));
    for (let frame = 0; frame < 20; frame++)
      assert.deepEqual(world.moveAndCollide(lift, 0, -3, PUSH).crushed, []);
    assertNear(body.y, -60 - offset, 1e-6);
    assert.ok(body.x > 40 && !overlaps(shape, body, roof.shape, roof));
  }
});

test("a ball under the corner of a crusher is squeezed out from under it", () => {
  const world = new World();
  world.add(box(200, 10), P(-100, 0), STATIC);
  const ball = world.add(circle(8), P(2, -8));
  const crusher = world.add(box(50, 50), P(-50, -70));
  for (let frame = 0; frame < 10; frame++)
    assert.deepEqual(world.moveAndCollide(crusher, 0, 2, PUSH).crushed, []);
  assert.ok(world.fits(ball) && ball.x >= 8 - 1e-9 && ball.x < 12, `at x = ${ball.x}`);
  assertNear(ball.y, -8);
});

test("a wall pushes a row of crates up a slope", () => {
  const walk = new Walk("polygon", hill(20, 100), "box").land(90);
  const crates = times(3, (index) => walk.world.add(box(8, 8), P(78 - 8 * index, 392)));
  const wall = walk.world.add(box(10, 400), P(50, 20));
  for (let frame = 0; frame < 40; frame++)
    assert.deepEqual(walk.world.moveAndCollide(wall, 2, 0, PUSH).crushed, []);
  assertNear(crates[2].x, 140, 1e-6);
  assertAt(walk, 168, 400 - 72 * Math.tan(radians(20)), 1e-6);
});
