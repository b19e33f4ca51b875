// shapeOf and poseOf: from a display object to the core.
import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, contact, contains, distance, memoryUsage, overlaps, raycast, sweep } from "hittest";
import { Bitmap, BitmapData, Matrix, Point, poseOf, Rectangle, shapeOf } from "hittest/flash";
import { random, scaled } from "../support/random.js";
import { assertNear, box, clip, filledCircle, filledRect, scribble } from "./support.js";

const O = { x: 0, y: 0 };

function randomArt(next, parent, depth) {
  const size = next.pick([4, 60]);
  const art = clip(undefined, {}, parent);
  const { graphics } = art;
  if (next.chance(0.4)) graphics.lineStyle(next.int(2, 8));
  if (next.chance(0.8)) graphics.beginFill(0);
  // Few distinct points make edges that meet, touch and lie on each other.
  const data = Array.from({ length: 20 }, () => next.int(0, size) * (60 / size));
  if (size === 4) graphics.drawPath([1, 2, 2, 2, 2, 1, 2, 2, 2, 2], data, next.pick(["evenOdd", "nonZero"]));
  else scribble(graphics, next, size, 4);
  if (next.chance()) art.rotation = next.pick([90, 45, next.range(-180, 180)]);
  if (next.chance(0.3))
    art.transform.matrix = new Matrix(-1, next.range(-0.3, 0.3), next.range(-0.3, 0.3), 1, 40, 0);
  if (depth > 0) {
    const child = randomArt(next, art, depth - 1);
    if (next.chance(0.3)) art.mask = child;
    else if (next.chance()) randomArt(next, art, 0);
  }
  return art;
}

/** Shapes on a coarse lattice, turned by a hair, so that their edges all but lie on each other. */
function coincidentArt(next) {
  const art = clip();
  const lattice = (length) => Array.from({ length }, () => next.int(0, 3) * 10);
  for (let i = 0; i < 6; i++) {
    const { graphics } = clip(undefined, { rotation: 1e-5 }, art);
    if (next.chance(0.3)) graphics.lineStyle(2);
    graphics.beginFill(0);
    if (next.chance()) graphics.drawRect(...lattice(2), 10, 10);
    else graphics.drawPath([1, 2, 2, 2, 2, 2], lattice(12));
  }
  return art;
}

/** Tries random points, and counts those inside. */
function assertSameArea(art, next) {
  const shape = shapeOf(art);
  const pose = poseOf(art);
  const { x, y, width, height } = art.getBounds(art.stage);
  let inside = 0;
  for (let i = 0; i < 60; i++) {
    const point = { x: Math.round(x + next() * width) + 0.25, y: Math.round(y + next() * height) + 0.5 };
    const hit = art.hitTestPoint(point.x, point.y, true);
    inside += hit;
    if (contains(shape, pose, point) === hit) continue;
    // The two may differ only by the tolerance and Flash's rounding to twips.
    const around = Array.from({ length: 64 }, (_, k) => Point.polar(0.05 + (k % 4) * 0.07, k).add(point));
    const nearEdge = around.some(
      (p) => art.hitTestPoint(p.x, p.y, true) !== hit || contains(shape, pose, p) === hit,
    );
    assert.ok(nearEdge, `at ${point.x}, ${point.y}`);
  }
  shape.dispose();
  return inside;
}

for (const [kind, make] of [
  ["tangled, stroked, nested and masked art", (next) => randomArt(next, undefined, next.int(0, 2))],
  ["edges that nearly coincide", coincidentArt],
]) {
  test(`the shape holds the points that hitTestPoint hits, for ${kind}`, () => {
    const next = random(kind);
    let inside = 0;
    for (let round = 0; round < scaled(150); round++) inside += assertSameArea(make(next), next);
    assert.ok(inside > 1000);
  });
}

test("an outline is within the tolerance of its curve", () => {
  const arch = clip((g) => {
    g.beginFill(0);
    g.curveTo(500, 1000, 1000, 0);
  });
  for (const tolerance of [2, 0.05, 0.001]) {
    const shape = shapeOf(arch, { tolerance });
    const gaps = Array.from({ length: 997 }, (_, i) => {
      const t = i / 997;
      return distance(shape, O, circle(0), { x: 1000 * t, y: 2000 * t * (1 - t) }).distance;
    });
    assert.ok(Math.max(...gaps) <= tolerance && Math.max(...gaps) > tolerance / 8, `${Math.max(...gaps)}`);
  }
});

test("a ball fits in a ring's hole, where Flash's boxes hit", () => {
  const ring = clip(
    (g) => {
      g.beginFill(0);
      g.drawCircle(0, 0, 50);
      g.drawCircle(0, 0, 30);
    },
    { x: 100, y: 100 },
  );
  const ball = clip(filledCircle(0, 0, 10), { x: 119, y: 100 }, ring.stage);
  const [a, b] = [shapeOf(ring), shapeOf(ball)];
  assert.deepEqual([ring.hitTestObject(ball), overlaps(a, poseOf(ring), b, poseOf(ball))], [true, false]);
  ball.x = 121;
  assert.equal(overlaps(a, poseOf(ring), b, poseOf(ball)), true);
  assertNear(sweep(b, { x: -400, y: 100 }, { x: 1000, y: 0 }, a, poseOf(ring)).time, 0.44, 1e-4);
});

test("abutting and overlapping fills leave no seam for a ray or a push", () => {
  const wall = clip(filledRect(0, 0, 10, 10));
  clip(filledRect(0, 10, 10, 10), {}, wall);
  clip(filledRect(5, 0, 10, 20), {}, wall);
  const shape = shapeOf(wall);
  assert.equal(raycast(shape, O, { x: -10, y: 10 }, { x: 10, y: 10 }).time, 0.5);
  const { normal, depth } = contact(circle(2), { x: 1, y: 10 }, shape, O);
  assertNear([normal.x, normal.y, depth], [-1, 0, 3]);
});

test("a ray along the slit to a hole is stopped", () => {
  const frame = clip((g) => {
    g.beginFill(0);
    g.drawRect(0, 0, 30, 30);
    g.drawRect(10, 10, 10, 10);
  });
  const shape = shapeOf(frame);
  for (const y of [10, 20]) {
    assert.equal(raycast(shape, O, { x: -10, y }, { x: 10, y }).time, 0.5);
    assert.equal(raycast(shape, O, { x: 40, y }, { x: 20, y }).time, 0.5);
  }
});

test("a stroked shape takes a skewed pose", () => {
  const line = clip(
    (g) => {
      g.lineStyle(10);
      g.lineTo(100, 0);
    },
    { scaleY: 3 },
  );
  assertNear(box(shapeOf(line).bounds(poseOf(line))), [-5, -15, 110, 30], 0.15);
});

test("a bitmap counts by its solid pixels: alone, as a child and under a mask", () => {
  const data = new BitmapData(8, 8, true, 0);
  data.fillRect(new Rectangle(2, 2, 4, 4), 0x64000000);
  data.setPixel32(3, 3, 0xff000000);
  assert.deepEqual([shapeOf(data).count, shapeOf(new Bitmap(data), { threshold: 100 }).count], [1, 16]);
  const parent = clip();
  const bitmap = parent.addChild(Object.assign(new Bitmap(data), { x: 10, scaleX: 2 }));
  assert.deepEqual(box(shapeOf(parent).bounds()), [16, 3, 2, 1]);
  bitmap.mask = clip(filledRect(0, 0, 16.5, 99), {}, parent);
  assert.deepEqual(box(shapeOf(parent).bounds()), [16, 3, 0.5, 1]);
});

test("disposing of a shape frees its parts", () => {
  const pair = clip(filledRect(0, 0, 1, 1));
  clip(filledRect(5, 5, 1, 1), {}, pair);
  const before = memoryUsage().shapes;
  const shape = shapeOf(pair);
  assert.deepEqual(
    shape.geometry().parts.map((part) => box(part.shape.bounds())),
    [
      [0, 0, 1, 1],
      [5, 5, 1, 1],
    ],
  );
  shape.dispose();
  assert.equal(memoryUsage().shapes, before);
});

test("an empty clip gives a shape that hits nothing", () => {
  assert.equal(overlaps(shapeOf(clip()), O, circle(99), O), false);
});

test("bad arguments are named", () => {
  assert.throws(() => shapeOf({}), { name: "TypeError", message: /object/ });
  assert.throws(() => poseOf(null), { name: "TypeError", message: /object/ });
  assert.throws(() => shapeOf(clip(), { alpha: 1 }), /^TypeError: .*"alpha".* tolerance, threshold$/);
  assert.throws(() => shapeOf(clip(), { tolerance: 0 }), { name: "RangeError", message: /tolerance/ });
  assert.throws(() => shapeOf(clip(), { threshold: "1" }), { name: "TypeError", message: /threshold/ });
});
