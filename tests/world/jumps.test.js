// A body that is not fast and moves many times its size has jumped, unless the whole world scrolled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { assertNear, everyKind, P, times } from "./support/scenery.js";

const FAST = { fast: true };
const dot = circle(1);
const shift = (body, x, y) => body.setPosition(body.x + x, body.y + y);

function hitsOf(world) {
  world.step();
  const hits = [];
  world.eachBegin((a, b, time) => hits.push([a.id, b.id, time]));
  return hits;
}

test("a target that wraps round the screen is not hit half way", () => {
  const shots = [
    [P(500, -100), P(500, 100)],
    [P(400, 0), P(600, 0)],
    [P(600, 0), P(400, 0)],
    [P(500, 0), P(500, 0)],
  ];
  for (const shape of [circle(10), circle(60), ...Object.values(everyKind())]) {
    for (const options of [{}, { static: true }, { sensor: true }]) {
      for (const [from, to] of shots) {
        const world = new World();
        const [target, bullet] = [world.add(shape, P(995, 0), options), world.add(dot, from, FAST)];
        world.step();
        target.setPosition(2, 0);
        bullet.setPosition(to.x, to.y);
        assert.equal(world.step(), 0, JSON.stringify([shape.kind, options, from]));
        world.dispose();
      }
    }
  }
});

test("a target that has jumped is hit where it landed", () => {
  const world = new World();
  const [target, bullet] = [world.add(circle(10), P(995, 0)), world.add(dot, P(2, -111), FAST)];
  target.setPosition(2, 0);
  bullet.setPosition(2, 89);
  assert.deepEqual(hitsOf(world), [[0, 1, 0.5]]);
});

test("a row of enemies that wraps at once is not hit half way", () => {
  const world = new World();
  world.add(box(16, 16), P(500, 700));
  const row = times(20, (i) => world.add(circle(10), P(995, 30 * i)));
  const bullet = world.add(dot, P(500, 600), FAST);
  world.step();
  for (const enemy of row) shift(enemy, -993, 0);
  shift(bullet, 0, -600);
  assert.equal(world.step(), 0);
});

test("a fast body, a long one and a tiny one are swept over moves that are no jumps for them", () => {
  for (const [shape, options, reach] of [
    [circle(10), FAST, 500],
    [circle(10), {}, 50],
    [box(2, 100, { anchor: P(0.5, 0.5) }), {}, 200],
    [circle(0), {}, 10],
  ]) {
    const world = new World();
    world.add(dot, P(0, 0), FAST);
    world.add(shape, P(-reach, 0), options).setPosition(reach, 0);
    assert.equal(world.step(), 1);
  }
});

test("a lone target and a bullet that scroll together keep their hit", () => {
  for (const [x, y] of [
    [-5000, 0],
    [0, 700],
    [300, 0],
  ]) {
    const world = new World();
    const [target, bullet] = [world.add(circle(10), P(111, 0)), world.add(dot, P(0, 0), FAST)];
    shift(target, x, y);
    shift(bullet, x + 200, y);
    assert.deepEqual(hitsOf(world), [[0, 1, 0.5]]);
  }
});

test("a world that scrolls as a whole has the hits of one that does not, while some bodies wrap", () => {
  let count = 0;
  for (let seed = 0; seed < scaled(12); seed++) {
    const rng = random(`scroll ${seed}`);
    const [still, scrolling] = [new World(), new World()];
    const forward = rng.chance();
    for (let i = 0; i < 60; i++) {
      const options = rng.pick([{}, { static: true }, FAST]);
      const [shape, at] = [options.fast ? dot : circle(rng.int(4, 12)), P(rng.int(0, 500), rng.int(0, 500))];
      for (const world of [still, scrolling]) world.add(shape, at, options);
    }
    for (let frame = 0; frame < 4; frame++) {
      const scroll = rng.pick([P(-300, 0), P(-4096, 2048), P(0, 200), P(1e6, 0)]);
      const wraps = rng.int(0, 59);
      for (const body of still) {
        let move = body.static ? P(0, 0) : P(rng.int(-3, 3), rng.int(-3, 3));
        if (body.fast) move = forward ? P(400, 0) : P(rng.int(-300, 300), rng.int(-300, 300));
        shift(body, move.x, move.y);
        shift(scrolling.body(body.id), move.x + scroll.x, move.y + scroll.y);
        if (body.id !== wraps || body.fast) continue;
        // It wraps the way that the world scrolls, to somewhere that no shot reaches.
        shift(body, 20 * scroll.x, 20 * scroll.y + 1e5);
        shift(scrolling.body(body.id), 20 * scroll.x, 20 * scroll.y + 1e5);
      }
      const [expected, found] = [still, scrolling].map((world) =>
        hitsOf(world).sort((p, q) => p[0] - q[0] || p[1] - q[1]),
      );
      assert.deepEqual(
        found.map(([a, b]) => [a, b]),
        expected.map(([a, b]) => [a, b]),
      );
      for (const [i, hit] of found.entries()) assertNear(hit[2], expected[i][2], 1e-5);
      count += found.length;
    }
  }
  assert.ok(count > 200);
});

test("a player who is fixed to the screen does not spoil a scroll", () => {
  const world = new World();
  world.add(box(16, 16), P(0, 300));
  const [target, bullet] = [world.add(circle(10), P(111, 0)), world.add(dot, P(0, 0), FAST)];
  world.step();
  shift(target, -2000, 0);
  shift(bullet, -1800, 0);
  assert.deepEqual(hitsOf(world), [[1, 2, 0.5]]);
});

test("a teleport without a pose leaves the body as it is, and restarts its sweep", () => {
  for (const options of [FAST, { turning: true }, {}, { static: true }]) {
    const world = new World();
    world.add(dot, P(100, 0), FAST);
    const body = world.add(box(60, 4), { x: 0, y: -2, scale: 1.5 }, options);
    body.setPosition(200, -2);
    body.turnBy(0.1);
    const bounds = body.bounds();
    body.teleport();
    assert.deepEqual([world.step(), body.bounds(), body.rotation], [0, bounds, 0.1]);
  }
});
