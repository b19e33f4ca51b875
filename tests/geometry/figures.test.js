// Making figures: what polygons are taken, ellipses, edges owned, and reading geometry back.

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
  ellipse,
  overlaps,
  polygon,
  raycast,
  ring,
  sector,
  segment,
} from "hittest";
import { anywhere, lattice } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { cross, minus } from "../support/oracle/obstacle.js";
import { assertExact, assertNear, drawn, explained, O, P, TOUCHING } from "./helpers/basics.js";
import { checkEverything } from "./helpers/checks.js";
import { checkScene, repeat, sceneOf } from "./helpers/scenes.js";

function windingNumber(points, at) {
  return points.reduce((turns, q, i) => {
    const p = points.at(i - 1);
    const side = Math.sign(cross(minus(q, p), minus(at, p)));
    return turns + (p.y <= at.y !== q.y <= at.y && side === Math.sign(q.y - p.y) ? side : 0);
  }, 0);
}

/** Without repeated points, points in a line and spikes of no width. */
function trimmed(points) {
  if (points.length < 3) return [];
  const flat = points.findIndex(
    (p, i) => cross(minus(p, points.at(i - 2)), minus(p, points.at(i - 1))) === 0,
  );
  return flat < 0 ? points : trimmed(points.toSpliced(flat - 1, 1));
}

function hasCrossingEdges(points) {
  const edges = points.map((p, i) => oracle.place({ segment: [points.at(i - 1), p] }));
  return edges.some((edge) => edges.some((other) => oracle.overlaps(edge, other)));
}

test("figures give back what they were made from", () => {
  const [from, to, points] = [P(1, 2), P(3, 5), [0, 0, 4, 0, 1, 1, 0, 4]];
  const expected = [
    [circle(2), { kind: "circle", radius: 2 }],
    [box(4, 2, { anchor: P(0.5, 1) }), { kind: "box", x: -2, y: -2, width: 4, height: 2 }],
    [capsule(from, to, 1), { kind: "capsule", from, to, radius: 1 }],
    [segment(from, to), { kind: "segment", from, to }],
    [polygon(Float32Array.from(points)), { kind: "polygon", points }],
    [ring(1, 2), { kind: "ring", innerRadius: 1, outerRadius: 2 }],
  ];
  for (const [shape, geometry] of expected) {
    assert.equal(shape.kind, geometry.kind);
    assert.deepEqual(shape.geometry(), geometry);
  }
  const [part] = compound([{ shape: expected[0][0], pose: { x: 1, y: 2, scale: 3 } }]).geometry().parts;
  assert.equal(part.shape, expected[0][0]);
  assertExact(part.pose, { a: 3, b: 0, c: 0, d: 3, tx: 1, ty: 2 });
});

test("changing a figure's input, or the geometry it gave, does not change it", () => {
  const [points, end] = [[0, 0, 4, 0, 0, 4], P(4, 0)];
  const [triangle, line] = [polygon(points), segment(O, end)];
  points.fill(9);
  end.x = 9;
  triangle.geometry().points.fill(7);
  line.geometry().to.x = 7;
  assert.deepEqual([triangle.geometry().points, line.geometry().to], [[0, 0, 4, 0, 0, 4], P(4, 0)]);
});

test("boxes and pixels own their top and left edges, and other shapes their whole outline", () => {
  const corners = [O, P(1, 0), P(0, 1), P(1, 1)];
  const owned = (shape, pose = O) => corners.map((corner) => contains(shape, pose, corner));
  for (const shape of [box(1, 1), drawn("#")]) assert.deepEqual(owned(shape), [true, false, false, false]);
  assert.deepEqual(owned(polygon([0, 0, 1, 0, 1, 1, 0, 1])), [true, true, true, true]);
  assert.deepEqual(owned(box(1, 0)), [true, true, false, false]);
  assert.deepEqual(
    [2, 3, 5, 6].map((x) => contains(ring(3, 5), O, P(x, 0))),
    [false, true, true, false],
  );
});

test("an ellipse is within its tolerance of the true one", () => {
  for (const [radiusX, radiusY, tolerance] of [
    [40, 10],
    [1, 300],
    [5, 5, 0.001],
    [2000, 900, 0.5],
    [0.01, 0.02],
    [9, 4, 100],
  ]) {
    const shape = ellipse(radiusX, radiusY, { tolerance });
    const allowed = (tolerance ?? 0.05) + 1e-9;
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.013) {
      const on = P(radiusX * Math.cos(angle), radiusY * Math.sin(angle));
      const off = distance(shape, O, circle(0), on).distance + (contact(shape, O, circle(0), on)?.depth ?? 0);
      assert.ok(off <= allowed, `${radiusX} x ${radiusY} is ${off} off at ${angle}`);
    }
  }
  assertNear(ellipse(8, 0).bounds(), { x: -8, y: 0, width: 16, height: 0 });
  assert.equal(overlaps(ellipse(0, 0), O, box(2, 2), P(-1, -1)), true);
});

test("a sector holds the points of its slice and no others, within its tolerance", () => {
  for (const radius of [0.5, 40, 3000]) {
    for (const angle of [0.01, 1, Math.PI, 4, 2 * Math.PI - 1e-8, 2 * Math.PI - 1e-12, 2 * Math.PI]) {
      const slice = sector(radius, angle, { tolerance: 0.02 });
      const holds = (at, reach) => contains(slice, O, P(reach * Math.cos(at), reach * Math.sin(at)));
      for (let at = -3.1; at < 3.1; at += 0.0775) {
        const within = Math.abs(at) < angle / 2;
        assert.deepEqual(
          [0.01, radius - 0.0201, radius + 1e-6].map((reach) => holds(at, reach)),
          [within, within, false],
          `${radius}, ${angle} at ${at}`,
        );
      }
      const { x, y, width, height } = slice.bounds();
      assertNear([x + width, y + height / 2], [radius, 0]);
    }
  }
  assertNear(sector(8, 0).bounds(), { x: 0, y: 0, width: 8, height: 0 });
  assert.equal(overlaps(sector(0, 1), O, box(2, 2), P(-1, -1)), true);
  assert.throws(() => sector(8, 90), /angle must be at most a whole turn/);
  assert.throws(() => sector(-1, 1), /radius must not be negative/);
  assert.throws(() => sector(1e9, 1, { tolerance: 1e-9 }), /tolerance 1e-9 needs more than the limit/);
});

test("an ellipse takes any pose and answers as its polygon does", () => {
  repeat("ellipse", anywhere, 100, (draw) => {
    const shape = ellipse(draw.number(0.2, 8), draw.number(0.2, 8));
    const scene = sceneOf(draw, { polygon: [shape.geometry().points] }, draw.shape());
    checkScene(scene, (staged) => checkEverything({ ...staged, a: shape }));
  });
});

test("any outline on a small lattice is either refused as crossing or filled as its winding says", () => {
  repeat("outline", lattice, 2000, ({ rng }) => {
    const points = Array.from({ length: rng.int(3, 8) }, () => P(rng.int(0, 3), rng.int(0, 3)));
    const probes = Array.from({ length: 144 }, (_, i) =>
      P((i % 12) / 4 + 0.1013, Math.floor(i / 12) / 4 + 0.1571),
    );
    const windings = probes.map((probe) => windingNumber(points, probe));
    const simple =
      !hasCrossingEdges(trimmed(points)) && Math.max(0, ...windings) - Math.min(0, ...windings) <= 1;
    explained(
      points.flatMap(({ x, y }) => [x, y]),
      () => {
        if (!simple) return assert.throws(() => polygon(points), RangeError);
        const shape = polygon(points);
        assert.deepEqual(
          probes.map((probe) => contains(shape, O, probe)),
          windings.map(Boolean),
        );
      },
    );
  });
});

test("the outline of any cluster of pixels makes a polygon that answers as the pixels do", () => {
  repeat("cluster", lattice, 200, (draw) => {
    const [part] = drawn(...draw.shape("mask").mask[0]).outline();
    if (part) checkScene(sceneOf(draw, draw.shape(), { polygon: [part.points] }), checkEverything);
  });
});

test("a spike of no width is not part of a polygon", () => {
  const spiked = polygon([0, 0, 4, 0, 4, 2, 9, 2, 4, 2, 4, 4, 0, 4]);
  assertExact(spiked.bounds(), { x: 0, y: 0, width: 4, height: 4 });
  assert.equal(overlaps(spiked, O, circle(1), P(7, 2), TOUCHING), false);
});

test("points in a line make a segment", () => {
  const line = polygon([2, 0, 0, 0, 6, 0, 4, 0]);
  assertExact(line.bounds(), { x: 0, y: 0, width: 6, height: 0 });
  assertExact(raycast(line, O, P(2, -1), P(2, 1)), { time: 0.5, normal: P(0, -1) });
});

test("a 10,000-point comb and a 10,000-point disc are exact", () => {
  const teeth = Array.from({ length: 2500 }, (_, i) => [
    2 * i,
    0,
    2 * i + 1,
    0,
    2 * i + 1,
    50,
    2 * i + 2,
    50,
  ]);
  const comb = polygon([...teeth.flat(), 5000, 60, 0, 60]);
  for (const x of [1, 2501, 4997]) {
    assert.deepEqual(
      [{}, TOUCHING].map((rule) => overlaps(comb, O, box(1, 50), P(x, 0), rule)),
      [false, true],
    );
    assertExact(raycast(comb, O, P(x + 0.5, -50), P(x + 0.5, 150)), { time: 0.5, normal: P(0, -1) });
  }
  const angles = Array.from({ length: 10000 }, (_, i) => (i * Math.PI) / 5000);
  const disc = polygon(angles.map((angle) => P(100 * Math.cos(angle), 100 * Math.sin(angle))));
  assertNear(distance(disc, O, disc, { x: 300, y: 400, rotation: 1 }).distance, 300, 1e-4);
  assertNear(
    contact(disc, O, disc, { x: 30, y: 40, rotation: 1 }),
    { depth: 150, normal: P(-0.6, -0.8) },
    1e-3,
  );
});

test("a compound of no parts hits nothing, and one of many names the part hit", () => {
  assert.equal(overlaps(compound([]), O, circle(5), O, TOUCHING), false);
  const bead = circle(1);
  const beads = compound(Array.from({ length: 5000 }, (_, i) => ({ shape: bead, pose: P(4 * i, 0) })));
  const nested = compound([{ shape: bead, pose: P(0, 99) }, { shape: beads }]);
  for (const part of [0, 1234, 4999]) {
    assertExact(raycast(beads, O, P(4 * part, -3), P(4 * part, 1)), { time: 0.5, part, cell: null });
    assert.equal(contact(beads, O, bead, P(4 * part, 1)).part, part);
    assert.equal(contact(beads, P(4 * part, 1), nested, O).part, 1);
  }
});
