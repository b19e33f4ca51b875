// The ways to write a pose, and the poses that a shape refuses.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  circle,
  compound,
  contact,
  contains,
  distance,
  matrixOf,
  overlaps,
  overlapTimes,
  raycast,
  sweep,
} from "hittest";
import { build } from "../support/build.js";
import { anywhere, KINDS, lattice } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { assertExact, assertNear, explained, O, P, TOUCHING } from "./helpers/basics.js";
import { repeat } from "./helpers/scenes.js";

test("a pose flips and scales, then rotates, then translates, and quarter turns are exact", () => {
  assertExact(matrixOf({ x: 5, y: 6, rotation: Math.PI / 2, scaleX: 2, scaleY: 3, flipX: true }), {
    a: 0,
    b: -2,
    c: -3,
    d: 0,
    tx: 5,
    ty: 6,
  });
  for (const [family, tolerance] of [
    [anywhere, 1e-14],
    [lattice, 0],
  ]) {
    repeat("matrix", family, 500, (draw) => {
      const pose = draw.pose({ box: [1, 1] });
      explained(pose, () => assertNear(matrixOf(pose), oracle.matrixOf(pose), tolerance));
    });
  }
  for (let degrees = -3600; degrees <= 3600; degrees += 90) {
    const { a, b } = matrixOf({ ...O, rotation: (degrees * Math.PI) / 180 });
    assert.deepEqual([Math.abs(a), Math.abs(b)].sort(), [0, 1], `${degrees} degrees`);
  }
});

test("a rotation of any size is as accurate as Math.sin", () => {
  for (const rotation of [1e-9, Math.PI / 2 + 1e-9, 100, -12345.678, 1e6, 1e9]) {
    assertNear(
      matrixOf({ ...O, rotation }),
      { a: Math.cos(rotation), b: Math.sin(rotation) },
      1e-15 * Math.max(1, Math.abs(rotation)),
    );
  }
});

test("scaleX and scaleY win over scale", () => {
  assertExact(matrixOf({ ...O, scale: 2, scaleX: 3 }), { a: 3, d: 2 });
  assertExact(matrixOf({ ...O, scale: P(4, 5), scaleY: 3 }), { a: 4, d: 3 });
});

test("a game's own object is a pose, read at each call", () => {
  class Sprite {
    position = P(0, 0);
    get x() {
      return this.position.x;
    }
    get y() {
      return this.position.y;
    }
  }
  const sprite = new Sprite();
  assert.equal(contains(circle(1), sprite, O), true);
  sprite.position.x = 5;
  assert.equal(contains(circle(1), sprite, O), false);
  assertExact(matrixOf({ x: 1, y: 2, a: 0.5, b: 255 }), { a: 1, b: 0, tx: 1, ty: 2 }, "a pose with a colour");
});

test("a getter that runs a query of its own does not disturb the call that reads it", () => {
  const meddle = (value) => {
    sweep(
      box(1, 1),
      { x: 900, y: 900, rotation: 1 },
      P(7, 7),
      box(2, 2),
      { x: -900, y: 0, scale: 3 },
      P(1, 1),
    );
    return value;
  };
  const watched = (x, y) => Object.defineProperty({ x }, "y", { get: () => meddle(y) });
  const ball = circle(1);
  assert.equal(overlaps(ball, { x: 0, y: 0, scale: 2 }, ball, watched(2.5, 0)), true);
  assertExact(sweep(ball, P(0, 0), watched(10, 0), ball, watched(7, 0), watched(0, 0)), { time: 0.5 });
});

test("a scale of zero makes any shape hit nothing", () => {
  const around = box(100, 100, { anchor: P(0.5, 0.5) });
  const flat = [
    { ...O, scale: 0 },
    { ...O, scaleX: 0 },
    { ...O, scaleY: 0, rotation: 1 },
    { a: 1, b: 2, c: 2, d: 4, tx: 0, ty: 0 },
  ];
  for (const kind of KINDS) {
    repeat(`zero ${kind}`, lattice, 3, (draw) => {
      const shape = build(draw.shape(kind));
      for (const [a, pose] of flat.flatMap((each) => [
        [shape, each],
        [compound([{ shape, pose: each }]), O],
      ])) {
        assert.equal(
          overlaps(a, pose, around, O, TOUCHING) || overlaps(around, O, a, pose) || contains(a, pose, O),
          false,
        );
        assert.equal(
          contact(a, pose, around, O) ??
            sweep(around, O, P(1, 1), a, pose) ??
            raycast(a, pose, P(-9, -9), P(9, 9)),
          null,
        );
        assert.equal(overlapTimes(a, pose, O, around, O), null);
        assert.equal(distance(a, pose, around, O).distance, Infinity);
      }
    });
  }
});
