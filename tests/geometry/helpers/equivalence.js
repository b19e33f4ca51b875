// The answers that depend only on the point sets, and other ways to describe the same point set.

import { distance, overlaps, overlapTimes, sweep } from "hittest";
import { assertNear, P, RULES, solidPixels } from "./basics.js";

export function answers({ a, poseA, moveA, b, poseB, moveB }) {
  const [strict, touching] = RULES.map((rule) => ({
    overlaps: overlaps(a, poseA, b, poseB, rule),
    time: sweep(a, poseA, moveA, b, poseB, moveB, rule)?.time ?? null,
    times: overlapTimes(a, poseA, moveA, b, poseB, moveB, rule),
  }));
  return { strict, touching, distance: distance(a, poseA, b, poseB).distance };
}

export const assertSameAnswers = (actual, expected) => assertNear(actual, expected, 1e-6, "answers");

/** A mask's rows as the compound of its pixels. */
export function pixelCompound(rows) {
  return { compound: [solidPixels(rows).map((pose) => ({ shape: { box: [1, 1] }, pose }))] };
}

/** A mask's rows as a compound of one box for each run, which is quicker for large masks. */
export function runCompound(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => ({ shape: { box: [run[0].length, 1] }, pose: P(run.index, y) })),
  );
  return { compound: [runs] };
}

/** A mask's rows as a grid of one-pixel cells, which keeps its seams interior. */
export function pixelGrid(rows) {
  const cells = [...rows.join("")].map((pixel) => Number(pixel === "#"));
  return { grid: [{ columns: rows[0].length, rows: rows.length, cellWidth: 1, cells }] };
}
