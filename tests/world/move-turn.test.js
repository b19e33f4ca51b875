// Pushes that turn: see-saws, wheels and doors.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, ring, segment, World } from "hittest";
import { testEachCharacter } from "./support/character.js";
import { assertAt, assertNear, CENTRED, ORIGIN, P, paint, STATIC, times, UP } from "./support/scenery.js";

const turn = (world, body, angle, dx = 0, dy = 0) =>
  world.moveAndCollide(body, dx, dy, { response: "push", turn: angle }).crushed;

/** A point in the coordinates of a body that is not scaled. */
function local(body, { x, y }) {
  const [cos, sin] = [Math.cos(body.rotation), Math.sin(body.rotation)];
  return P((x - body.x) * cos + (y - body.y) * sin, (y - body.y) * cos - (x - body.x) * sin);
}

const PLANKS = {
  box: [box(200, 4, { anchor: P(0.5, 0) }), {}],
  segment: [segment(P(-100, 0), P(100, 0)), {}],
  mask: [paint(200, 4, () => true, { anchor: P(0.5, 0) }), {}],
  "one-way box": [box(200, 4, { anchor: P(0.5, 0) }), { oneWay: UP }],
};

for (const [name, [shape, options]] of Object.entries(PLANKS)) {
  testEachCharacter(`a see-saw of a ${name} carries its rider, upright, at any rate`, (stage) => {
    const plank = stage.solid(shape, ORIGIN, options);
    stage.dropAt(60, -30);
    for (const [count, angle, dx] of [
      [20, 0.02, 0],
      [4, -0.2, 1],
      [1, 0.9, -4],
      [1, -0.5, 0],
    ]) {
      for (let frame = 0; frame < count; frame++) {
        assert.deepEqual(turn(stage.world, plank, angle, dx), []);
        assert.ok(stage.world.fits(stage.body));
        const { x, y } = stage;
        assert.ok(stage.move(0, 0.5).ground?.body === plank, `off it at ${plank.rotation}`);
        stage.assertAt(x, y, 1e-6);
      }
    }
    assertNear(plank.rotation, 0);
    assert.equal(stage.body.rotation, 0);
    stage.assertAt(60, 0, 1);
  });
}

testEachCharacter(
  "a thin door shoves a character ahead of it at any rate, and never passes through",
  (stage) => {
    for (const angle of [0.03, -0.4, 1.5, 7, -40]) {
      const door = stage.solid(segment(ORIGIN, P(300, 0)), ORIGIN, {});
      stage.body.teleport(P(30, 15 * Math.sign(angle)));
      for (let frame = 0; frame < 2 / Math.abs(angle); frame++) {
        const { crushed } = stage.world.moveAndCollide(door, 0, 0, {
          response: "push",
          turn: angle,
          up: null,
        });
        const { x, y } = local(door, stage.body);
        assert.ok(crushed.length === 0 && stage.world.fits(stage.body));
        const ahead = x > 0 && y * Math.sign(angle) > 0 && Math.abs(y) < 16;
        assert.ok(ahead || Math.hypot(x, y) > 300, `left at (${x}, ${y}) by a turn of ${angle}`);
      }
      stage.world.remove(door);
    }
  },
);

test("a wheel carries its rider with its rim", () => {
  const world = new World();
  const wheel = world.add(circle(50));
  const rider = world.add(circle(5), P(0, -55));
  times(10, () => turn(world, wheel, 0.02));
  assertNear(Math.hypot(rider.x, rider.y), 55, 1e-6);
  assertNear(Math.atan2(rider.x, -rider.y) * 55, 10, 0.1, "the way that it was carried");
});

test("a trapdoor that closes on a crate in a corner crushes it, once, and leaves it out of the walls", () => {
  const world = new World();
  world.add(box(200, 10), ORIGIN, STATIC);
  world.add(box(10, 5), P(90, -5), STATIC);
  const crate = world.add(box(10, 10), P(80, -10));
  const crushed = turn(world, world.add(box(100, 1), { x: 0, y: 0, rotation: -1.5 }), 1.5);
  assert.ok(crushed.length === 1 && crushed[0] === crate);
  assertAt(crate, 80, -10, 1e-6);
});

test("a paddle in a drum sweeps two balls round together without crushing either", () => {
  const world = new World();
  const paddle = world.add(box(200, 4, CENTRED));
  world.add(ring(100.5, 120), ORIGIN, STATIC);
  const balls = [-60, -35].map((x) => world.add(circle(5), P(x, -30)));
  times(400, () => assert.deepEqual(turn(world, paddle, 0.03), []));
  for (const ball of balls) assert.ok(world.fits(ball) && Math.hypot(ball.x, ball.y) < 96);
});

test("a paddle in a drum sweeps two boxes, or five balls, round without crushing any", () => {
  for (const [shape, count] of [
    [box(10, 10, CENTRED), 2],
    [circle(5), 5],
  ]) {
    const world = new World();
    const paddle = world.add(box(200, 4, CENTRED));
    world.add(ring(100.5, 120), ORIGIN, STATIC);
    const heap = times(count, (index) => world.add(shape, P(-80 + 13 * index, -30)));
    for (let frame = 0; frame < 400; frame++) {
      assert.deepEqual(turn(world, paddle, 0.03), []);
      assert.equal(world.step(), 0);
    }
    for (const body of heap) assert.ok(Math.hypot(body.x, body.y) < 96);
  }
});

test("a see-saw carries a row of crates and those stacked on them", () => {
  const world = new World();
  const plank = world.add(box(200, 4, CENTRED));
  const crates = times(4, (index) => world.add(box(10, 10), P(30 + 14 * (index % 2), index < 2 ? -12 : -22)));
  for (const angle of [-0.2, 0.4, -0.2])
    times(10, () => assert.deepEqual(turn(world, plank, angle / 10), []));
  for (const [index, crate] of crates.entries())
    assertAt(crate, 30 + 14 * (index % 2), index < 2 ? -12 : -22, 0.5);
});
