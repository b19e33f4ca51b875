// Solids that touch are one wall: no ray or moving point passes between them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, compound, overlaps, polygon, raycast, segment, World } from "hittest";
import { build } from "../support/build.js";
import * as oracle from "../support/oracle/index.js";
import { random, scaled } from "../support/random.js";
import { assertAt, assertNear, ORIGIN, P, STATIC, tileMap, times } from "./support/scenery.js";

const point = circle(0);

function worldOf(parts) {
  const world = new World();
  for (const { shape, pose = ORIGIN } of parts) world.add(shape, pose, STATIC);
  return world;
}

/** When each kind of call stops on its way through the parts, as bodies and as one compound. */
function stops(parts, from, to) {
  const world = worldOf(parts);
  const move = P(to.x - from.x, to.y - from.y);
  const many = new Float64Array(1);
  world.raycastMany(Float64Array.of(from.x, from.y, to.x, to.y), many);
  const found = {
    raycast: world.raycast(from, to)?.time,
    raycastAll: world.raycastAll(from, to)[0]?.time,
    raycastMany: many[0] <= 1 ? many[0] : undefined,
    sweep: world.sweep(point, from, move)?.time,
    sweepAll: world.sweepAll(point, from, move)[0]?.time,
    compound: raycast(compound(parts), ORIGIN, from, to)?.time,
  };
  assert.equal(world.lineOfSight(from, to), found.raycast === undefined, "lineOfSight");
  world.dispose();
  return found;
}

function assertStops(parts, from, to, expected, what = "") {
  for (const [call, time] of Object.entries(stops(parts, from, to))) {
    if (expected === null) assert.equal(time, undefined, `${what} ${call}`);
    else assertNear(time, expected, 1e-9, `${what} the time of ${call}`);
  }
}

const boxes = (side, ...corners) => corners.map((pose) => ({ shape: box(side, side), pose }));
const polyline = (...points) => points.slice(1).map((to, i) => ({ shape: segment(points[i], to) }));

test("a ray along the seam of two boxes hits the face of the wall", () => {
  const wall = boxes(32, P(100, 0), P(100, 32));
  assertStops(wall, P(0, 32), P(200, 32), 0.5);
  const world = worldOf(wall);
  const hit = world.raycast(P(0, 32), P(200, 32));
  assertAt(hit.point, 100, 32);
  assertAt(hit.normal, -1, 0);
  assert.equal(hit.body.id, 0);
  assert.deepEqual(
    world.raycastAll(P(0, 32), P(200, 32)).map(({ body, time }) => [body.id, time]),
    [
      [0, 0.5],
      [1, 0.5],
    ],
  );
});

test("a ray is stopped where boxes meet at a corner, where circles touch, and at a joint", () => {
  assertStops(boxes(4, P(0, 0), P(4, 4)), P(8, 0), P(0, 8), 0.5);
  const circles = [P(10, -3), P(10, 3)].map((pose) => ({ shape: circle(3), pose }));
  assertStops(circles, ORIGIN, P(20, 0), 0.5);
  assertAt(worldOf(circles).raycast(ORIGIN, P(20, 0)).normal, -1, 0);
  assertStops(polyline(P(5, -4), P(5, 0), P(5, 4)), ORIGIN, P(10, 0), 0.5);
  assertStops(polyline(P(5, -4), P(5, 0), P(12, 0), P(15, 0), P(15, 4)), ORIGIN, P(10, 0), 0.5);
});

test("a ray that grazes one side only, or each side in turn, is free", () => {
  assertStops(boxes(4, P(2, 0), P(6, 0)), ORIGIN, P(20, 0), null);
  assertStops(boxes(4, P(2, 0), P(7, -4)), ORIGIN, P(20, 0), null);
  assertStops(polyline(P(3, 4), P(5, 0), P(8, 0), P(9, 4)), ORIGIN, P(10, 0), null);
  assertStops(boxes(4, P(2, 1e-6), P(2, -4)), ORIGIN, P(20, 0), null);
});

test("a point that arrives at a joint hits it in that move, and not again as it leaves", () => {
  for (const wall of [polyline(P(3, -4), P(4, 4), P(5, 9)), boxes(4, P(0, 0), P(4, 4))]) {
    assertStops(wall, P(8, 0), P(4, 4), 1);
    assertStops(wall, P(4, 4), P(0, 8), null);
  }
  assert.equal(raycast(tileMap(["#.", ".#"], undefined, 4), ORIGIN, P(8, 0), P(4, 4)).time, 1);
});

test("a body that the filter hides closes no gap", () => {
  const world = worldOf(boxes(32, P(100, 0)));
  const other = world.add(box(32, 32), P(100, 32), { layer: 2 });
  const ray = (filter) => world.raycast(P(0, 32), P(200, 32), filter)?.time;
  assert.deepEqual([ray(), ray({ collidesWith: 1 }), ray({ ignore: other })], [0.5, undefined, undefined]);
});

test("a segment that moves along itself, or a point that spins, is stopped at a seam too", () => {
  const wall = boxes(32, P(100, 0), P(100, 32));
  const bolt = segment(P(-10, 0), ORIGIN);
  assert.equal(worldOf(wall).sweep(bolt, P(0, 32), P(200, 0)).time, 0.5);
  assert.equal(worldOf(wall).sweep(point, P(0, 32), { x: 200, y: 0, turn: 1 }).time, 0.5);
  assert.equal(overlaps(bolt, P(120, 32), compound(wall), ORIGIN), true);
});

/** Shapes whose outlines pass through many points of a lattice of 2 pixels. */
function randomSolid(rng) {
  const step = () => P(2 * rng.int(-2, 2), 2 * rng.int(-2, 2));
  return rng.pick([
    () => ({ box: [2 * rng.int(1, 2), 2 * rng.int(1, 2)] }),
    () => ({ box: [2, 2] }),
    () => ({ segment: [ORIGIN, step()] }),
    () => ({ segment: [ORIGIN, rng.pick([P(2, 0), P(0, 2), P(4, 0), P(0, 4)])] }),
    () => ({ circle: [2] }),
    () => ({ capsule: [ORIGIN, P(2, 0), 2] }),
    () => ({ polygon: [[0, 0, 2, 0, 0, 2]] }),
    () => ({ polygon: [[0, 0, 4, 0, 4, 2, 2, 2, 2, 4, 0, 4]] }),
    () => ({ mask: [["##..", "##..", "..##", "..##"]] }),
    () => ({ grid: [{ columns: 2, rows: 2, cellWidth: 2, cells: times(4, () => rng.int(0, 1)) }] }),
  ])();
}

for (const turned of [false, true]) {
  test(`rays on a lattice stop where brute force says${turned ? ", with the whole scene at any angle" : ""}`, () => {
    let pinched = 0;
    for (let round = 0; round < scaled(100); round++) {
      const rng = random(`pinches ${turned} ${round}`);
      const spot = (reach) => P(2 * rng.int(-reach, reach), 2 * rng.int(-reach, reach));
      const parts = times(rng.int(4, 12), () => ({
        shape: randomSolid(rng),
        pose: { ...spot(3), rotation: (rng.int(0, 3) * Math.PI) / 2 },
      }));
      const scene = oracle.matrixOf(turned ? { ...spot(500), rotation: rng.range(0, 7) } : ORIGIN);
      const bodies = parts.map(({ shape, pose }) => ({
        shape: build(shape),
        pose: oracle.compose(scene, pose),
      }));
      const wall = oracle.place({ compound: [parts] });
      for (let i = 0; i < 12; i++) {
        const [from, way] = [spot(5), rng.pick([P(1, 0), P(0, 1), P(1, 1), P(1, -1), P(2, 1)])];
        const length = 2 * rng.int(1, 8) * (from.x * way.x + from.y * way.y > 0 ? -1 : 1);
        const to = P(from.x + way.x * length, from.y + way.y * length);
        const expected = oracle.rayTime(wall, from, to);
        const apart = parts.map(
          ({ shape, pose }) => oracle.rayTime(oracle.place(shape, pose), from, to) ?? 2,
        );
        if (expected !== null && expected < Math.min(...apart)) pinched++;
        const ends = [from, to].map((end) => oracle.transform(scene, end));
        // A body that a ray arrives in a pinch of is hit, even if another one makes that pinch the mouth of a seam.
        if (expected === null && apart.includes(1)) continue;
        assertStops(bodies, ...ends, expected, `round ${round}, ${JSON.stringify({ from, to, parts })}:`);
      }
    }
    assert.ok(pinched > scaled(15), `only ${pinched} rays were pinched`);
  });
}

test("a sweep that starts in a corridor of its own height hits the floor or the ceiling, even from a seam", () => {
  const world = new World();
  for (const y of [0, 32])
    for (let x = 0; x < 128; x += 16) world.add(box(16, 16), P(x, y), { static: true });
  const diamond = polygon([8, 0, 16, 8, 8, 16, 0, 8]);
  for (const shape of [diamond, box(16, 16)]) {
    for (const x of [32, 36, 40]) {
      for (const move of [-9, -1, 0, 1, 9].flatMap((dx) => [-9, -1, 1, 9].map((dy) => P(dx, dy)))) {
        const { time, normal } = world.sweep(shape, P(x, 16), move);
        assert.deepEqual({ time, normal }, { time: 0, normal: P(0, -Math.sign(move.y)) });
      }
    }
  }
});
