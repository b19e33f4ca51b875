// Fast bodies are swept along their lines, and `impact` says where they hit.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { box, circle, segment, sweep, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { Mirror } from "./support/mirror.js";
import { assertAt, assertNear, everyKind, ORIGIN, P, paint, randomPose, tileMap } from "./support/scenery.js";

const FAST = { fast: true };
const dot = circle(1);
const kinds = everyKind();

/** A fast bullet at the origin, and a thin wall from x = 100 to 101, after their first step. */
function range(wallOptions = { static: true }) {
  const world = new World();
  const wall = world.add(box(1, 100), P(100, -50), wallOptions);
  const bullet = world.add(dot, ORIGIN, FAST);
  assert.equal(world.step(), 0);
  return { world, wall, bullet };
}

test("a bullet that crosses a one-pixel wall within a step hits it, and only if it is fast", () => {
  for (const options of [{}, { static: true }, { sensor: true }]) {
    for (const fast of [true, false]) {
      const { world, bullet } = range(options);
      bullet.fast = fast;
      bullet.setPosition(100_000, 0);
      assert.equal(world.step(), fast ? 1 : 0);
      assertAt(bullet, 100_000, 0);
      assert.equal(world.step(), 0);
    }
  }
});

test("impact gives the time, point and normal after the bullet has passed through", () => {
  const { world, wall, bullet } = range();
  bullet.setPosition(396, 0);
  world.step();
  const hit = world.impact(bullet, wall);
  assert.equal(hit.time, 0.25);
  assertAt(hit.point, 100, 0);
  assertAt(hit.normal, -1, 0);
  const mirrored = world.impact(wall, bullet);
  assertAt(mirrored.point, 100, 0);
  assertAt(mirrored.normal, 1, 0);
  assert.equal(world.contact(bullet, wall), null);
  world.step();
  assert.equal(world.impact(bullet, wall), null);
});

test("impact still describes the last step after a visitor has moved or disabled the bullet", () => {
  const changes = [
    (bullet) => bullet.setPosition(0, 900),
    (bullet) => bullet.teleport(P(0, 900)),
    (bullet) => Object.assign(bullet, { enabled: false }),
  ];
  for (const change of changes) {
    const { world, wall, bullet } = range();
    bullet.setPosition(396, 0);
    world.step();
    change(bullet);
    assertAt(world.impact(bullet, wall).point, 100, 0);
  }
});

test("impact fills `out`, and names the cell of a grid", () => {
  const world = new World();
  const map = world.add(tileMap(["....", "..##"]), ORIGIN, { static: true });
  const bullet = world.add(dot, P(-100, 24), FAST);
  bullet.setPosition(500, 24);
  world.step();
  const out = { time: 0, point: P(0, 0), normal: P(0, 0), cell: null, part: null };
  assert.equal(world.impact(bullet, map, { out }), out);
  assert.deepEqual(out.cell, { column: 2, row: 1 });
  assertAt(out.point, 32, 24, 1e-9);
});

test("a one-pixel bullet flies clean through a gap that it fits", () => {
  const world = new World();
  world.add(
    paint(3, 41, (_, row) => row !== 20),
    P(5000, -20),
    { static: true },
  );
  const bullet = world.add(box(1, 1), ORIGIN, FAST);
  bullet.setPosition(100_000, 0);
  assert.equal(world.step(), 0);
  bullet.teleport(P(0, 0.01));
  bullet.setPosition(100_000, 0.01);
  assert.equal(world.step(), 1);
});

describe("every kind of bullet meets every kind of target where `sweep` says", () => {
  const targets = { static: [{ static: true }, 0], moving: [{}, 60], fast: [FAST, 600] };
  for (const [name, [options, speed]] of Object.entries(targets)) {
    test(`a ${name} target`, () => {
      for (const shape of Object.values(kinds)) {
        for (const other of Object.values(kinds)) {
          const world = new World();
          const [from, otherFrom] = [
            { x: -2000, y: 1, rotation: 0.3 },
            { x: 0, y: -speed / 2, rotation: 1 },
          ];
          const [bullet, target] = [world.add(shape, from, FAST), world.add(other, otherFrom, options)];
          world.step();
          bullet.setPosition(2000, 1);
          target.setPosition(0, speed / 2);
          assert.equal(world.step(), 1, `${shape.kind} and ${other.kind}`);
          const expected = sweep(shape, from, P(4000, 0), other, otherFrom, P(0, speed));
          const hit = world.impact(bullet, target);
          assertNear(hit.time, expected.time);
          assertAt(hit.point, expected.point.x, expected.point.y, 1e-6);
          assertAt(hit.normal, expected.normal.x, expected.normal.y, 1e-6);
          world.dispose();
        }
      }
    });
  }
});

test("a fast point does not slip between bodies that touch, and passes one that it only grazes", () => {
  const square = box(32, 32);
  const joint = [segment(P(100, 0), P(100, 32)), segment(P(100, 32), P(100, 64))];
  const walls = {
    boxes: [
      [square, P(100, 0)],
      [square, P(100, 32)],
    ],
    corners: [
      [square, P(68, 0)],
      [square, P(100, 32)],
    ],
    circles: [
      [circle(16), P(100, 16)],
      [circle(16), P(100, 48)],
    ],
    segments: joint.map((shape) => [shape, ORIGIN]),
  };
  for (const [name, halves] of Object.entries(walls)) {
    for (const [options, scroll, bulletFirst] of [
      [{ static: true }, 0, true],
      [{}, 8, false],
      [{}, 8, true],
      [{ sensor: true }, 0, false],
    ]) {
      const hitsOf = (parts) => {
        const world = new World();
        const addBullet = () => world.add(circle(0), P(0, 32), FAST);
        const early = bulletFirst && addBullet();
        for (const [shape, at] of parts) world.add(shape, at, options).setPosition(at.x, at.y + scroll);
        const bullet = early || addBullet();
        bullet.setPosition(200, 32 + scroll);
        world.step();
        return [...world].map((wall) => wall !== bullet && world.impact(bullet, wall)).filter(Boolean);
      };
      const hits = hitsOf(halves);
      assert.ok(hits.length > 0, `${name} ${JSON.stringify(options)}`);
      for (const { time, point, normal } of hits) {
        assertNear(time, 0.5, 1e-6, name);
        assertAt(point, 100, 32 + scroll / 2, 1e-4);
        assert.ok(normal.x < 0);
      }
      assert.deepEqual(hitsOf(halves.slice(1)), [], name);
    }
  }
});

test("a sensor, or a body that a fast point does not collide with, closes no seam", () => {
  for (const options of [{ sensor: true }, { layer: 2 }, { group: 5 }, { enabled: false }]) {
    const world = new World();
    world.add(box(32, 32), P(100, 0), { static: true });
    world.add(box(32, 32), P(100, 32), options);
    const bullet = world.add(circle(0), P(0, 32), { fast: true, collidesWith: 1, group: 5 });
    bullet.setPosition(200, 32);
    world.step();
    assert.equal(world.impact(bullet, world.body(0)), null, JSON.stringify(options));
  }
});

test("lines that cross at different times are no pair", () => {
  const world = new World();
  const [a, b] = [world.add(dot, P(-100, 0), FAST), world.add(dot, P(0, -20), FAST)];
  a.setPosition(100, 0);
  b.setPosition(0, 180);
  assert.equal(world.step(), 0);
});

test("an ordinary body that passes over a resting fast one meets it", () => {
  const { world, wall } = range({});
  wall.setPosition(-100, -50);
  assert.equal(world.step(), 1);
});

test("the line is straight from the last step, whatever the body did on the way", () => {
  const { world, bullet } = range();
  bullet.setPosition(200, 0);
  world.pick(P(200, 0));
  bullet.setPosition(50, 0);
  assert.equal(world.step(), 0);
  bullet.setPosition(50, 500);
  world.setPositions(Uint32Array.of(bullet.id), Float64Array.of(200, 0));
  assert.equal(world.step(), 1);
});

describe("the line starts afresh", () => {
  const jumps = {
    "at a teleport": ({ bullet }) => bullet.teleport(P(200, 0)),
    "when a body is enabled": ({ bullet }) => {
      bullet.enabled = false;
      bullet.setPosition(200, 0);
      bullet.enabled = true;
    },
    "after moveAndCollide round the wall": ({ world, bullet }) => {
      world.moveAndCollide(bullet, 0, 80);
      world.moveAndCollide(bullet, 200, 0);
      world.moveAndCollide(bullet, 0, -80);
    },
  };
  for (const [name, jump] of Object.entries(jumps)) {
    test(name, () => {
      const scene = range();
      jump(scene);
      assert.equal(scene.world.step(), 0);
      scene.bullet.teleport(ORIGIN);
      jump(scene);
      scene.bullet.setPosition(50, 0);
      assert.equal(scene.world.step(), 1);
      assertAt(scene.world.impact(scene.bullet, scene.wall).point, 101, 0, 1e-9);
    });
  }
});

test("a body that becomes fast is swept from where the last step left it", () => {
  const { world, bullet } = range();
  bullet.fast = false;
  bullet.setPosition(200, 0);
  world.step();
  bullet.fast = true;
  bullet.setPosition(300, 0);
  assert.equal(world.step(), 0);
});

test("a body that stops being fast is swept along a straight line, as any other is", () => {
  const world = new World();
  const runner = world.add(box(40, 40), ORIGIN, FAST);
  world.add(dot, P(20, 120), { fast: true, sensor: true });
  for (const [x, y] of [
    [0, 100],
    [0, -100],
  ])
    world.moveAndCollide(runner, x, y);
  const snapshot = world.snapshot();
  assert.equal(world.step(), 1);
  world.restore(snapshot);
  runner.fast = false;
  assert.equal(world.step(), 0);
});

test("a body that turns or changes shape within a step is swept with its new form", () => {
  const world = new World();
  world.add(dot, P(100, 30));
  const blade = world.add(box(40, 1), ORIGIN, FAST);
  blade.setPose({ x: 200, y: 0, rotation: Math.PI / 2 });
  assert.equal(world.step(), 1);
  blade.shape = dot;
  blade.setPosition(0, 0);
  assert.equal(world.step(), 0);
});

test("a pooled bullet stops at the first enemy on its line, from either side", () => {
  const rng = random("pool");
  const world = new World();
  const [BULLET, ENEMY] = [1, 2];
  const places = [300, 100, 500, 200, 400, 600];
  for (const x of places) world.add(box(10, 10), P(x, -5), { layer: ENEMY, static: rng.chance() });
  const bullet = world.add(dot, ORIGIN, { fast: true, enabled: false, layer: BULLET });
  const struck = [];
  for (let shot = 0; shot < places.length; shot++) {
    const [from, to] = shot % 2 ? [1000, 0] : [0, 1000];
    bullet.setPosition(from, 0);
    bullet.enabled = true;
    bullet.setPosition(to, 0);
    world.step();
    world.eachBegin(
      (_, enemy) => {
        struck.push(enemy.x);
        bullet.enabled = false;
        world.remove(enemy);
      },
      [BULLET, ENEMY],
    );
  }
  assert.deepEqual(struck, [100, 600, 200, 500, 300, 400]);
});

test("a pooled bullet that hits the same enemy in every step begins each time", () => {
  const { world, bullet } = range();
  let hits = 0;
  for (let shot = 0; shot < 5; shot++) {
    bullet.setPosition(0, 0);
    bullet.enabled = true;
    bullet.setPosition(200, 0);
    world.step();
    world.eachBegin(() => {
      hits++;
      bullet.enabled = false;
    });
  }
  assert.equal(hits, 5);
});

for (const [name, speed, centre] of [
  ["slow", 10, ORIGIN],
  ["quick", 300, ORIGIN],
  ["very quick", 1e5, ORIGIN],
  ["quick and far from the origin", 300, P(1e7, -1e7)],
]) {
  test(`pairs, times and order equal brute force for ${name} bullets in a crowd`, () => {
    const rng = random(name);
    const mirror = new Mirror({ touching: speed === 10 });
    for (let index = 0; index < 240; index++) {
      const options = [FAST, {}, { static: true, fast: index % 8 === 2 }, {}][index % 4];
      mirror.add(rng.pick(Object.values(kinds)), randomPose(rng, 600, centre), options);
    }
    let pairs = 0;
    for (let frame = 0; frame < scaled(10); frame++) {
      for (const entry of mirror.entries.filter((one) => rng.chance(one.static && !one.fast ? 0.02 : 0.9))) {
        const stride = entry.fast || rng.chance(0.02) ? speed : 5;
        if (entry.fast && rng.chance()) mirror.teleport(entry, randomPose(rng, 600, centre));
        const { x, y } = entry.pose;
        mirror.setPosition(entry, x + rng.int(-stride, stride), y + rng.int(-stride, stride));
      }
      pairs += mirror.step();
    }
    assert.ok(pairs > 200, `only ${pairs} pairs`);
  });
}

test("a static flipper that is turning hits what it passes, once, and no other static body", () => {
  for (const angle of [Math.PI / 4, Math.PI / 2]) {
    const world = new World();
    const flipper = world.add(segment(ORIGIN, P(100, 0)), ORIGIN, { static: true, turning: true });
    const ball = world.add(circle(5), P(50, 50));
    world.add(circle(5), P(30, 30), { static: true });
    assert.equal(world.step(), 0);
    flipper.turnBy(angle);
    assert.equal(world.step(), 1);
    const touchesAt = Math.PI / 4 - Math.asin(5 / Math.hypot(50, 50));
    assertNear(world.impact(flipper, ball).time, touchesAt / angle, 1e-5);
    assert.equal(world.step(), angle === Math.PI / 4 ? 1 : 0);
  }
});
