// Long seeded play, with what must hold in every frame of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, polygon, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { assertAt, assertNear, ORIGIN, P, paint, STATIC, times } from "./support/scenery.js";
import { GROUNDS, hill, radians, WALKERS, Walk } from "./support/terrain.js";

const SLACK = 1e-6;

/** Flats, slopes, cliffs and steps between two high walls. */
function randomProfile(rng, angles) {
  const profile = [0, 0, 20, 0, 20, 300, 80, 300];
  for (let [x, y] = [80, 300]; x < 600; ) {
    const degrees = rng.pick(angles);
    const rise = (degrees === 90 ? rng.pick([3, 20]) : rng.int(20, 40)) * (y > 300 ? 1 : -1);
    if (degrees !== 90) x += Math.round(Math.abs(rise) / Math.tan(radians(degrees)));
    y -= rise;
    profile.push(x, y);
    x += rng.int(30, 60);
    profile.push(x, y);
  }
  const [x, y] = profile.slice(-2);
  return [...profile.slice(0, -2), x, y, x, 0, x + 20, 0];
}

/** A player's keys: the pace and whether to jump, for each frame. */
function randomKeys(rng, count) {
  let pace = 3;
  return times(count, () => {
    if (rng.chance(0.02)) pace = rng.pick([0, 0.6, 2, 3, 5, -1.3, -4]);
    return { pace, jumps: rng.chance(0.04) };
  });
}

test("no move gains height, speed or distance that was not asked for", () => {
  for (let round = 0; round < scaled(12); round++) {
    const rng = random(`play ${round}`);
    const [ground, walker] = [Object.keys(GROUNDS)[round % 4], Object.keys(WALKERS)[round % 3]];
    const walk = new Walk(
      ground,
      randomProfile(rng, [12, 30, 41, 55, 75, 90]),
      walker,
      rng.pick([4, 9]),
    ).land(50);
    const stepHeight = ground === "pixels" || rng.chance() ? 4 : 0;
    const options = { stepHeight, snap: rng.pick([0, 4]), keepSpeed: rng.chance(0.3) };
    for (const { pace, jumps } of randomKeys(rng, 1200)) {
      const { x, y } = walk;
      const dy = walk.fall + 0.4;
      const { ground: footing, velocity, stuck, hits } = walk.frame(pace, options);
      const what = `${walk.name}: ${JSON.stringify({ round, x, y, pace, dy, options })}`;
      const asked = Math.hypot(pace, dy);
      assert.ok(!stuck && walk.world.fits(walk.body), `inside: ${what}`);
      // Only ground gives height.
      if (!footing)
        assert.ok(
          walk.y - y >= Math.min(dy, 0) - SLACK && velocity.y >= Math.min(dy, 0) - SLACK,
          `lifted: ${what}`,
        );
      assert.ok(Math.hypot(velocity.x, velocity.y) <= asked + SLACK, `sped up: ${what}`);
      const allowed = asked + stepHeight * hits.length + options.snap;
      assert.ok(Math.hypot(walk.x - x, walk.y - y) <= allowed + SLACK, `thrown: ${what}`);
      if (footing && jumps) walk.fall = -6;
    }
  }
});

test("a level plays alike as a polygon, as tiles and as separate bodies", () => {
  for (let round = 0; round < scaled(6); round++) {
    const rng = random(`alike ${round}`);
    const profile = randomProfile(rng, [12, 30, 41, 55, 75]);
    const walks = ["polygon", "tiles", "bodies"].map((ground) =>
      new Walk(ground, profile, Object.keys(WALKERS)[round % 3]).land(50.3),
    );
    for (const { pace, jumps } of randomKeys(rng, 600)) {
      for (const walk of walks)
        if (walk.frame(pace, { stepHeight: 4, snap: 4 }).ground && jumps) walk.fall = -6;
      for (const walk of walks) {
        assertAt(walk, walks[0].x, walks[0].y, 1e-4);
        // Rounding must not be what tells them apart a hundred frames later.
        walk.body.setPosition(walks[0].body.x, walks[0].body.y);
      }
    }
  }
});

test("a walk through a level of pixels ends where it does on the polygon", () => {
  for (let round = 0; round < scaled(12); round++) {
    const rng = random(`pixels ${round}`);
    const profile = randomProfile(rng, [12, 20, 30, 41, 41, 55, 75, 90]);
    const [walker, radius, pace] = [Object.keys(WALKERS)[round % 3], rng.pick([4, 8]), rng.pick([1.5, 4])];
    const [smooth, rough] = ["polygon", "pixels"].map((ground) => {
      const walk = new Walk(ground, profile, walker, radius).land(50);
      times(Math.ceil(1000 / pace), () => walk.frame(pace, { stepHeight: 4, snap: 4 }));
      return walk;
    });
    assertAt(rough, smooth.x, smooth.y, 3);
  }
});

test("a slope of pixels is walked up and down at the pace of the polygon, to within one part in a hundred", () => {
  for (const walker of Object.keys(WALKERS)) {
    for (const degrees of [7, 27, 35, 44]) {
      for (const [radius, pace, gravity, keepSpeed] of [
        [5, 2, 0.5, false],
        [14, 5, 0, false],
        [2, 1.3, 0.4, false],
        [5, 2, 9, false],
        [5, 2, 0.5, true],
        [14, 5, 0, true],
      ]) {
        const profile = hill(degrees, 300 * Math.tan(radians(degrees)));
        const walks = ["polygon", "pixels"].map((ground) => new Walk(ground, profile, walker, radius));
        for (const [x, dx] of [
          [130, pace],
          [370, -pace],
        ]) {
          const [smooth, rough] = walks.map((walk) => {
            walk.land(x);
            times(Math.ceil(100 / pace), () => walk.move(dx, gravity, { keepSpeed, stepHeight: 4, snap: 6 }));
            return walk.x - x;
          });
          assertNear(
            rough / smooth,
            1,
            0.01,
            `the pace of a ${walker} at ${[degrees, dx, gravity, keepSpeed]}`,
          );
        }
      }
    }
  }
});

test("a wall crushes a walker only against a face that it cannot slide along", () => {
  for (let round = 0; round < scaled(30); round++) {
    const rng = random(`crush ${round}`);
    const world = new World();
    const lean = rng.pick([0, rng.range(10, 300)]);
    world.add(polygon([0, 0, 100, 0, 100 + lean, -60, 900, -60, 900, 20, 0, 20]), ORIGIN, STATIC);
    const { shape, lift } = rng.pick(Object.values(WALKERS))(rng.range(3, 9));
    const body = world.add(shape, P(80, -lift));
    const wall = world.add(box(5, 500), P(50, -490));
    const pace = rng.range(0.5, 12);
    let crushed = false;
    while (wall.x < 130 + lean && !crushed)
      crushed = world.moveAndCollide(wall, pace, 0, { response: "push" }).crushed.length > 0;
    assert.equal(crushed, lean === 0, `in round ${round}`);
    assert.ok(crushed || world.fits(body));
  }
});

test("a level of pixels and its mirror image play alike", () => {
  for (let round = 0; round < scaled(9); round++) {
    const rng = random(`mirror ${round}`);
    const walker = Object.keys(WALKERS)[round % 3];
    const walk = new Walk(
      "pixels",
      randomProfile(rng, [12, 30, 41, 55, 75, 90]),
      walker,
      rng.pick([4, 7]),
    ).land(50);
    const [{ shape: drawn }] = walk.world;
    const mirror = new World();
    mirror.add(
      paint(drawn.width, drawn.height, (column, row) => drawn.get(drawn.width - 1 - column, row)),
      ORIGIN,
      STATIC,
    );
    const twin = mirror.add(walk.body.shape);
    const options = rng.pick([
      {},
      { stepHeight: 4, snap: 4 },
      { stepHeight: 3, snap: 3, keepSpeed: true, nudge: 3 },
    ]);
    for (const { pace, jumps } of randomKeys(rng, 1500)) {
      twin.setPosition(drawn.width - walk.body.x, walk.body.y);
      const what = JSON.stringify({ round, x: walk.body.x, y: walk.body.y, pace, fall: walk.fall });
      const mirrored = mirror.moveAndCollide(twin, -pace, walk.fall + 0.4, options);
      const { ground } = walk.frame(pace, options);
      assertNear(Math.hypot(drawn.width - twin.x - walk.body.x, twin.y - walk.body.y), 0, 1e-6, what);
      assert.equal(!ground, !mirrored.ground, what);
      if (ground && jumps) walk.fall = -6;
    }
  }
});
