// Judges a sweep that turns by sampling its whole time with the oracle.

import assert from "node:assert/strict";
import { assertNear, O } from "../geometry/helpers/basics.js";
import * as oracle from "../support/oracle/index.js";
import { length, minus } from "../support/oracle/obstacle.js";

/** The most that shapes may be apart at the time of a hit. */
export const STATED_GAP = 1e-4;

/** A pose, as a matrix, after part of a move that may turn. */
export function poseAfter(pose, { x, y, turn = 0 }, time) {
  const start = oracle.matrixOf(pose);
  const place = { x: start.tx + x * time, y: start.ty + y * time, rotation: turn * time };
  return oracle.compose(place, { ...start, tx: 0, ty: 0 });
}

/** The two shapes of a scene of descriptions, at a time. */
export function placedAt({ a, poseA, moveA, b, poseB, moveB = O }, time) {
  return [oracle.place(a, poseAfter(poseA, moveA, time)), oracle.place(b, poseAfter(poseB, moveB, time))];
}

/** No point of one shape moves faster than this against the other. */
function topSpeed({ a, poseA, moveA, b, poseB, moveB = O }) {
  const rim = (shape, pose, { turn = 0 }) => {
    const pieces = oracle.place(shape, { ...oracle.matrixOf(pose), tx: 0, ty: 0 });
    const reaches = pieces.flatMap(({ points, radius }) => points.map((p) => length(p) + radius));
    return Math.abs(turn) * Math.max(0, ...reaches);
  };
  return length(minus(moveA, moveB)) + rim(a, poseA, moveA) + rim(b, poseB, moveB);
}

/**
 * The first sampled time, up to `until`, at which the shapes overlap, or null. Each sample is as far from the
 * last as the gap there allows, and at least `finest`.
 */
function firstSampledOverlap(scene, until, rule, finest) {
  const speed = topSpeed(scene);
  for (let time = 0; time <= until; ) {
    const [a, b] = placedAt(scene, time);
    const gap = oracle.separation(a, b);
    if (gap < 1e-6 && oracle.overlaps(a, b, rule)) return time;
    time += Math.max(gap / speed, finest);
  }
  return null;
}

/**
 * When the shapes first come within 1e-7, or null. This finds a crossing of shapes with no thickness, which no
 * sample would. It gives up on an approach so slanted that it takes hundreds of samples.
 */
export function firstApproach(scene) {
  const speed = topSpeed(scene);
  for (let time = 0, samples = 0; time <= 1 && samples < 400; samples++) {
    const gap = oracle.separation(...placedAt(scene, time));
    if (gap < 1e-7) return time;
    time += gap / speed;
  }
  return null;
}

/** Nothing overlaps before the hit, or ever if it is null, and the hit is where the shapes meet. */
export function assertFirstHit(hit, scene, rule = {}, samples = 200) {
  // The oracle takes a gap of up to 1e-9 for a touch, so it sees one a moment early.
  const until = hit ? hit.time - (rule.touching ? 1e-4 : 1e-12) : 1;
  const earlier = firstSampledOverlap(scene, until, rule, 1 / samples);
  assert.equal(earlier, null, `the shapes overlap at ${earlier}, but the sweep says ${hit?.time ?? "never"}`);
  if (!hit) return;
  assert.ok(hit.time >= 0 && hit.time <= 1, `time ${hit.time} is outside the frame`);
  assertNear(length(hit.normal), 1, 1e-9, "the length of the normal");
  const [a, b] = placedAt(scene, hit.time);
  if (hit.time === 0 && oracle.overlaps(a, b)) return;
  const gap = oracle.separation(a, b);
  assert.ok(gap <= STATED_GAP && gap >= -1e-9, `at the time of the hit, ${hit.time}, the gap is ${gap}`);
  for (const shape of [a, b]) {
    const off = oracle.distance(oracle.pointAt(hit.point), shape);
    assert.ok(off <= STATED_GAP, `the point ${hit.point.x}, ${hit.point.y} is ${off} from a shape`);
  }
}
