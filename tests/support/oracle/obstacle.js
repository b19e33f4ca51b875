// The oracle's one piece of geometry: the set of moves that make one piece meet another.
//
// A piece is { points, radius, inner }: the hull of its points grown by `radius`, less, for a ring, the
// disc of radius `inner`. Piece a, moved by v, meets piece b when v lies in the hull of all differences
// b - a grown by both radii, but not within `hole` of every corner of that hull (one is inside the other).

/**
 * Closer than this is touching. Scenes on a small lattice have no true gap so narrow, which makes the
 * oracle exact on them; random scenes almost never have one. Keep scenes within about 1e5 of the origin.
 */
export const EPSILON = 1e-9;

export const minus = (p, q) => ({ x: p.x - q.x, y: p.y - q.y });
export const along = (p, direction, by) => ({ x: p.x + direction.x * by, y: p.y + direction.y * by });
export const dot = (p, q) => p.x * q.x + p.y * q.y;
export const cross = (p, q) => p.x * q.y - p.y * q.x;
export const length = (p) => Math.sqrt(dot(p, p));
export const unit = (p) => ({ x: p.x / length(p), y: p.y / length(p) });

/** Monotone chain. Gives one point for a point and two for a segment. */
export function hull(points) {
  const sorted = [...points].sort((p, q) => p.x - q.x || p.y - q.y);
  const chain = (run) => {
    const kept = [];
    for (const p of run) {
      while (kept.length > 1 && cross(minus(kept.at(-1), kept.at(-2)), minus(p, kept.at(-2))) <= 0)
        kept.pop();
      kept.push(p);
    }
    return kept.slice(0, -1);
  };
  const corners = sorted.length > 1 ? [...chain(sorted), ...chain(sorted.reverse())] : sorted;
  // Rounding leaves corners that all but lie on an edge, and their own edges would point anywhere.
  for (let i = corners.length - 1; i >= 0 && corners.length > 1; i--) {
    const [before, after] = [corners.at(i - 1), corners[(i + 1) % corners.length]];
    if (distanceToEdge(corners[i], before, after) < EPSILON / 100) corners.splice(i, 1);
  }
  return corners;
}

export function distanceToEdge(p, from, to) {
  const [ex, ey, px, py] = [to.x - from.x, to.y - from.y, p.x - from.x, p.y - from.y];
  const t = Math.max(0, Math.min(1, (px * ex + py * ey) / (ex * ex + ey * ey) || 0));
  return Math.sqrt((px - t * ex) ** 2 + (py - t * ey) ** 2);
}

export function obstacle(a, b) {
  const differences = [];
  for (const p of a.points) for (const q of b.points) differences.push(minus(q, p));
  const hole = Math.max(a.inner - b.radius, b.inner - a.radius);
  return { a, b, corners: hull(differences), radius: a.radius + b.radius, hole };
}

/** The distance between the pieces once `a` has moved by `v`, or minus the depth of their overlap. */
export function clearance({ corners, radius, hole }, v) {
  let [nearest, farthest, inside] = [Infinity, 0, corners.length > 2];
  for (let i = 0; i < corners.length; i++) {
    const from = corners[i];
    const to = corners[(i + 1) % corners.length];
    nearest = Math.min(nearest, distanceToEdge(v, from, to));
    if (hole > -EPSILON) farthest = Math.max(farthest, length(minus(v, from)));
    inside &&= cross(minus(to, from), minus(v, from)) > 0;
  }
  return Math.max((inside ? -nearest : nearest) - radius, hole > -EPSILON ? hole - farthest : -Infinity);
}

/** The closed stretches [enter, exit] of the line through the origin along unit `direction` that meet it. */
export function stretches({ corners, radius, hole }, direction) {
  const turned = corners.map((p) => ({ x: dot(direction, p), y: cross(direction, p) }));
  const marks = turned.flatMap((p, i) => [
    ...chord(p, radius),
    ...sideCrossing(p, turned[(i + 1) % turned.length], radius),
  ]);
  if (marks.length === 0) return [];
  const [enter, exit] = [Math.min(...marks), Math.max(...marks)];
  const chords = hole > -EPSILON ? turned.map((p) => chord(p, hole)) : [[]];
  if (chords.some((ends) => ends.length === 0)) return [[enter, exit]];
  const holeEnter = Math.max(...chords.map((ends) => ends[0]));
  const holeExit = Math.min(...chords.map((ends) => ends[1]));
  if (holeEnter > holeExit + EPSILON) return [[enter, exit]];
  return [
    [enter, holeEnter],
    [holeExit, exit],
  ];
}

/** Where the x axis meets a circle. */
function chord(centre, radius) {
  const slack = radius - Math.abs(centre.y);
  if (slack < -EPSILON) return [];
  const half = slack > EPSILON ? Math.sqrt(radius ** 2 - centre.y ** 2) : 0;
  return [centre.x - half, centre.x + half];
}

/** Where the x axis crosses an edge moved outward by `radius`. */
function sideCrossing(from, to, radius) {
  if (Math.abs(to.y - from.y) <= EPSILON) return [];
  const edge = unit(minus(to, from));
  const start = along(from, { x: edge.y, y: -edge.x }, radius);
  const t = -start.y / (to.y - from.y);
  return t >= 0 && t <= 1 ? [start.x + t * (to.x - from.x)] : [];
}
