// Cuts a fill into trapezoids by a scan line, and those into triangles. Phaser cannot fill a shape with holes,
// and both engines' own triangulation goes wrong where an outline touches or crosses itself.

/**
 * @typedef {object} Edge From its upper end to its lower.
 * @property {number} x0
 * @property {number} y0
 * @property {number} x1
 * @property {number} y1
 * @property {number} winding 1 if the outline runs down it, else -1.
 * @property {Edge | null} right While it is the left side of a trapezoid, the right side.
 * @property {number} top Of that trapezoid.
 */
/** @typedef {{ y: number, from: number, to: number }} Side The top or bottom of a trapezoid. */

/** A crossing this near a band's end is the rounding error of one at that end. */
const THINNEST_BAND = 1e-6;

/** @type {(edge: Edge, y: number) => number} */
const xAt = ({ x0, y0, x1, y1 }, y) => x0 + ((x1 - x0) * (y - y0)) / (y1 - y0);

/**
 * @param {number[][]} loops
 * @returns {Edge[]} Those that are not level, by their upper ends.
 */
function edgesOf(loops) {
  const edges = [];
  for (const loop of loops) {
    for (let i = 0, j = loop.length - 2; i < loop.length; j = i, i += 2) {
      if (loop[i + 1] === loop[j + 1]) continue;
      const [upper, lower] = loop[i + 1] < loop[j + 1] ? [i, j] : [j, i];
      const [x0, y0, x1, y1] = [loop[upper], loop[upper + 1], loop[lower], loop[lower + 1]];
      edges.push({ x0, y0, x1, y1, winding: upper === j ? 1 : -1, right: null, top: y0 });
    }
  }
  return edges.sort((a, b) => a.y0 - b.y0);
}

/**
 * Sorts the edges that a band crosses from left to right, after cutting the band short above any crossing in it.
 * @param {Edge[]} edges
 * @param {number} top
 * @param {number} bottom
 * @returns {number} Where the band ends.
 */
function sortBand(edges, top, bottom) {
  const middle = (top + bottom) / 2;
  edges.sort((a, b) => xAt(a, middle) - xAt(b, middle));
  let end = bottom;
  for (let i = 1; i < edges.length; i++) {
    const above = xAt(edges[i], top) - xAt(edges[i - 1], top);
    const below = xAt(edges[i], bottom) - xAt(edges[i - 1], bottom);
    const y = top + ((bottom - top) * above) / (above - below);
    if (above * below < 0 && y > top + THINNEST_BAND && y < bottom - THINNEST_BAND) end = Math.min(end, y);
  }
  return end === bottom ? bottom : sortBand(edges, top, end);
}

/**
 * @param {number[][]} loops
 * @param {CanvasFillRule} rule
 * @returns {[top: Side, bottom: Side][]}
 */
function trapezoidsOf(loops, rule) {
  const edges = edgesOf(loops);
  const levels = [...new Set(edges.flatMap(({ y0, y1 }) => [y0, y1]))].sort((a, b) => a - b);
  /** @type {[Side, Side][]} */
  const trapezoids = [];
  /** @type {(left: Edge, y: number, next: Edge | null) => void} Ends a trapezoid unless its sides go on. */
  const pair = (left, y, next) => {
    const { right, top } = left;
    if (right === next) return;
    if (right) {
      trapezoids.push([
        { y: top, from: xAt(left, top), to: xAt(right, top) },
        { y, from: xAt(left, y), to: xAt(right, y) },
      ]);
    }
    left.right = next;
    left.top = y;
  };

  /** @type {Edge[]} */
  let crossed = [];
  let next = 0;
  for (let i = 0, y = levels[0]; i < levels.length; ) {
    for (const edge of crossed) if (edge.y1 === y) pair(edge, y, null);
    crossed = crossed.filter((edge) => edge.y1 > y);
    while (edges[next]?.y0 === y) crossed.push(edges[next++]);
    if (y === levels[i]) i++;
    const bottom = i < levels.length ? sortBand(crossed, y, levels[i]) : y;
    let winding = 0;
    let left = crossed[0];
    for (const edge of crossed) {
      if (winding === 0) left = edge;
      else pair(edge, y, null);
      winding = rule === "nonzero" ? winding + edge.winding : 1 - winding;
      if (winding === 0) pair(left, y, edge);
    }
    y = bottom;
  }
  return trapezoids;
}

/**
 * A side is split at every corner that lies on it, since a GPU leaves cracks along a T-junction.
 * @param {number[][]} loops Each `[x0, y0, x1, ...]`.
 * @param {CanvasFillRule} rule
 * @returns {number[][]} Three corners each.
 */
export function trianglesOf(loops, rule) {
  const trapezoids = trapezoidsOf(loops, rule);
  /** @type {Map<number, Set<number>>} The x of the corners, by their y. */
  const corners = new Map();
  for (const { y, from, to } of trapezoids.flat())
    corners.set(y, (corners.get(y) ?? new Set()).add(from).add(to));

  /** @type {(side: Side, apexX: number, apexY: number) => number[][]} */
  const fan = ({ y, from, to }, apexX, apexY) => {
    const stops = [...(corners.get(y) ?? [])].filter((x) => x >= from && x <= to).sort((a, b) => a - b);
    // All clockwise, so that on a canvas their shared edges cancel and leave no seam.
    return stops
      .slice(1)
      .map((x, i) => (apexY > y ? [stops[i], y, x, y, apexX, apexY] : [x, y, stops[i], y, apexX, apexY]));
  };
  return trapezoids.flatMap(([top, bottom]) => [
    ...fan(top, bottom.from, bottom.y),
    ...fan(bottom, top.to, top.y),
  ]);
}
