// Balls: restitution, friction and rest, on smooth and drawn slopes, and in tight places.

import "../support/checked.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, emptyMask, grid, polygon, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { assertAt, assertNear, ORIGIN, P, paint, STATIC, times } from "./support/scenery.js";
import { CENTRED_FIGURES, eachWalk, eachWall, hill, radians, Walk } from "./support/terrain.js";

const BOUNCE = { response: "bounce" };
const speedOf = ({ x, y }) => Math.hypot(x, y);

/** Plays a ball under gravity, and returns its last velocity. */
function play(world, ball, frames, options, velocity = ORIGIN, watch = undefined) {
  for (let frame = 0; frame < frames; frame++) {
    const asked = P(velocity.x, velocity.y + 0.25);
    const movement = world.moveAndCollide(ball, asked.x, asked.y, { ...BOUNCE, ...options });
    velocity = movement.velocity;
    assert.ok(speedOf(velocity) <= speedOf(asked) + 1e-9 && !movement.stuck);
    watch?.(movement);
  }
  return velocity;
}

test("restitution, friction and restSpeed change the rest of a move and its velocity alike", () => {
  for (const [options, move, expected] of [
    [{ restitution: 0.5 }, P(6, 8), P(6, -4)],
    [{ restitution: 0.5, friction: 0.25 }, P(6, 8), P(3, -4)],
    [{ friction: 0.25 }, P(6, 8), P(2, -8)],
    [{ restitution: 0.5, friction: 2 }, P(6, 8), P(0, -4)],
    [{ restitution: 0.5, friction: 0.5 }, P(6, 0.8), P(5.6, 0)],
    [{ restitution: 0.5, restSpeed: 0 }, P(6, 0.8), P(6, -0.4)],
    [{ restitution: 1 }, P(6, 0.8), P(6, -0.8)],
    [{ restSpeed: 9 }, P(6, 8), P(6, 0)],
  ]) {
    const world = new World();
    world.add(box(200, 10), P(-100, 0), STATIC);
    const ball = world.add(circle(2), P(0, -2 - move.y / 2));
    assertAt(
      world.moveAndCollide(ball, move.x, move.y, { ...BOUNCE, ...options }).velocity,
      expected.x,
      expected.y,
      1e-9,
    );
    assertAt(ball, (move.x + expected.x) / 2, -2 + expected.y / 2, 1e-9);
  }
});

test("a bad bounce option is named, and nothing moves", () => {
  const world = new World();
  const ball = world.add(circle(1));
  for (const options of [
    { restitution: 1.1 },
    { restitution: "1" },
    { friction: -1 },
    { restSpeed: Number.NaN },
  ]) {
    const name = new RegExp(Object.keys(options)[0]);
    assert.throws(() => world.moveAndCollide(ball, 1, 1, { ...BOUNCE, ...options }), name);
  }
  assert.throws(() => world.moveAndCollide(ball, 1, 1, { friction: 0.5 }), /friction.*"bounce"/);
  assertAt(ball, 0, 0);
});

test("a ball leaves a drawn slope as it would leave the smooth one", () => {
  const rng = random("drawn slopes");
  for (const degrees of [8, Math.atan(0.5) * (180 / Math.PI), 38, 45, 61, 80]) {
    for (let round = 0; round < scaled(20); round++) {
      const walk = new Walk("pixels", hill(degrees, 150), "circle", rng.pick([0.5, 2, 8]));
      const run = 150 / Math.tan(radians(degrees));
      const share = rng.range(0.4, 0.7);
      walk.body.setPosition(
        100 + run * share - (walk.lift / Math.sin(radians(degrees))) * (degrees > 45),
        200,
      );
      walk.move(0, 1000, { response: "stop" });
      const { velocity } = walk.move(0, 3, BOUNCE);
      const leaves = (Math.atan2(-velocity.x, -velocity.y) * 180) / Math.PI;
      assertNear(leaves, 2 * degrees, 3, `the angle off ${degrees} degrees`);
      assertNear(speedOf(velocity), 3);
    }
  }
});

test("a ball lies still on a slope whose tangent is less than its friction, and rolls down a steeper one", () => {
  eachWalk((ground, walker) => {
    for (const [degrees, friction, rests] of [
      [10, 0.3, true],
      [27, 0.7, true],
      [55, 1.8, true],
      [10, 0.1, false],
      [27, 0.35, false],
      [55, 0.6, false],
    ]) {
      const walk = new Walk(ground, hill(degrees, 80), walker, 3);
      const x = 100 + 50 / Math.tan(radians(degrees));
      walk.land(x).body.setPosition(x, walk.body.y - 6);
      const options = { restitution: 0.6, friction };
      const velocity = play(walk.world, walk.body, 900, options);
      const what = `a ${walk.name} at ${degrees} degrees ends at x = ${walk.x}`;
      assert.ok(rests ? walk.x > 100 && walk.y < 390 : walk.x < 104, what);
      if (walk.x < 0) continue;
      assert.deepEqual(velocity, ORIGIN, what);
      const end = P(walk.x, walk.y);
      play(walk.world, walk.body, 3, options, velocity, ({ ground }) => assert.ok(ground, what));
      assertAt(walk, end.x, end.y, 1e-9);
    }
  });
});

test("a grenade thrown about a drawn cave comes to rest on the floor, never on the roof", () => {
  const rng = random("grenades");
  for (let round = 0; round < scaled(40); round++) {
    const world = new World();
    const rock = emptyMask(200, 200);
    rock.fill(box(200, 200), ORIGIN);
    rock.erase(circle(50), P(100, 100));
    times(5, () => rock.erase(circle(rng.range(10, 35)), P(rng.range(55, 145), rng.range(55, 145))));
    world.add(rock, ORIGIN, STATIC);
    const ball = world.add(rng.pick(Object.values(CENTRED_FIGURES))(rng.pick([1, 2, 4])), P(100, 100));
    const options = { restitution: rng.pick([0.3, 0.7]), friction: rng.pick([0.2, 0.5]) };
    const velocity = play(world, ball, 1200, options, P(rng.range(-9, 9), rng.range(-12, 2)));
    assert.deepEqual(velocity, ORIGIN, `round ${round}`);
    assert.ok(world.sweep(ball.shape, ball, P(0, 1e-3)), `round ${round}: it hangs in the air`);
  }
});

test("a pinched ball keeps its speed", () => {
  const world = new World();
  world.add(box(10, 100), P(4, -50), STATIC);
  world.add(box(20, 12), P(-20, -6), STATIC);
  const ball = world.add(circle(4));
  assertNear(speedOf(world.moveAndCollide(ball, 1, 1, BOUNCE).velocity), Math.SQRT2);
});

test("a ball bounces down a shaft of its own width, or barely more, at its own pace", () => {
  const shaft = [0, 18].map((x) => ({ x, y: 0, width: 10, height: 400 }));
  eachWall(shaft, (build, name) => {
    for (const figure of [CENTRED_FIGURES.circle, CENTRED_FIGURES.box, CENTRED_FIGURES.capsule]) {
      for (const radius of [4, 4 - 1e-6, 3.99, 3.5]) {
        const world = build(new World());
        const ball = world.add(figure(radius), P(14, 20));
        let velocity = P(3, 2);
        times(50, () => {
          velocity = world.moveAndCollide(ball, velocity.x, velocity.y, BOUNCE).velocity;
        });
        assertNear(ball.y, 120, 1e-6, `the depth of a ${ball.shape.kind} of ${radius} among ${name}`);
        assertNear(speedOf(velocity), Math.hypot(3, 2));
      }
    }
  });
});

test("a ball comes to rest at the bottom of a valley, however little friction it has", () => {
  eachWalk((ground, walker) => {
    for (const [left, right] of [
      [200, 200],
      [50, 50],
      [25, 100],
      [12, 30],
    ]) {
      for (const friction of [0, 0.05, 0.3]) {
        const profile = [0, 0, 10, 0, 10, 300 - left, 110, 300, 210, 300 - right, 210, 0, 220, 0];
        const walk = new Walk(ground, profile, walker, 3).land(90);
        const options = { restitution: 0.5, friction };
        const velocity = play(walk.world, walk.body, 2500, options);
        const end = P(walk.x, walk.y);
        play(walk.world, walk.body, 6, options, velocity, () =>
          assertNear(
            Math.hypot(walk.x - end.x, walk.y - end.y),
            0,
            1e-6,
            `a ${walk.name}, ${[left, right, friction]}`,
          ),
        );
      }
    }
  });
});

test("a dropped ball comes to rest under any gravity below restSpeed, however well it bounces", () => {
  const rng = random("drops");
  for (const gravity of [0.1, 0.3, 0.4, 0.5, 0.98]) {
    for (const restitution of [0.3, 0.5, 0.7, 0.8, 0.9, 0.95]) {
      for (let round = 0; round < scaled(8); round++) {
        const world = new World();
        world.add(box(200, 10), P(-100, 0), STATIC);
        const ball = world.add(circle(4), P(0, -rng.range(5, 200)));
        let fall = 0;
        times(3000, () => {
          fall = world.moveAndCollide(ball, 0, fall + gravity, { ...BOUNCE, restitution }).velocity.y;
        });
        assert.deepEqual([fall, ball.y], [0, -4], `with gravity ${gravity} and restitution ${restitution}`);
      }
    }
  }
});

test("a drawn slope runs on across the seams between masks, and over whole cells among mask tiles", () => {
  const isSolid = (x, y) => y > 2 * x - 64;
  const chunk = (left, top, side) => paint(side, side, (x, y) => isSolid(left + x, top + y));
  const tiles = {};
  const cells = times(64, (i) => {
    const shape = chunk(16 * (i % 8), 16 * (i >> 3), 16);
    if (shape.count % 256 === 0) return shape.count / 256;
    tiles[i + 2] = shape;
    return i + 2;
  });
  for (const parts of [
    times(4, (i) => [chunk(64 * (i % 2), 64 * (i >> 1), 64), P(64 * (i % 2), 64 * (i >> 1))]),
    [[grid({ columns: 8, rows: 8, cellWidth: 16, cells, tiles }), ORIGIN]],
  ]) {
    for (const shape of [CENTRED_FIGURES.box(4), circle(2)]) {
      for (let x = 52; x < 85; x += 0.5) {
        const world = new World();
        for (const [part, pose] of parts) world.add(part, pose, STATIC);
        const ball = world.add(shape, P(x, -10));
        world.moveAndCollide(ball, 0, 200, { response: "stop" });
        const { velocity } = world.moveAndCollide(ball, 0, 3, BOUNCE);
        assertNear((Math.atan2(velocity.x, -velocity.y) * 180) / Math.PI, 126.9, 5, `the angle at x = ${x}`);
      }
    }
  }
});

test("a ball rests in a valley whose flat bottom is hardly wider than where it lies", () => {
  for (const half of [0.01, 0.03, 0.1, 0.3]) {
    const world = new World();
    const foot = half + 5 * Math.tan(0.5);
    for (const flipX of [false, true])
      world.add(
        polygon([0, 0, foot, 0, foot + 50, -50 * Math.tan(1), 60, 10, 0, 10]),
        { x: 0, y: 0, flipX },
        STATIC,
      );
    const ball = world.add(circle(5), P(8, -60));
    for (let frame = 0, velocity = P(0, 0); frame < 400; frame++) {
      const { x, y } = ball;
      const options = { response: "bounce", restitution: 0.6, friction: 0.05 };
      velocity = world.moveAndCollide(ball, velocity.x, velocity.y + 0.4, options).velocity;
      if (frame > 380) assert.ok(Math.hypot(ball.x - x, ball.y - y) < 1e-6, `a bottom of ${2 * half}`);
    }
  }
});
