// The oracle itself, against answers computed by GEOS and degenerate cases worked out on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { needsData } from "../support/data.js";
import * as oracle from "../support/oracle/index.js";
import { assertTime, shapeCases } from "./helpers/recorded.js";

const P = (x, y) => ({ x, y });
const segment = (x0, y0, x1, y1) => oracle.place({ segment: [P(x0, y0), P(x1, y1)] });
const drawn = (...rows) => oracle.place({ mask: [rows] });

test("the oracle gives every recorded overlap, distance and time", needsData, () => {
  for (const row of shapeCases()) {
    const [a, b] = [oracle.place(row.a, row.poseA), oracle.place(row.b, row.poseB)];
    assert.equal(oracle.overlaps(a, b), row.overlaps, row.name);
    assert.ok(Math.abs(oracle.distance(a, b) - row.distance) <= 0.01, row.name);
    assertTime(row, oracle.sweepTime(a, row.moveA, b));
  }
});

test("the oracle takes seams as interior, also those between a compound's parts", () => {
  const [block, corner] = [drawn("##", "##"), drawn("##", "#.")];
  const halves = [0, 1].map((y) => ({ shape: { box: [2, 1] }, pose: P(0, y) }));
  assert.equal(oracle.overlaps(oracle.pointAt(P(1, 1)), block), true);
  assert.equal(oracle.overlaps(oracle.pointAt(P(1, 1)), corner), false);
  assert.equal(oracle.overlaps(segment(1, 1, 3, 1), corner), false);
  assert.equal(oracle.overlaps(segment(0.5, 1, 3, 1), corner), true);
  assert.equal(oracle.rayTime(block, P(-1, 1), P(3, 1)), 0.25);
  assert.equal(oracle.rayTime(block, P(-1, 0), P(3, 0)), null);
  assert.equal(oracle.rayTime(oracle.place({ compound: [halves] }), P(-1, 1), P(3, 1)), 0.25);
});

test("the oracle takes a crossing as a hit for an instant", () => {
  assert.deepEqual(oracle.overlapTimes(segment(0, 0, 0, 2), P(4, 0), segment(1, 1, 1, 3)), {
    enter: 0.25,
    exit: 0.25,
  });
  assert.equal(oracle.rayTime(drawn("#.", ".#"), P(1, 0), P(1, 2)), 0.5);
  assert.equal(oracle.rayTime(segment(1, -1, 1, 1), P(0, 0), P(1, 0)), 1);
  assert.equal(oracle.rayTime(segment(1, 0, 1, 1), P(0, 0), P(2, 0)), null);
  assert.equal(oracle.rayTime(drawn("#.", ".#"), P(2, 0), P(1, 1)), 1);
});

test("the oracle takes an exact fit as touching", () => {
  const fits = [
    [drawn(".#."), drawn("#.#")],
    [oracle.place({ circle: [5] }), oracle.place({ ring: [5, 6] })],
    [oracle.place({ box: [6, 8] }, P(-3, -4)), oracle.place({ ring: [5, 6] })],
  ];
  for (const [a, b] of fits) {
    assert.equal(oracle.overlaps(a, b), false);
    assert.equal(oracle.overlaps(a, b, { touching: true }), true);
  }
});
