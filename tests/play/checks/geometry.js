// The checks' own geometry, quick enough to run after every call. A piece is a convex outline `[x0, y0, ...]` of
// one or more points, grown by a radius.

/** Shapes that overlap by less than this only touch. It is far above the rounding of a level's coordinates. */
export const TOUCH = 1e-6;

export function piece(points, radius = 0, oneWay = false) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let k = 0; k < points.length; k += 2) {
    left = Math.min(left, points[k] - radius);
    right = Math.max(right, points[k] + radius);
    top = Math.min(top, points[k + 1] - radius);
    bottom = Math.max(bottom, points[k + 1] + radius);
  }
  return { points, radius, oneWay, left, top, right, bottom };
}

export const rectangle = (left, top, right, bottom, oneWay) =>
  piece([left, top, right, top, right, bottom, left, bottom], 0, oneWay);

export const shifted = ({ points, radius, oneWay }, dx, dy) =>
  piece(
    points.map((value, k) => value + (k % 2 ? dy : dx)),
    radius,
    oneWay,
  );

export const shrunk = ({ points, radius }, { x, y }, scale) =>
  piece(
    points.map((value, k) => (k % 2 ? y + (value - y) * scale : x + (value - x) * scale)),
    radius * scale,
  );

/** The bounds of some bounds, and a margin. */
export function around(list, margin = 0) {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of list) {
    all.left = Math.min(all.left, left - margin);
    all.top = Math.min(all.top, top - margin);
    all.right = Math.max(all.right, right + margin);
    all.bottom = Math.max(all.bottom, bottom + margin);
  }
  return all;
}

export const boundsMeet = (a, b, margin = 0) =>
  a.left <= b.right + margin &&
  b.left <= a.right + margin &&
  a.top <= b.bottom + margin &&
  b.top <= a.bottom + margin;

/** The widest gap between two outlines along a normal of the first. It is negative where no normal parts them. */
function widestGap(a, b) {
  let widest = -Infinity;
  for (let k = 0; a.length > 2 && k < a.length; k += 2) {
    const next = (k + 2) % a.length;
    const [nx, ny] = [a[next + 1] - a[k + 1], a[k] - a[next]];
    let [highA, lowA, highB, lowB] = [-Infinity, Infinity, -Infinity, Infinity];
    for (let i = 0; i < a.length; i += 2) {
      highA = Math.max(highA, a[i] * nx + a[i + 1] * ny);
      lowA = Math.min(lowA, a[i] * nx + a[i + 1] * ny);
    }
    for (let i = 0; i < b.length; i += 2) {
      highB = Math.max(highB, b[i] * nx + b[i + 1] * ny);
      lowB = Math.min(lowB, b[i] * nx + b[i + 1] * ny);
    }
    const length = Math.sqrt(nx * nx + ny * ny);
    if (length > 0) widest = Math.max(widest, (lowB - highA) / length, (lowA - highB) / length);
  }
  return widest;
}

/** The least distance from a corner of the first outline to an edge of the second. */
function cornerDistance(a, b) {
  let least = Infinity;
  for (let k = 0; k < b.length; k += 2) {
    const next = (k + 2) % b.length;
    const ex = b[next] - b[k];
    const ey = b[next + 1] - b[k + 1];
    for (let i = 0; i < a.length; i += 2) {
      const px = a[i] - b[k];
      const py = a[i + 1] - b[k + 1];
      const along = Math.max(0, Math.min(1, (px * ex + py * ey) / (ex * ex + ey * ey || 1)));
      least = Math.min(least, (px - along * ex) ** 2 + (py - along * ey) ** 2);
    }
  }
  return Math.sqrt(least);
}

/** The distance between two pieces, or minus the depth of their overlap. */
export function gap(a, b) {
  const parted = Math.max(widestGap(a.points, b.points), widestGap(b.points, a.points));
  const cores =
    parted < 0 && parted > -Infinity
      ? parted
      : Math.min(cornerDistance(a.points, b.points), cornerDistance(b.points, a.points));
  return cores - a.radius - b.radius;
}

/** Whether two lists of pieces overlap by more than `depth`. A negative depth counts pieces that near too. */
export function overlap(some, others, depth = TOUCH) {
  for (const a of some)
    for (const b of others) if (boundsMeet(a, b, -depth) && gap(a, b) < -depth) return true;
  return false;
}

/** How far a piece reaches along a unit vector. */
export function reachAlong({ points, radius }, { x, y }) {
  let reach = -Infinity;
  for (let k = 0; k < points.length; k += 2) reach = Math.max(reach, points[k] * x + points[k + 1] * y);
  return reach + radius;
}

/** A piece's straight sides, each as its outward `normal` and its `level` along that. */
export function facesOf(each) {
  const { points, radius } = each;
  const faces = [];
  for (let k = 0; points.length > 2 && k < points.length; k += 2) {
    const next = (k + 2) % points.length;
    const [x, y] = [points[next + 1] - points[k + 1], points[k] - points[next]];
    for (const length of [Math.hypot(x, y), -Math.hypot(x, y)]) {
      const normal = { x: x / length, y: y / length };
      const level = points[k] * normal.x + points[k + 1] * normal.y + radius;
      if (reachAlong(each, normal) <= level + TOUCH) faces.push({ normal, level });
    }
  }
  return faces;
}

/** Whether a line meets any of the pieces. Touching counts, so that no line slips along a seam. */
export const blocksLine = (pieces, from, to) => overlap([piece([from.x, from.y, to.x, to.y])], pieces, -1e-9);

export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** Whether a point can go round the pieces from `from` to `to`, by no place that makes its way longer than `most`. */
export function hasWayRound(pieces, from, to, most) {
  const seen = new Set(["0,0"]);
  const open = [[0, 0]];
  const at = (i, j) => ({ x: from.x + i, y: from.y + j });
  for (const [i, j] of open) {
    if (!blocksLine(pieces, at(i, j), to)) return true;
    for (const next of [
      [i + 1, j],
      [i - 1, j],
      [i, j + 1],
      [i, j - 1],
    ]) {
      const place = at(...next);
      if (seen.has(String(next)) || distance(from, place) + distance(place, to) > most) continue;
      if (blocksLine(pieces, at(i, j), place)) continue;
      seen.add(String(next));
      open.push(next);
    }
  }
  return false;
}
