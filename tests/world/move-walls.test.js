// Walls hold: a body that starts inside something is never taken into or across anything else.

import "../support/checked.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, ellipse, overlaps, polygon, segment, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { CENTRED, P, paint, STATIC, tileMap, times } from "./support/scenery.js";

test("a body buried in another is not thrown through the floor", () => {
  const world = new World();
  world.add(box(400, 4), P(-200, 0), STATIC);
  world.add(box(4, 400), P(0, -400), STATIC);
  const bodies = [-19, -23, -30].map((x) => world.add(box(16, 16), P(x, -16)));
  for (const body of bodies) world.moveAndCollide(body, 0, 0.4);
  for (const { x, y } of bodies) assert.ok(x <= -16 && y <= -16, `at (${x}, ${y})`);
});

test("separate does not throw a body that is buried in one wall through another", () => {
  const world = new World();
  world.add(box(32, 400), P(100, -200), STATIC);
  world.add(box(80, 80), P(15, -40), STATIC);
  const body = world.add(circle(6), P(94, 0));
  world.separate();
  assert.ok(body.x < 100 && world.fits(body), `at (${body.x}, ${body.y})`);
});

test("a stuck body does not sink into the floor that it only touched", () => {
  const world = new World();
  world.add(box(400, 50), P(-200, 0), STATIC);
  world.add(box(50, 400), P(-50, -400), STATIC);
  world.add(box(60, 6, CENTRED), { x: 17, y: -19, rotation: 2 }, STATIC);
  const body = world.add(box(16, 16), P(0, -16));
  times(10, () => world.moveAndCollide(body, 0, 1));
  assert.equal(body.y, -16);
});

test("a stuck body does not slide into a loose body that lies level with what it is in", () => {
  const world = new World({ up: null });
  world.add(box(200, 10), P(-100, -20), STATIC);
  world.add(box(40, 10), P(-30, 0));
  const other = world.add(box(40, 10), P(10, 0));
  const body = world.add(box(12, 12), P(-20, -10));
  times(10, () => world.moveAndCollide(body, 3, 0));
  assert.ok(!overlaps(body.shape, body, other.shape, other));
});

test("ground that has got past its rider does not take the rider along", () => {
  for (const pass of [
    (world, crate, hero) => world.moveAndCollide(crate, 0, -60, { ignore: hero }),
    (_, crate) => crate.teleport(P(0, 40)),
  ]) {
    const world = new World();
    const crate = world.add(box(14, 14), P(0, 100));
    const hero = world.add(box(16, 16), P(0, 84));
    world.moveAndCollide(hero, 0, 0.5);
    pass(world, crate, hero);
    world.moveAndCollide(hero, 0, 0.5);
    assert.equal(hero.y, 84.5);
  }
});

test("a one-way lift that is shoved is not thrown out of a body that is passing through it", () => {
  const world = new World();
  const lift = world.add(box(60, 4), P(0, 100), { oneWay: P(0, -1) });
  world.add(box(10, 16), P(40, 94));
  world.moveAndCollide(world.add(box(10, 10), P(-10, 97)), 2, 0, { response: "push" });
  assert.deepEqual([lift.x, lift.y], [2, 100]);
});

test("a point stays in a room of segments, whatever it does in the corners", () => {
  const rng = random("segment rooms");
  for (let round = 0; round < scaled(200); round++) {
    const world = new World({ up: rng.pick([null, P(0, -1)]) });
    const corners = rng.pick([
      [P(0, 0), P(100, 0), P(100, 100), P(0, 100)],
      [P(0, 0), P(100, 0), P(50, 100)],
      [P(0, 0), P(100, 30), P(100, 60)],
    ]);
    const ends = corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]]);
    for (const [from, to] of ends) world.add(segment(from, to), P(0, 0), STATIC);
    const point = world.add(circle(0), P(60, 25));
    const options = rng.pick([
      {},
      { response: "bounce" },
      { response: "bounce", restitution: 0.3 },
      { response: "stop" },
    ]);
    times(40, () => {
      world.moveAndCollide(point, 10 * rng.int(-9, 9), 10 * rng.int(-9, 9), options);
      for (const [a, b] of ends)
        assert.ok((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x) > -1e-6, `round ${round}`);
    });
  }
});

test("a stuck oval walks out of a low tunnel of boxes or tiles", () => {
  for (const shape of [
    ellipse(5, 12),
    paint(10, 24, (x, y) => Math.hypot((x - 4.5) / 5, (y - 11.5) / 12) < 1, CENTRED),
  ]) {
    for (const tiled of [false, true]) {
      const world = new World();
      if (tiled) world.add(tileMap(["########", "........", "########"]), P(0, -32), STATIC);
      else times(16, (i) => world.add(box(16, 16), P(16 * (i >> 1), i % 2 ? 0 : -32), STATIC));
      const body = world.add(shape, P(64, -12));
      times(24, () => assert.ok(world.moveAndCollide(body, -2, 0.4).stuck));
      assert.deepEqual([shape.kind, tiled, body.x, body.y], [shape.kind, tiled, 16, -12]);
    }
  }
});

test("a diamond goes along a gap of its own height, with its tips on the seams", () => {
  for (const [dx, dy] of [
    [2, 0.4],
    [-2, 0.4],
    [2, -0.4],
    [-2, -0.4],
  ]) {
    const world = new World({ up: null });
    times(32, (i) => world.add(box(16, 16), P(16 * (i >> 1), i % 2 ? 0 : -32), STATIC));
    const body = world.add(polygon([0, -8, 30, 0, 0, 8, -30, 0]), P(128, -8));
    times(24, () => world.moveAndCollide(body, dx, dy));
    assert.deepEqual([body.x, body.y], [128 + 24 * dx, -8]);
  }
});
