// Links the core's trapezoids into outlines: one for each connected area, with a level slit to each hole.

import { BAND_SIZE } from "../paths.js";

/** @typedef {{ x: number, y: number, next: Corner, seen: boolean }} Corner */
/** @typedef {{ y: number, left: number, right: number, from: Corner, band: number }} Level A top or a bottom. */

/**
 * @param {Float64Array} bands
 * @param {number} [margin] Moves each top up and each bottom down.
 * @returns {number[][]} Each band's corners, clockwise from its top left, as x and y in turn.
 */
export function cornersOf(bands, margin = 0) {
  return Array.from({ length: bands.length / BAND_SIZE }, (_, i) => {
    const [top, topLeft, topRight, bottom, bottomLeft, bottomRight] = bands.subarray(i * BAND_SIZE);
    return [
      topLeft,
      top - margin,
      topRight,
      top - margin,
      bottomRight,
      bottom + margin,
      bottomLeft,
      bottom + margin,
    ];
  });
}

/**
 * @param {Float64Array} bands Ordered by their tops and then from left to right.
 * @returns {number[][]} Each outline as x and y in turn, clockwise.
 */
export function outlinesOf(bands) {
  /** @type {Level[]} */
  const tops = [];
  /** @type {Level[]} */
  const bottoms = [];
  const starts = cornersOf(bands).map((points, band) => {
    const [a, b, c, d] = ring(points);
    tops.push({ y: a.y, left: a.x, right: b.x, from: a, band });
    bottoms.push({ y: c.y, left: d.x, right: c.x, from: c, band });
    return a;
  });
  bottoms.sort((p, q) => p.y - q.y || p.left - q.left);
  splice(bottoms, tops);
  return starts.map(trace).filter((points) => points.length > 0);
}

/** @param {number[]} points */
function ring(points) {
  const corners = [0, 2, 4, 6].map(
    (i) => /** @type {Corner} */ ({ x: points[i], y: points[i + 1], seen: false }),
  );
  corners.forEach((corner, i) => {
    corner.next = corners[(i + 1) % 4];
  });
  return corners;
}

/**
 * Where a bottom meets a top, their two edges run opposite ways along one line, and swapping the edges' ends
 * joins the two rings. Bands that are joined already are left alone, since that would split a hole off.
 * @param {Level[]} bottoms
 * @param {Level[]} tops
 */
function splice(bottoms, tops) {
  const leaders = tops.map(({ band }) => band);
  /** @param {number} band */
  const leaderOf = (band) => {
    let at = band;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]];
    return at;
  };
  for (let i = 0, j = 0; i < bottoms.length && j < tops.length; ) {
    const bottom = bottoms[i];
    const top = tops[j];
    const meet = bottom.y === top.y && Math.max(bottom.left, top.left) < Math.min(bottom.right, top.right);
    if (meet && leaderOf(bottom.band) !== leaderOf(top.band)) {
      leaders[leaderOf(top.band)] = leaderOf(bottom.band);
      [bottom.from.next, top.from.next] = [top.from.next, bottom.from.next];
      // What is left of either edge, further right, now starts where the bottom did.
      top.from = bottom.from;
    }
    if (bottom.y === top.y ? bottom.right < top.right : bottom.y < top.y) i++;
    else j++;
  }
}

/**
 * @param {Corner} start
 * @returns {number[]} Nothing if its ring has been traced.
 */
function trace(start) {
  const points = [];
  for (let corner = start; !corner.seen; corner = corner.next) {
    corner.seen = true;
    if (corner.x !== corner.next.x || corner.y !== corner.next.y) points.push(corner.x, corner.y);
  }
  return points;
}
