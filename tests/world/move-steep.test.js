// What is too steep to stand on gives no height, and pixels play as the slope that they stand for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, capsule, circle, polygon, World } from "hittest";
import { random } from "../support/random.js";
import { assertAt, assertNear, CENTRED, ORIGIN, P, paint, STATIC } from "./support/scenery.js";
import { eachWalk, hill, mirrored, radians, Walk } from "./support/terrain.js";

const STEPS = { stepHeight: 4, snap: 4 };

test("a jump along a steep wall rises as high as one in the open", () => {
  const world = new World();
  world.add(box(4000, 16), P(0, 1000), STATIC);
  world.add(polygon([100, 1000, 276, 0, 1000, 0, 1000, 1000]), ORIGIN, STATIC);
  const body = world.add(box(10, 20), P(80, 980));
  let [fall, highest] = [-5, body.y];
  for (let frame = 0; frame < 120; frame++) {
    const moved = world.moveAndCollide(body, 4, fall + 0.4);
    fall = moved.ground ? 0 : moved.velocity.y;
    highest = Math.min(highest, body.y);
  }
  assertNear(980 - highest, 28.8);
  assertAt(body, 90, 980, 1e-9);
});

test("a walker that jumps at a cliff again and again never gets higher than one jump, and comes down", () => {
  eachWalk((ground, walker) => {
    for (const degrees of [50, 60, 75, 86]) {
      for (const options of [{}, STEPS]) {
        const walk = new Walk(ground, hill(degrees), walker).land(85);
        let [highest, landings] = [400, 0];
        for (let frame = 0; frame < 200; frame++) {
          if (walk.frame(3, options).ground) [walk.fall, landings] = [-5, landings + 1];
          highest = Math.min(highest, walk.y);
        }
        const what = `${walk.name} at ${degrees}: rose ${400 - highest} and landed ${landings} times`;
        assert.ok(400 - highest < 28.8 + (ground === "pixels" ? 5 : 1e-6) && landings > 3, what);
      }
    }
  });
});

test("nudge does not lift a jump over the steps of a pixel cliff", () => {
  eachWalk(
    (ground, walker) => {
      for (const degrees of [52, 56, 65]) {
        for (const [radius, pace] of [
          [1.5, 4],
          [1.5, 25],
          [7.3, 25],
        ]) {
          const walk = new Walk(ground, hill(degrees), walker, radius).land(85);
          for (let frame = 0; frame < 100; frame++) {
            if (walk.frame(pace, { stepHeight: 2, nudge: 4 }).ground) walk.fall = -5;
            assert.ok(400 - walk.y < 28.8 + 5, `${walk.name} rose ${400 - walk.y} at ${degrees}`);
          }
        }
      }
    },
    ["pixels"],
  );
});

test("a walker at the foot of a cliff stays there, on the ground", () => {
  eachWalk((ground, walker) => {
    for (const degrees of [50, 63, 75, 88]) {
      for (const [radius, pace] of [
        [4, 2],
        [5, 0.3],
        [16, 7],
      ]) {
        for (const sign of [1, -1]) {
          const profile = sign > 0 ? hill(degrees) : mirrored(hill(degrees));
          const walk = new Walk(ground, profile, walker, radius).land(sign > 0 ? 70 : profile.at(-2) - 70);
          for (let frame = 0; frame < 50 / pace; frame++) walk.move(sign * pace, 0.5, STEPS);
          const { x, y } = walk;
          assert.ok(
            400 - y < (ground === "pixels" ? 2.01 : 1e-6),
            `${walk.name} climbed ${400 - y} at ${degrees}`,
          );
          for (let frame = 0; frame < 5; frame++) {
            assert.ok(walk.move(sign * pace, 0.5, STEPS).ground, `${walk.name} at ${degrees}`);
            assertAt(walk, x, y, 1e-6);
          }
        }
      }
    }
  });
});

test("a circle that all but touches both the floor and a cliff does not lift off", () => {
  const world = new World();
  world.add(polygon([0, 100, 100, 100, 150, 0, 200, 0, 200, 120, 0, 120]), ORIGIN, STATIC);
  const body = world.add(circle(5), P(96.9098, 95));
  assert.ok(world.moveAndCollide(body, 2, 0.5, { snap: 4 }).ground);
  assertAt(body, 96.9098, 95, 1e-4);
});

test("a walker of any size and pace climbs a slope and comes down it, on the ground", () => {
  eachWalk((ground, walker) => {
    for (const degrees of [15, 40, 44]) {
      for (const [radius, pace] of [
        [2, 2],
        [6, 0.4],
        [16, 2],
        [16, 9],
        [40, 3],
      ]) {
        const walk = new Walk(ground, hill(degrees, 60), walker, radius).land(50);
        const length = 100 + 60 / Math.sin(radians(degrees));
        for (const [sign, y] of [
          [1, 340],
          [-1, 400],
        ]) {
          const goal = sign > 0 ? 150 + 60 / Math.tan(radians(degrees)) : 50;
          for (let frame = 0; (goal - walk.x) * sign > 0; frame++) {
            const what = `${walk.name} at ${degrees} and pace ${sign * pace}, at x = ${walk.x}`;
            assert.ok(frame < (1.15 * length) / pace + 2, `held up: ${what}`);
            assert.ok(
              walk.move(sign * pace, 0.5, { stepHeight: 4, snap: Math.max(4, pace + 1) }).ground,
              what,
            );
          }
          assertNear(walk.y, y, 1e-6);
        }
      }
    }
  });
});

test("maxSlope decides which pixel slopes are climbed", () => {
  eachWalk(
    (ground, walker) => {
      for (const [degrees, maxSlope] of [
        [60, 65],
        [70, 65],
        [25, 30],
        [38, 30],
        [45, 45],
      ]) {
        const walk = new Walk(ground, hill(degrees, 60), walker, 6).land(80);
        for (let frame = 0; frame < 130; frame++)
          walk.move(2, 0.5, { ...STEPS, maxSlope: radians(maxSlope) });
        const climbed = 400 - walk.y;
        assert.ok(
          degrees <= maxSlope ? climbed > 59 : climbed < 9,
          `${walk.name} rose ${climbed} at ${degrees}`,
        );
      }
    },
    ["pixels"],
  );
});

test("stairs steeper than maxSlope are climbed, and a slope is followed up to the wall at its end", () => {
  const stairs = [0, 400];
  for (let step = 0; step < 10; step++)
    stairs.push(100 + 3 * step, 400 - 4 * step, 100 + 3 * step, 396 - 4 * step);
  stairs.push(300, 360);
  eachWalk((ground, walker) => {
    const onStairs = new Walk(ground, stairs, walker).land(80);
    for (let frame = 0; frame < 80; frame++) onStairs.move(2, 0.5, STEPS);
    assertNear(onStairs.y, 360, 1e-6, `the height of a ${onStairs.name}`);
    const onSlope = new Walk(ground, [0, 400, 100, 400, 140, 360, 140, 300, 200, 300], walker).land(80);
    for (let frame = 0; frame < 80; frame++) onSlope.move(2, 0.5, STEPS);
    assertNear(onSlope.x, 136, 1.01, `the end of a ${onSlope.name}`);
  });
});

test("a walker put on a cliff slides to its foot", () => {
  eachWalk((ground, walker) => {
    for (const degrees of [52, 65, 80]) {
      for (const dx of [0, 2]) {
        const walk = new Walk(ground, hill(degrees), walker).land(96 + 100 / Math.tan(radians(degrees)));
        for (let frame = 0; frame < 200; frame++) walk.frame(dx, STEPS);
        assert.ok(walk.y > 397, `${walk.name} hangs at ${walk.y}, at ${degrees} with dx = ${dx}`);
      }
    }
  });
});

test("a walker wedged in a crack in pixels comes to rest", () => {
  eachWalk(
    (ground, walker) => {
      const walk = new Walk(ground, [0, 300, 70, 300, 100, 400, 125, 300, 200, 300], walker).land(90);
      for (let frame = 0; frame < 60; frame++) walk.move(0, 3, STEPS);
      const { x, y } = walk;
      assert.ok(y > 375);
      for (let frame = 0; frame < 5; frame++) {
        walk.move(0, 3, STEPS);
        assertAt(walk, x, y, 1e-6);
      }
    },
    ["pixels"],
  );
});

test("a walker that falls into a V has ground, and can jump out", () => {
  eachWalk((ground, walker) => {
    for (const [left, right] of [
      [50, 50],
      [20, 70],
      [0, 40],
    ]) {
      for (const dx of [0, 2, -2]) {
        const walk = new Walk(
          ground,
          [0, 300, 100 - left, 300, 100, 400, 100 + right, 300, 200, 300],
          walker,
        ).land(110);
        for (let frame = 0; frame < 80; frame++) walk.frame(frame < 60 ? 0 : dx);
        const { y } = walk;
        assert.ok(y > 375 && walk.frame(dx).ground, `a ${walk.name} has no ground at y = ${y}`);
        walk.move(0, -6);
        assertNear(walk.y, y - 6, 1e-6);
      }
    }
  });
});

test("a slope of pixels is walked up with no options, as the polygon is", () => {
  eachWalk(
    (ground, walker) => {
      for (const degrees of [2, 10, 30, 45]) {
        const walk = new Walk(ground, hill(degrees, 8), walker).land(80);
        for (let frame = 0; frame < 170 && walk.x < 130 + 8 / Math.tan(radians(degrees)); frame++)
          walk.frame(2);
        assertNear(walk.y, 392, 1e-6, `the height of a ${walk.name} at ${degrees}`);
      }
    },
    ["pixels"],
  );
});

test("a body rises between two spikes of pixels, of which it touches one", () => {
  const rows = ["..##....", "....#...", ".....#..", ".....##.", "......#.", ...Array(13).fill("........")];
  rows.push("......#.", "......#.", ".....##.", "....###.", "...#####", "..######", "########");
  const world = new World();
  world.add(
    paint(8, rows.length, (column, row) => rows[row][column] === "#"),
    ORIGIN,
    STATIC,
  );
  const body = world.add(box(6, 12), P(0, 6.88));
  const { ground, hits } = world.moveAndCollide(body, 1.05, -0.3, STEPS);
  assert.deepEqual([ground, hits.length], [null, 1]);
  assertAt(body, 0, 6.58, 1e-9);
});

test("a walker that presses on in a crater comes to rest, and has ground to jump from", () => {
  const shapes = [box(8, 12, CENTRED), capsule(P(0, -2), P(0, 2), 4), circle(5), circle(9)];
  const manners = [
    {},
    { stepHeight: 4, snap: 4 },
    { snap: 3 },
    { stepHeight: 3, snap: 3, keepSpeed: true, nudge: 3 },
  ];
  for (let round = 0; round < 10; round++) {
    const rng = random(`crater ${round}`);
    const terrain = paint(240, 160, (column, row) => row >= 80 || column < 8 || column >= 232);
    for (let i = 0; i < 10; i++)
      terrain[rng.chance(0.25) ? "fill" : "erase"](
        circle(rng.range(8, 25)),
        P(rng.range(40, 200), rng.range(75, 115)),
      );
    const world = new World();
    world.add(terrain, ORIGIN, STATIC);
    for (const [shape, options] of shapes.flatMap((each) => manners.map((manner) => [each, manner]))) {
      const [walker, pace] = [
        world.add(shape, P(rng.range(30, 210), 20)),
        rng.pick([-2, -1, -0.5, 0.5, 1, 3]),
      ];
      for (let frame = 0, fall = 0; frame < 560; frame++) {
        const { x, y } = walker;
        const { ground, velocity } = world.moveAndCollide(walker, pace, fall + 0.4, options);
        fall = ground ? 0 : velocity.y;
        if (frame >= 540)
          assert.ok(ground && Math.hypot(walker.x - x, walker.y - y) < 0.01, `round ${round}, at ${x}, ${y}`);
      }
      world.remove(walker);
    }
  }
});
