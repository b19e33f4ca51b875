// Polygons whose outlines cross themselves, filled by the even-odd or the non-zero rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  circle,
  contains,
  distance,
  fromBytes,
  limits,
  memoryUsage,
  overlaps,
  polygon,
  raycast,
  toBytes,
} from "hittest";
import { anywhere, lattice } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { distanceToEdge } from "../support/oracle/obstacle.js";
import { random } from "../support/random.js";
import { assertExact, explained, O, P } from "./helpers/basics.js";
import { CHECKS } from "./helpers/checks.js";
import { checkScene, repeat, sceneOf } from "./helpers/scenes.js";

const RULES = ["evenodd", "nonzero"];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Each edge crosses nearly every other. */
function star(count, radius = 1000, turn = 0.1) {
  const step = (2 * Math.PI * Math.floor((count - 1) / 2)) / count;
  return times(count, (i) => P(radius * Math.cos(turn + i * step), radius * Math.sin(turn + i * step)));
}

function assertFilledAsWinding(points, fillRule, probes) {
  const shape = polygon(points, { fillRule });
  for (const probe of probes) {
    if (points.some((p, i) => distanceToEdge(probe, points.at(i - 1), p) < 1e-6)) continue;
    const expected = oracle.isFilled(oracle.windingNumber(points, probe), fillRule);
    assert.equal(contains(shape, O, probe), expected, `${fillRule} at ${probe.x}, ${probe.y}`);
    assert.equal(
      overlaps(shape, O, box(0, 0), probe),
      expected,
      `${fillRule} overlap at ${probe.x}, ${probe.y}`,
    );
  }
  shape.dispose();
}

test("the middle of a pentagram is empty by the even-odd rule and solid by the non-zero rule", () => {
  const points = star(5);
  assert.deepEqual(
    RULES.map((fillRule) => contains(polygon(points, { fillRule }), O, O)),
    [false, true],
  );
  assert.throws(() => polygon(points), { name: "RangeError", message: /crosses.*fillRule/ });
  assert.throws(() => polygon(points, {}), /self-crossing/);
});

test("geometry reports the rule, if one was given, and any other rule is refused by name", () => {
  const points = [0, 0, 4, 0, 0, 4];
  for (const fillRule of RULES)
    assert.deepEqual(polygon(points, { fillRule }).geometry(), { kind: "polygon", points, fillRule });
  assert.deepEqual(polygon(points).geometry(), { kind: "polygon", points });
  for (const fillRule of ["even-odd", "", null, 1])
    assert.throws(() => polygon(points, { fillRule }), /fillRule must be/);
});

test("any outline is filled as its winding number says", () => {
  for (const family of [anywhere, lattice]) {
    repeat("winding", family, 250, ({ rng, point }) => {
      const points = times(rng.int(4, 16), () => point());
      // Points on the lattice lie on the seams between pieces.
      const probes = times(30, (i) => (i % 2 ? point() : P(rng.range(-4, 4), rng.range(-4, 4))));
      for (const fillRule of RULES) explained(points, () => assertFilledAsWinding(points, fillRule, probes));
    });
  }
});

test("every query on a self-crossing polygon agrees with brute force", () => {
  for (const family of [anywhere, lattice]) {
    repeat("crossing", family, 50, (draw) => {
      const filled = {
        polygon: [times(draw.rng.int(4, 8), () => draw.point()), { fillRule: draw.rng.pick(RULES) }],
      };
      if (oracle.place(filled).length === 0) return;
      const scene = draw.rng.chance()
        ? sceneOf(draw, draw.shape(), filled)
        : sceneOf(draw, filled, draw.shape());
      for (const check of Object.values(CHECKS)) checkScene(scene, check);
    });
  }
});

test("an outline that goes round twice is solid by the non-zero rule, and hits nothing by the even-odd rule", () => {
  const twice = [0, 0, 4, 0, 4, 4, 0, 4, 0, 0, 4, 0, 4, 4, 0, 4];
  assertExact(polygon(twice, { fillRule: "nonzero" }).bounds(), { x: 0, y: 0, width: 4, height: 4 });
  const nothing = polygon(twice, { fillRule: "evenodd" });
  assertExact(nothing.bounds(), { width: 0, height: 0 });
  assert.equal(overlaps(nothing, O, circle(9), O), false);
  assert.equal(raycast(nothing, O, P(-1, 2), P(9, 2)), null);
  assert.equal(distance(nothing, O, circle(1), O).distance, Infinity);
});

test("the most tangled outlines of 100 points are filled, and so is a long one with few crossings", () => {
  const rng = random("tangled");
  const spot = () => P(rng.range(-1000, 1000), rng.range(-1000, 1000));
  const zigzag = times(100, (i) => P(rng.range(-1000, 1000), (i % 2 ? 1000 : -1000) + rng()));
  const eight = times(20_000, (i) =>
    P(900 * Math.sin((i * Math.PI) / 5000), 900 * Math.cos((i * Math.PI) / 10_000)),
  );
  for (const points of [star(99), zigzag, eight]) assertFilledAsWinding(points, "evenodd", times(20, spot));
});

test("an outline that is too tangled is refused with the limit, and nothing is left of it", () => {
  const { bytes } = memoryUsage();
  for (const points of [star(2001), star(limits.polygonPoints - 1)])
    assert.throws(() => polygon(points, { fillRule: "evenodd" }), {
      name: "RangeError",
      message: /tangled.*limit/,
    });
  assert.ok(memoryUsage().bytes <= bytes);
});

test("spikes are no part of the bounds, and an outline that is all spikes hits nothing", () => {
  const spiked = polygon([0, 0, 4, 0, 4, 4, 2, 1, 0, 4, 0, 9, 0, 4]);
  assertExact(spiked.bounds(), { x: 0, y: 0, width: 4, height: 4 });
  const bent = polygon([-2, 3, 0, 1, 4, 1, 0, 1]);
  assert.equal(overlaps(bent, O, circle(9), O), false);
  assert.equal(overlaps(fromBytes(toBytes(bent)), O, circle(9), O), false);
});
