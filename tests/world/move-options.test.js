// The options that platformers add: `nudge`, `keepSpeed` and `pushes`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, polygon, World } from "hittest";
import { Stage, testEachCharacter } from "./support/character.js";
import { assertAt, assertNear, ORIGIN, P, paint, STATIC, tileMap, times } from "./support/scenery.js";
import { eachWalk, hill, radians, Walk } from "./support/terrain.js";

/** Each builds a slab from y = -48 to -32, with a gap in it from x = 0 to 32. */
const SLABS = {
  bodies: (stage) => [-64, 32].map((x) => stage.block(x, -48, 64, 16)),
  tiles: (stage) => stage.solid(tileMap(["####..####"]), P(-64, -48)),
  pixels: (stage) =>
    stage.solid(
      paint(160, 16, (x) => x < 64 || x >= 96),
      P(-64, -48),
    ),
};

for (const [name, build] of Object.entries(SLABS)) {
  testEachCharacter(`nudge slips a jump past a corner of ${name} that it clips`, (stage) => {
    build(stage);
    for (const [x, clear] of [
      [3, 6],
      [2, 6],
      [27, 26],
    ]) {
      for (const options of [{ nudge: 4 }, { nudge: 4, up: null }]) {
        stage.standAt(x, 0);
        stage.repeat(10, 0, -7, options, ({ hits, velocity }) => {
          assert.deepEqual([hits, velocity], [[], P(0, -7)]);
        });
        stage.assertAt(clear, -70, 1e-6);
      }
    }
  });

  testEachCharacter(`nudge does not get round more of ${name} than it allows`, (stage) => {
    build(stage);
    stage.standAt(-1, 0);
    assert.ok(stage.repeat(10, 0, -7, { nudge: 4 }).ceiling);
    stage.assertAt(-1, stage.height - 32);
  });
}

test("nudge finds a doorway of exactly the body's width", () => {
  for (const [shape, offset] of [
    [box(16, 16), 0],
    [circle(8), 8],
  ]) {
    for (const off of [-3, 0.01, 3]) {
      const world = new World();
      world.add(tileMap(["#", ".", "#"]), ORIGIN, STATIC);
      const body = world.add(shape, P(offset - 30, offset + 16 + off));
      for (let frame = 0; frame < 20; frame++) world.moveAndCollide(body, 3, 0, { up: null, nudge: 3 });
      assertAt(body, offset + 30, offset + 16, 1e-6);
    }
  }
});

test("nudge does not slip off a ledge, climb a step or slide along a slanted roof", () => {
  const world = new World();
  world.add(box(100, 10), ORIGIN, STATIC);
  world.add(box(10, 3), P(50, -3), STATIC);
  world.add(polygon([-100, -60, 100, -80, -100, -80]), ORIGIN, STATIC);
  const body = world.add(box(10, 10), P(-9, -20));
  world.moveAndCollide(body, 0, 20, { nudge: 4 });
  assertAt(body, -9, -10);
  world.moveAndCollide(body, 60, 1, { nudge: 4 });
  assertAt(body, 40, -10);
  assert.ok(world.moveAndCollide(body, 0, -70, { nudge: 4 }).ceiling);
});

test("with keepSpeed a walker covers as much of a slope as of the flat, up and down", () => {
  eachWalk((ground, walker) => {
    for (const degrees of [10, 30, 44]) {
      for (const [pace, gravity, snap] of [
        [2, 0.5, 4],
        [0.7, 9, 4],
        [2, 0, 4],
        [2, 0.5, 0],
      ]) {
        if (ground === "pixels" && snap === 0) continue;
        const walk = new Walk(ground, hill(degrees), walker, 5).land(130);
        for (const sign of [1, -1]) {
          const { x, y } = walk;
          for (let frame = 0; frame < 50; frame++)
            assert.ok(
              walk.move(sign * pace, gravity, { keepSpeed: true, stepHeight: 4, snap }).ground,
              walk.name,
            );
          // On pixels each end can be a pixel above or below the slope.
          const tolerance = ground === "pixels" ? 1 + 0.01 * 50 * pace : 1e-6;
          assertNear(
            Math.hypot(walk.x - x, walk.y - y),
            50 * pace,
            tolerance,
            `the way of a ${walk.name} at ${degrees}, ${sign * pace}`,
          );
        }
      }
    }
  });
});

test("keepSpeed counts the flat and the slope of one move, and leaves jumps and rest alone", () => {
  const walk = new Walk("polygon", hill(30), "box").land(86);
  const options = { keepSpeed: true };
  walk.move(30, 1, options);
  const [x, y] = [96 + 20 * Math.cos(radians(30)), 390];
  assertAt(walk, x, y, 1e-9);
  walk.move(0, 5, options);
  assertAt(walk, x, y, 1e-9);
  walk.move(-30, 1, options);
  assertAt(walk, 86, 400, 1e-9);
  walk.move(3, -8, options);
  assertAt(walk, 89, 392, 1e-9);
});

const CRATE = 2;
const PUSHES = { pushes: CRATE };

testEachCharacter("a walker shoves a row of crates at its own pace, until they meet a wall", (stage) => {
  stage.floor();
  stage.block(100, -50, 10, 50);
  const crates = [10, 26, 45].map((x) => stage.block(x, -16, 16, 16, { layer: CRATE }));
  stage.standAt(0, 0);
  stage.repeat(15, 3, 0.5, PUSHES, ({ wall, ground, velocity }, shift) => {
    assert.ok(ground && !wall);
    assertAt(shift, 3, 0, 1e-9);
    assertAt(velocity, 3, 0, 1e-9);
  });
  assert.ok(stage.move(0.5, 0.5, PUSHES).hits.some(({ body }) => body === crates[0]));
  assert.ok(stage.repeat(2, 3, 0.5, PUSHES).wall.body === crates[0]);
  stage.assertAt(46, 0);
  for (const [index, crate] of crates.entries()) assertAt(crate, 52 + 16 * index, -16, 1e-9);
});

testEachCharacter("one long move shoves crates as far as they go, and no farther", (stage) => {
  stage.floor();
  stage.block(500, -50, 1, 50);
  const crates = times(10, (index) => stage.block(20 + 30 * index, -16, 16, 16, { layer: CRATE }));
  stage.standAt(0, 0);
  stage.move(5000, 1, PUSHES);
  stage.assertAt(334, 0);
  for (const [index, crate] of crates.entries()) assertAt(crate, 340 + 16 * index, -16, 1e-9);
});

testEachCharacter(
  "only loose bodies of the layers in `pushes` are shoved, and never by standing on them",
  (who) => {
    for (const options of [{ layer: 4 }, { layer: CRATE, static: true }]) {
      const stage = new Stage(who);
      const crate = stage.block(10, -16, 16, 16, options);
      stage.standAt(0, 0);
      assert.ok(stage.move(20, 0, PUSHES).wall.body === crate);
      assertAt(crate, 10, -16);
    }
    const stage = new Stage(who);
    const crate = stage.block(-20, 0, 40, 16, { layer: CRATE });
    stage.standAt(0, 0);
    assert.ok(stage.move(3, 5, PUSHES).ground.body === crate);
    assertAt(crate, -20, 0);
  },
);

test("a crate carries the crates on it, once each, and a tall walker shoves a stack as one", () => {
  for (const height of [8, 30]) {
    for (const order of [
      [0, 1, 2],
      [2, 1, 0],
    ]) {
      const world = new World();
      world.add(box(500, 10), ORIGIN, STATIC);
      const crates = order.map((level) => world.add(box(10, 10), P(20, -10 - 10 * level), { layer: CRATE }));
      const body = world.add(box(10, height), P(10, -height));
      for (let frame = 0; frame < 10; frame++) world.moveAndCollide(body, 2, 0.5, PUSHES);
      for (const [index, crate] of crates.entries()) assertAt(crate, 40, -10 - 10 * order[index], 1e-9);
    }
  }
});

test("a crate is shoved up ground, but not up a cliff", () => {
  eachWalk((ground, walker) => {
    for (const degrees of [20, 60]) {
      const walk = new Walk(ground, hill(degrees, 20), walker).land(60);
      const crate = walk.world.add(box(16, 16), P(70, 384), { layer: CRATE });
      for (let frame = 0; frame < 70; frame++) {
        walk.frame(2, { ...PUSHES, stepHeight: 2, snap: 2 });
        walk.world.moveAndCollide(crate, 0, 2);
        assert.ok(walk.world.fits(crate) && walk.world.fits(walk.body));
      }
      assertNear(crate.y, degrees < 45 ? 364 : 384, 2, `the crate of a ${walk.name}`);
    }
  });
});

test("seen from above, crates are shoved every way", () => {
  for (const [x, y] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    const world = new World();
    const crates = [1, 2].map((place) =>
      world.add(box(10, 10), P(12 * place * x, 12 * place * y), { layer: CRATE }),
    );
    world.moveAndCollide(world.add(box(10, 10)), 20 * x, 20 * y, { ...PUSHES, up: null });
    assertAt(crates[1], 40 * x, 40 * y, 1e-9);
  }
});

test("a bad option is named, and nothing moves", () => {
  const world = new World();
  const body = world.add(box(1, 1));
  for (const options of [
    { nudge: -1 },
    { nudge: Number.NaN },
    { keepSpeed: 1 },
    { dropThrough: "yes" },
    { pushes: 0.5 },
    { turn: 1 },
    { turn: Number.NaN, response: "push" },
    { turn: 1e9, response: "push" },
  ]) {
    assert.throws(() => world.moveAndCollide(body, 1, 1, options), new RegExp(Object.keys(options)[0]));
  }
  assertAt(body, 0, 0);
});

test("a walker shoves a crate up a slope of pixels at about the pace that it has on the polygon", () => {
  for (const walker of ["box", "capsule"]) {
    for (const degrees of [5, 14, 20, 26.6]) {
      const [smooth, rough] = ["polygon", "pixels"].map((ground) => {
        const walk = new Walk(ground, hill(degrees, 150), walker, 6).land(110);
        const crate = walk.world.add(box(14, 14), P(130, 0), { layer: CRATE });
        for (let frame = 0; frame < 100; frame++) {
          walk.world.moveAndCollide(crate, 0, frame ? 2 : 500);
          walk.move(2, 0.4, { ...PUSHES, stepHeight: 4, snap: 4 });
        }
        return walk.x;
      });
      assertNear(rough, smooth, 10, `the way of a ${walker} at ${degrees} degrees`);
    }
  }
});
