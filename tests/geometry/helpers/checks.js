// Each query's whole answer on a staged scene, judged by the oracle.

import assert from "node:assert/strict";
import { contact, contains, distance, overlaps, overlapTimes, raycast, sweep } from "hittest";
import * as oracle from "../../support/oracle/index.js";
import { along, clearance, dot, length, minus, unit } from "../../support/oracle/obstacle.js";
import { isThin } from "../../support/oracle/seams.js";
import { assertNear, O, P, RULES, TOUCHING } from "./basics.js";
import { shifted } from "./scenes.js";

const ruleName = (rule) => (rule.touching ? "touching" : "strict");

export function checkOverlaps({ a, poseA, b, poseB, placedA, placedB }) {
  for (const rule of RULES) {
    const expected = oracle.overlaps(placedA, placedB, rule);
    assertNear(overlaps(a, poseA, b, poseB, rule), expected, 0, `${ruleName(rule)} overlaps`);
  }
}

export function checkBounds({ a, poseA, placedA, toWorld, slack }) {
  const expected = oracle.bounds(placedA);
  assertNear(
    a.bounds(poseA),
    expected ? { ...expected, ...toWorld(expected) } : { width: 0, height: 0 },
    slack,
    "bounds",
  );
}

/** At the corners and centres of some of the other shape's pieces, which on a lattice often lie on an edge. */
export function checkContains({ a, poseA, placedA, placedB, toWorld }) {
  for (const point of placedB.flatMap((piece) => piece.points).slice(0, 12)) {
    assertNear(
      contains(a, poseA, toWorld(point)),
      oracle.contains(placedA, point),
      0,
      `contains ${point.x}, ${point.y}`,
    );
  }
}

export function checkDistance({ a, poseA, b, poseB, placedA, placedB, fromWorld, slack }) {
  const gap = distance(a, poseA, b, poseB);
  const expected = oracle.distance(placedA, placedB);
  assertNear(gap.distance, expected, slack, "distance");
  if (expected === Infinity) return;
  assert.equal(
    gap.distance === 0,
    oracle.overlaps(placedA, placedB, TOUCHING),
    "zero distance is not touching",
  );
  assertOn(placedA, fromWorld(gap.pointA), slack, "pointA");
  assertOn(placedB, fromWorld(gap.pointB), slack, "pointB");
  assertNear(length(minus(gap.pointA, gap.pointB)), expected, slack, "the distance between the points");
}

export function checkContact({ a, poseA, b, poseB, placedA, placedB, fromWorld, slack }) {
  for (const rule of RULES) {
    const found = contact(a, poseA, b, poseB, rule);
    assertNear(found !== null, oracle.overlaps(placedA, placedB, rule), 0, `${ruleName(rule)} contact found`);
    if (!found) continue;
    const { normal, depth } = found;
    assertNear(length(normal), 1, 1e-9, "the length of the contact normal");
    assert.ok(!overlaps(a, shifted(poseA, normal, depth), b, poseB), "the push does not separate");
    assertShortestAlong(normal, depth, placedA, placedB, slack);
    if (placedA.length === 1 && placedB.length === 1 && placedA[0].inner < 0 && placedB[0].inner < 0) {
      assertNear(depth, -oracle.separation(placedA, placedB), slack, "the depth of convex shapes");
    }
    const pushed = oracle.moved(placedA, normal, depth);
    assertOn(placedB, fromWorld(found.point), slack, "the contact point, as of b,");
    assertOn(pushed, fromWorld(found.point), slack, "the contact point, as of a,");
  }
}

/** Judged by depth just either side, since a grazing exit moves far when the normal is rounded. */
function assertShortestAlong(normal, depth, a, b, slack) {
  assert.ok(oracle.separation(oracle.moved(a, normal, depth), b) >= -slack, "the push leaves an overlap");
  if (depth <= slack) return;
  const exit = oracle.spans(a, normal, b).find((span) => span.exit > 0 && span.enter <= 0)?.exit ?? 0;
  const grazes = oracle.separation(oracle.moved(a, normal, (exit + depth) / 2), b) ** 2 <= slack ** 2;
  assert.ok(
    depth <= exit + slack || (grazes && depth < exit + Math.sqrt(slack) * 10),
    `the push is ${depth} where ${exit} would do`,
  );
}

export function checkSweep(staged) {
  const { a, poseA, moveA, b, poseB, moveB, placedA, placedB, move } = staged;
  for (const rule of RULES) {
    const hit = sweep(a, poseA, moveA, b, poseB, moveB, rule);
    const time = oracle.sweepTime(placedA, move, placedB, rule);
    assertNear(hit?.time ?? null, time, timeSlack(staged), `${ruleName(rule)} sweep time`);
    if (!hit) continue;
    assertHit(hit, staged, rule);
    const start = contact(a, poseA, b, poseB);
    if (start) assertNear(hit.normal, start.normal, 1e-9, "the normal of an overlap at the start");
  }
}

/** A ray along the move, from a corner or centre of `a`. */
export function checkRaycast(staged) {
  const { b, poseB, placedA, placedB, move, toWorld } = staged;
  const from = placedA[0]?.points[0] ?? O;
  const to = along(from, move, 1);
  const hit = raycast(b, poseB, toWorld(from), toWorld(to));
  assertNear(
    hit?.time ?? null,
    oracle.rayTime(placedB, from, to),
    timeSlack(staged),
    `ray from ${from.x}, ${from.y}: time`,
  );
  if (hit) assertHit(hit, { ...staged, placedA: oracle.pointAt(from), moveB: O }, {});
}

export function checkOverlapTimes(staged) {
  const { a, poseA, moveA, b, poseB, moveB, placedA, placedB, move } = staged;
  for (const rule of RULES) {
    const expected = oracle.overlapTimes(placedA, move, placedB, rule);
    const times = overlapTimes(a, poseA, moveA, b, poseB, moveB, rule);
    assertNear(times, expected, timeSlack(staged), `${ruleName(rule)} overlapTimes`);
  }
}

export const CHECKS = {
  overlaps: checkOverlaps,
  bounds: checkBounds,
  contains: checkContains,
  distance: checkDistance,
  contact: checkContact,
  sweep: checkSweep,
  overlapTimes: checkOverlapTimes,
  raycast: checkRaycast,
};

export function checkEverything(staged) {
  for (const check of Object.values(CHECKS)) check(staged);
}

/** A glancing approach stretches an error across the move into a longer one along it. */
const timeSlack = ({ move, slack }) => (10 * slack) / (length(move) || 1);

function assertOn(shape, point, slack, what) {
  const off = oracle.distance(oracle.pointAt(point), shape);
  assert.ok(off <= slack, `${what} at ${point.x}, ${point.y} is ${off} from its shape`);
}

function assertHit(hit, { placedA, placedB, move, moveB, fromWorld, slack }, rule) {
  const { time, normal } = hit;
  const what = `${ruleName(rule)} hit`;
  assert.ok(time >= 0 && time <= 1, `${what} time ${time} is outside the frame`);
  assertNear(length(normal), 1, 1e-9, `the length of the ${what} normal`);
  if (oracle.overlaps(placedA, placedB)) return;
  const arrived = oracle.moved(placedA, move, time);
  const point = along(fromWorld(hit.point), moveB, -time);
  assertOn(arrived, point, slack, `the ${what} point, as of a,`);
  assertOn(placedB, point, slack, `the ${what} point, as of b,`);
  const pairs = oracle.meetings(arrived, placedB, slack);
  assertWhere(hit, pairs);
  const step = Math.sqrt(slack);
  const leadsAway = (pair) => clearance(pair, along(O, normal, step)) - clearance(pair, O) > step * 0.9;
  const atPoint = (shape) => oracle.meetings(shape, oracle.pointAt(point), slack).map((pair) => pair.a);
  const label = `${what} normal ${normal.x}, ${normal.y}`;
  if (time > 0 || !rule.touching) assert.ok(dot(normal, unit(move)) <= step, `${label} goes with the move`);
  if (!rule.touching)
    assert.ok(!isInternal(normal, atPoint(arrived), atPoint(placedB), slack), `${label} is of an inner edge`);
  // A point that is pinched between curves, or along a segment, meets no surface that faces it.
  const pinched =
    pairs.length > 1 &&
    dot(normal, unit(move)) < step - 1 &&
    [arrived, placedB].some((shape) => atPoint(shape).some(isThin));
  assert.ok(
    pinched || pairs.some((pair) => leadsAway(pair) || pair.hole > -slack),
    `${label} is not of a surface touched`,
  );
}

/** The mark of a seam's normal: nothing blocks the way against it, and something blocks the way across it. */
function isInternal(normal, a, b, slack) {
  const blocked = (direction) =>
    oracle.separation(oracle.moved(a, direction, 1000 * slack), b) < -100 * slack;
  const sideways = [P(normal.y, -normal.x), P(-normal.y, normal.x)].filter(blocked);
  const thin = [...a, ...b].some((piece) => piece.points.length < 3 && piece.radius === 0);
  return !thin && sideways.length === 1 && !blocked(minus(O, normal));
}

function assertWhere(hit, pairs) {
  for (const field of ["cell", "part"]) {
    const touched = pairs.map((pair) => JSON.stringify(pair.b[field] ?? pair.a[field]));
    const found = JSON.stringify(hit[field]);
    assert.ok(touched.includes(found), `hit ${field} is ${found}, not one of ${touched}`);
  }
}
