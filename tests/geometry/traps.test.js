// Faults common in collision code, and the promises about speed and thinness, on small worked inputs.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  circle,
  compound,
  contact,
  contains,
  distance,
  emptyMask,
  grid,
  mask,
  overlaps,
  overlapTimes,
  polygon,
  raycast,
  ring,
  segment,
  sweep,
} from "hittest";
import { build } from "../support/build.js";
import { anywhere, KINDS } from "../support/generators.js";
import { matrixOf, pixelsOf, transform } from "../support/oracle/index.js";
import { assertExact, assertNear, drawn, O, P, solidRows, TOUCHING } from "./helpers/basics.js";
import { repeat } from "./helpers/scenes.js";

const UP = P(0, -1);

/** The rectangle 320 x 16 as each kind that has seams inside. */
function floors() {
  const top = Array.from({ length: 21 }, (_, i) => P(16 * i, 0));
  const tiled = (tiles) => grid({ columns: 20, rows: 1, cellWidth: 16, cells: Array(20).fill(1), tiles });
  return {
    grid: tiled({}),
    "shaped tiles": tiled({ 1: polygon([0, 0, 16, 0, 16, 16, 0, 16]) }),
    "mask tiles": tiled({ 1: drawn(...solidRows(16, 16)) }),
    mask: drawn(...solidRows(320, 16)),
    polygon: polygon([...top, ...top.map(({ x }, i) => P(320 - x, 16 + (i % 2)))]),
    compound: compound(top.slice(0, -1).map((pose) => ({ shape: box(16, 16), pose }))),
  };
}

test("a flat box hits only what is near it", () => {
  assert.equal(overlaps(box(8, 0), P(300, 300), circle(5), O), false);
  assert.equal(overlaps(box(8, 0), P(300, 300), circle(5), P(304, 302)), true);
});

test("a polygon's winding does not change the answer", () => {
  for (const triangle of [polygon([0, 0, 40, 0, 0, 30]), polygon([0, 30, 40, 0, 0, 0])]) {
    assert.equal(overlaps(triangle, O, circle(5), P(40, 30)), false);
    assertNear(distance(triangle, O, circle(5), P(40, 30)).distance, 19);
  }
});

test("abutting boxes collide only when touching counts", () => {
  assert.equal(overlaps(box(10, 10), O, box(10, 10), P(10, 0)), false);
  assert.equal(overlaps(box(10, 10), O, box(10, 10), P(10, 0), TOUCHING), true);
});

test("a frame of a sheet does not see its neighbours", () => {
  const sheet = pixelsOf(Array(4).fill("....####"));
  assert.equal(mask(sheet, { region: { x: 0, y: 0, width: 4, height: 4 } }).count, 0);
});

test("a mask a whole word wide ends where it should", () => {
  const wide = drawn(`${".".repeat(63)}#`);
  assert.deepEqual(
    [63, 63.5, 64].map((x) => overlaps(wide, O, drawn("#"), P(x, 0))),
    [true, true, false],
  );
});

test("erasing at a negative offset leaves no stray pixels", () => {
  const row = drawn(...solidRows(65, 1));
  assert.equal(row.erase(drawn(...solidRows(70, 1)), P(-6, 0)).count, 64);
  assert.deepEqual([row.count, row.get(64, 0)], [1, true]);
});

test("a one-pixel bullet that moves 100,000 pixels hits a one-pixel wall, and clears a gap that it fits", () => {
  const column = [..."####.####"];
  const walls = [
    drawn(...column),
    grid({ columns: 1, rows: 9, cellWidth: 1, cells: column.map((pixel) => Number(pixel === "#")) }),
    compound([0, 5].map((y) => ({ shape: box(1, 4), pose: P(0, y) }))),
  ];
  const bullets = [drawn("#"), box(1, 1), compound([{ shape: circle(0.5), pose: P(0.5, 0.5) }])];
  for (const wall of walls) {
    for (const bullet of bullets) {
      const shoot = (y) => sweep(bullet, P(0, y), P(1e5, 0), wall, P(75001, 0));
      assertNear(shoot(2), { time: 0.75, normal: P(-1, 0), point: { x: 75001 } });
      assert.equal(shoot(4), null);
      assert.notEqual(shoot(4 + 1e-6), null);
    }
  }
});

test("a single pixel and a thin diagonal are never missed, at any angle or scale", () => {
  const diagonal = drawn(...Array.from({ length: 100 }, (_, i) => `${".".repeat(i)}#`.padEnd(100, ".")));
  const speck = emptyMask(300, 200);
  speck.set(191, 77, true);
  repeat("thin", anywhere, 1000, ({ rng, angle }) => {
    const pose = (at) => ({ ...at, rotation: angle(), scale: 10 ** rng.range(-3, 3) });
    const line = pose(O);
    const step = rng.int(0, 99) + rng.range(0.1, 0.9);
    const target = transform(matrixOf(line), P(step, step));
    const turned = pose(O);
    const centre = transform(matrixOf(turned), P(191.5, 77.5));
    assert.ok(overlaps(diagonal, line, speck, { ...turned, x: target.x - centre.x, y: target.y - centre.y }));
    const [from, to] = [P(step + 50, step - 50), P(step - 50, step + 50)].map((p) =>
      transform(matrixOf(line), p),
    );
    assert.ok(raycast(diagonal, line, from, to) && overlaps(diagonal, line, segment(from, to), O));
  });
});

test("a shape sunk in a floor is pushed up, never sideways at a seam", () => {
  for (const [name, floor] of Object.entries(floors())) {
    for (const body of [
      box(12, 16),
      drawn(...solidRows(12, 16)),
      compound([{ shape: circle(8), pose: P(8, 8) }]),
    ]) {
      for (const x of [20, 20.125, 24, 31.875, 32, 36, 36.25, 47.5, 64]) {
        for (const depth of [0.125, 1, 5]) {
          assertNear(
            contact(body, P(x, depth - 16), floor, O),
            { normal: UP, depth },
            1e-9,
            `${name} at ${x}`,
          );
        }
      }
    }
  }
});

test("a box slides along a floor without a hit, and lands on a seam with the floor's normal", () => {
  for (const [name, floor] of Object.entries(floors())) {
    for (const body of [box(12, 16), drawn(...solidRows(12, 16))]) {
      assert.equal(sweep(body, P(-50, -16), P(500, 0), floor, O), null, name);
      for (const dx of [-8, 0, 8]) {
        for (const x of [20, 32, 48]) {
          assertExact(sweep(body, P(x - dx / 2, -17), P(dx, 2), floor, O), { time: 0.5, normal: UP }, name);
          assertExact(sweep(body, P(x, -16), P(dx, 2), floor, O), { time: 0, normal: UP }, name);
        }
      }
    }
  }
});

test("a ray along a seam is stopped with the surface's normal", () => {
  for (const [name, floor] of Object.entries(floors())) {
    const expected = { time: 0.25, point: P(32, 0), normal: UP };
    assertExact(raycast(floor, O, P(32, -10), P(32, 30)), expected, name);
    assert.equal(overlaps(floor, O, circle(0), P(32, 8)), true, name);
    assert.equal(contains(floor, O, P(32, 8)), true, name);
  }
});

test("a shape on top of itself gets a push that works", () => {
  for (const kind of KINDS.slice(2)) {
    repeat(`same ${kind}`, anywhere, 20, (draw) => {
      const description = draw.shape(kind);
      const [shape, pose] = [build(description), { ...draw.point(), rotation: draw.angle() }];
      if (!overlaps(shape, pose, shape, pose)) return;
      const { normal, depth } = contact(shape, pose, shape, pose);
      assertNear(Math.hypot(normal.x, normal.y), 1);
      assert.ok(
        !overlaps(
          shape,
          { ...pose, x: pose.x + normal.x * depth, y: pose.y + normal.y * depth },
          shape,
          pose,
        ),
      );
    });
  }
  assertNear(contact(circle(2), O, circle(3), O).depth, 5);
  assertNear(contact(circle(6), O, ring(5, 7), O).depth, 13);
});

test("two moving circles report contact and separation, outside the frame too", () => {
  const times = (x, dx, y = 0, rule = {}) =>
    overlapTimes(circle(2), P(x, y), P(dx / 2, 0), circle(3), O, P(-dx / 2, 0), rule);
  assertExact(times(-10, 20), { enter: 0.25, exit: 0.75 });
  assertExact(times(-1, 2), { enter: -2, exit: 3 }, "an overlap for the whole frame");
  assertExact(times(1, 0), { enter: -Infinity, exit: Infinity }, "no relative motion");
  assertExact(times(6, 0), null, "apart and still");
  assertExact(times(5, 4), null, "leaving a touch");
  assertExact(times(5, 4, 0, TOUCHING), { enter: -2.5, exit: 0 });
  assertExact(times(-9, 4), null, "ending at a touch");
  assertExact(times(-10, 20, 5), null, "grazing");
  assertExact(times(-10, 20, 5, TOUCHING), { enter: 0.5, exit: 0.5 });
});

test("a ray from inside hits at once, and one in a ring's hole hits its inner wall", () => {
  assertNear(raycast(circle(5), O, P(3, 0), P(3, 20)), { time: 0, normal: P(1, 0) });
  assertNear(raycast(ring(5, 6), O, O, P(10, 0)), { time: 0.5, point: P(5, 0), normal: P(-1, 0) });
});

test("a ring with no width is a curve that is hit by what crosses it", () => {
  const hoop = ring(5, 5);
  assert.deepEqual(
    [4, 5, 6].map((radius) => overlaps(hoop, O, circle(radius), O)),
    [false, false, true],
  );
  assert.equal(overlaps(hoop, O, segment(O, P(9, 0)), O), true);
  assertNear(overlapTimes(circle(0), O, P(10, 0), hoop, O), { enter: 0.5, exit: 0.5 });
});
