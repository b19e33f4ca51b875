// Circles, capsules and rings under skew and uneven scale: alone, in compounds, as tiles and in worlds.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  capsule,
  circle,
  compound,
  contact,
  contains,
  distance,
  emptyMask,
  grid,
  memoryUsage,
  overlaps,
  overlapTimes,
  raycast,
  ring,
  sweep,
  World,
} from "hittest";
import { build } from "../support/build.js";
import { anywhere, KINDS } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { along, length, minus } from "../support/oracle/obstacle.js";
import { random, scaled } from "../support/random.js";
import { assertExact, assertNear, explained, O, P } from "./helpers/basics.js";
import { repeat, shifted } from "./helpers/scenes.js";

/** The stated tolerance, as a fraction of the longest radius. */
const TOLERANCE = 1e-4;
const ROUND_KINDS = ["circle", "capsule", "ring"];

function stretchedPose(rng) {
  const at = P(rng.range(-3, 3), rng.range(-3, 3));
  const scale = () => 2 ** rng.range(-1.5, 1.2) * rng.pick([1, 1, -1]);
  return rng.pick([
    { ...at, scaleX: scale(), scaleY: scale() },
    { ...at, scaleX: scale(), scaleY: scale(), rotation: rng.range(-7, 7) },
    { a: scale(), b: 0, c: rng.range(-1, 1), d: scale(), tx: at.x, ty: at.y },
  ]);
}

/** A round shape and a pose, with the stretch at any level of the shapes that hold it. */
function stretched(draw, kind) {
  const { rng } = draw;
  const [round, pose] = [draw.shape(kind), stretchedPose(rng)];
  const turned = { ...draw.point(), rotation: draw.angle() };
  return rng.pick([
    [round, pose],
    [round, pose],
    [{ compound: [[{ shape: round, pose: turned }, { shape: draw.shape("box") }]] }, pose],
    [{ compound: [[{ shape: round, pose }]] }, rng.pick([O, turned])],
    [{ grid: [{ columns: 2, rows: 1, cellWidth: 3, cells: [1, 2], tiles: { 2: round } }] }, pose],
  ]);
}

test("every query on a stretched round shape is within the tolerance of brute force, against every kind", () => {
  for (const kind of ROUND_KINDS) {
    for (const otherKind of [...KINDS, "stretched"]) {
      repeat(`${kind} ${otherKind}`, anywhere, otherKind === "stretched" ? 1 : 3, (draw) => {
        const plain = otherKind === "stretched" ? null : draw.shape(otherKind);
        const pair = [
          stretched(draw, kind),
          plain ? [plain, draw.pose(plain, 9)] : [draw.shape("circle"), stretchedPose(draw.rng)],
        ];
        if (draw.rng.chance()) pair.reverse();
        const move = draw.move(16);
        explained({ pair, move }, () => checkPair(pair, move));
      });
    }
  }
});

function checkPair([[first, poseA], [second, poseB]], move) {
  const [a, b] = [build(first), build(second)];
  const [placedA, placedB] = [oracle.place(first, poseA), oracle.place(second, poseB)];
  const longest = (placed) => Math.max(0, ...placed.map((piece) => piece.longestRadius ?? 0));
  const slack = (TOLERANCE + oracle.CURVE_ERROR) * (longest(placedA) + longest(placedB)) + 1e-9;
  const gapAfter = (by, times) => oracle.separation(oracle.moved(placedA, by, times), placedB);
  const gap = gapAfter(O, 0);
  const hit = overlaps(a, poseA, b, poseB);
  assert.ok(hit ? gap <= slack : gap >= -slack, `overlaps is ${hit} at a gap of ${gap}`);
  assertNear(distance(a, poseA, b, poseB).distance, Math.max(gap, 0), slack, "distance");
  assertNear(a.bounds(poseA), oracle.bounds(placedA) ?? {}, 2 * slack, "bounds");

  const push = contact(a, poseA, b, poseB);
  assert.equal(push !== null, hit);
  if (push) {
    assert.ok(!overlaps(a, shifted(poseA, push.normal, push.depth), b, poseB), "the push does not separate");
    assertNear(gapAfter(push.normal, push.depth), 0, slack, "the gap after the push");
    const convex = [placedA, placedB].every((placed) => placed.length === 1 && placed[0].inner < 0);
    if (convex) assertNear(push.depth, -gap, slack, "the depth of convex shapes");
  }

  const met = sweep(a, poseA, move, b, poseB);
  const time = oracle.sweepTime(placedA, move, placedB);
  if (met && !hit) assertNear(gapAfter(move, met.time), 0, slack, "the gap at the hit");
  // The stand-in holds the true shape, which holds the oracle's, except in the hole of a ring.
  if (time !== null && !((met?.time ?? 1) <= time + 1e-9))
    assert.ok(gapAfter(move, (time + (met?.time ?? 1)) / 2) >= -slack, "the sweep is late");
  const times = overlapTimes(a, poseA, move, b, poseB);
  assertNear(times && Math.max(times.enter, 0), met?.time ?? null, 1e-9, "the time of entry");
  if (times && length(move) > 0) assertNear(gapAfter(move, times.exit), 0, slack, "the gap at the exit");

  const world = new World();
  const bodies = [world.add(a, poseA), world.add(b, poseB)];
  assert.equal(world.step(), Number(hit), "step");
  assert.equal(world.query(a, poseA, { ignore: bodies[0] }).length, Number(hit), "query");
  assertNear(world.sweep(a, poseA, move, { ignore: bodies[0] })?.time ?? null, met?.time ?? null, 1e-9);
  world.dispose();
}

test("a stretched shape holds every point of the true one, and none beyond the tolerance, at any size", () => {
  for (let seed = 0; seed < scaled(150); seed++) {
    const rng = random(`true curve ${seed}`);
    const [radius, pose] = [10 ** rng.range(-2, 6), stretchedPose(rng)];
    const end = P(radius * rng.range(-3, 3), radius * rng.range(-3, 3));
    const [disc, hoop, pill] = [circle(radius), ring(radius, radius), capsule(O, end, radius)];
    const matrix = oracle.matrixOf(pose);
    for (let i = 0; i < 20; i++) {
      const angle = rng.pick([rng.range(0, 7), (rng.int(0, 511) * Math.PI) / 256]);
      const out = P(Math.cos(angle), Math.sin(angle));
      const cap = out.x * end.x + out.y * end.y > 0 ? end : O;
      const at = (centre, radii) => oracle.transform(matrix, along(centre, out, radii * radius));
      explained({ radius, pose, end, angle }, () => {
        for (const [shape, centre] of [
          [disc, O],
          [hoop, O],
          [pill, cap],
        ]) {
          assert.equal(contains(shape, pose, at(centre, 1)), true);
          assert.equal(contains(shape, pose, at(centre, 1 + TOLERANCE)), false);
          assertNear(raycast(shape, pose, at(centre, 2), at(centre, 0)).time, 0.5, TOLERANCE / 2);
        }
        assert.equal(contains(hoop, pose, at(O, 1 - TOLERANCE)), false);
        assert.equal(overlaps(disc, pose, circle(0), at(O, rng())), true);
      });
    }
  }
});

test("a squashed ball has exact bounds, and exact normals along its axes", () => {
  const [ball, pose] = [circle(10), { x: 100, y: 50, scaleX: 2, scaleY: 0.5 }];
  assertExact(ball.bounds(pose), { x: 80, y: 45, width: 40, height: 10 });
  assertExact(raycast(ball, pose, P(0, 50), P(160, 50)), { time: 0.5, normal: P(-1, 0) });
  assertExact(sweep(ball, pose, P(0, 10), box(400, 10), P(0, 60)), { time: 0.5, normal: P(0, -1) });
  assertExact(contact(ball, pose, ball, { ...pose, y: 58 }), { depth: 2, normal: P(0, -1) });
});

test("a pose that undoes a part's stretch, or is all but uniform, gives the true circle", () => {
  const squashed = compound([{ shape: circle(10), pose: { ...O, scaleX: 2 } }]);
  assertNear(distance(squashed, { ...O, scaleY: 2 }, circle(0), P(30, 40)).distance, 30);
  const nearly = { ...O, rotation: 1, scaleX: -2, scaleY: 2 + 2e-7 };
  assertNear(distance(circle(10), nearly, circle(0), P(30, 40)).distance, 30, 2e-6);
});

test("a stretched brush paints the pixels of its ellipse, and a stretched grid names its round tiles", () => {
  const canvas = emptyMask(100, 40);
  canvas.fill(circle(10), { x: 50, y: 20, scaleX: 4.3, scaleY: 1.7 });
  for (let y = 0; y < 40; y++) {
    for (let x = 0; x < 100; x++) {
      const radii = Math.hypot((x + 0.5 - 50) / 43, (y + 0.5 - 20) / 17);
      if (Math.abs(radii - 1) > TOLERANCE) assert.equal(canvas.get(x, y), radii < 1, `${x}, ${y}`);
    }
  }
  const world = new World();
  const tiles = { 1: { shape: circle(4), layer: 2 }, 2: { shape: circle(4), layer: 4 } };
  world.add(grid({ columns: 2, rows: 1, cellWidth: 10, cells: [1, 2], tiles }), { ...O, scaleX: 4 });
  world.add(box(1, 1), P(54, -0.5));
  assert.equal(world.step(), 1);
  const met = [2, 4].map((layer) => {
    let count = 0;
    world.eachPair(() => count++, [1, layer]);
    return count;
  });
  assert.deepEqual(met, [0, 1]);
  world.dispose();
});

test("a ball that squashes and stretches as it rolls over tiles stays on them, and allocates nothing", () => {
  const cells = Array.from({ length: 200 }, (_, i) => (i >= 100 ? 1 : 0));
  const floor = grid({ columns: 100, rows: 2, cellWidth: 16, cells });
  for (const shape of [circle(8), capsule(P(0, -4), P(0, 4), 4), ring(6, 8)]) {
    const world = new World();
    world.add(floor, O, { static: true });
    const ball = world.add(shape, P(40, 8), { fast: true });
    let warm;
    for (let frame = 0; frame < 240; frame++) {
      const squash = frame % 7 ? 1 + 0.4 * Math.sin(frame / 5) : 1;
      ball.setPose({ x: ball.x, y: ball.y, scaleX: 1 / squash, scaleY: squash });
      const from = ball.x;
      const moved = world.moveAndCollide(ball, 3, 6);
      assert.ok(moved.ground && !moved.wall, `frame ${frame}`);
      assertNear(ball, P(from + 3, 16 - 8 * squash), 1e-3, `frame ${frame}`);
      world.step();
      if (frame === 120) warm = memoryUsage().allocations;
    }
    assert.equal(memoryUsage().allocations, warm);
    world.dispose();
  }
});

test("a mover slides round the inside of a stretched ring and never leaves it", () => {
  const world = new World();
  const [bowl, pose] = [ring(60, 61), { ...O, scaleX: 2, rotation: 0.3 }];
  world.add(bowl, pose, { static: true });
  for (const ballPose of [O, { ...O, scaleY: 1.5 }]) {
    const ball = world.add(circle(5), ballPose);
    let travelled = 0;
    for (let frame = 0; frame < 200; frame++) {
      const from = P(ball.x, ball.y);
      world.moveAndCollide(ball, 12 * Math.cos(frame / 20), 12 * Math.sin(frame / 20), { up: null });
      travelled += length(minus(ball, from));
      assert.ok(
        contains(circle(60), pose, ball) && !overlaps(ball.shape, ball, bowl, pose),
        `frame ${frame}`,
      );
    }
    assert.ok(travelled > 700, `it went ${travelled}`);
    world.remove(ball);
  }
  world.dispose();
});

test("a body keeps a stretched shape alive, can change to one, and gives it back", () => {
  const { bytes } = memoryUsage();
  const [world, ball, crate] = [new World(), circle(5), box(1, 1)];
  const body = world.add(crate, { ...O, scaleX: 4 });
  body.shape = ball;
  ball.dispose();
  crate.dispose();
  assert.deepEqual([world.pick(P(19, 0)), world.pick(P(0, 6))], [[body], []]);
  body.setPose(O);
  assert.deepEqual([world.pick(P(19, 0)), body.shape.geometry()], [[], { kind: "circle", radius: 5 }]);
  body.setPose({ ...O, scaleY: 3 });
  world.dispose();
  assert.equal(memoryUsage().bytes, bytes);
});
