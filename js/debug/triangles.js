// Cuts an even-odd fill into trapezoids by a scan line, and those into triangles. Phaser cannot fill a shape with holes,
// and both engines' own triangulation goes wrong where an outline touches itself, as a mask's does between two pixels.

/**
 * @typedef {object} Edge From its upper end to its lower.
 * @property {number} x0
 * @property {number} y0
 * @property {number} x1
 * @property {number} y1
 * @property {Edge | null} right While it is the left side of a trapezoid, the right side.
 * @property {number} top Of that trapezoid.
 */
/** @typedef {{ y: number, from: number, to: number }} Side The top or bottom of a trapezoid. */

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
      edges.push({ x0, y0, x1, y1, right: null, top: y0 });
    }
  }
  return edges.sort((a, b) => a.y0 - b.y0);
}

/**
 * @param {number[][]} loops
 * @returns {[top: Side, bottom: Side][]}
 */
function trapezoidsOf(loops) {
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
  for (const [i, y] of levels.entries()) {
    for (const edge of crossed) if (edge.y1 === y) pair(edge, y, null);
    crossed = crossed.filter((edge) => edge.y1 > y);
    while (edges[next]?.y0 === y) crossed.push(edges[next++]);
    const middle = (y + levels[i + 1]) / 2;
    crossed.sort((a, b) => xAt(a, middle) - xAt(b, middle));
    for (const [k, edge] of crossed.entries()) pair(edge, y, k % 2 === 0 ? crossed[k + 1] : null);
  }
  return trapezoids;
}

/**
 * A side is split at every corner that lies on it, since a GPU leaves cracks along a T-junction.
 * @param {number[][]} loops Each `[x0, y0, x1, ...]`. They may touch, but not cross.
 * @returns {number[][]} Three corners each.
 */
export function trianglesOf(loops) {
  const trapezoids = trapezoidsOf(loops);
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
