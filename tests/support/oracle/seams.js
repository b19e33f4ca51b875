// Whether a point or a segment that only touches each piece of a solid is nonetheless within their union.

import {
  along,
  clearance,
  cross,
  distanceToEdge,
  dot,
  EPSILON,
  minus,
  obstacle,
  stretches,
  unit,
} from "./obstacle.js";

const ORIGIN = { x: 0, y: 0 };

export const isThin = (piece) => piece.radius === 0 && piece.points.length < 3;
export const pointPiece = (point) => ({ points: [point], radius: 0, inner: -Infinity });

/** `thin` touches each of `pieces` and overlaps none. */
export function liesOnSeam(thin, pieces) {
  return thin.points.length === 1 ? isSurrounded(thin.points[0], pieces) : isPinched(thin.points, pieces);
}

/** Any gap around the point is bounded by a piece's edge, so look along and just beside each edge. */
function isSurrounded(point, pieces) {
  const obstacles = pieces.map((piece) => obstacle(pointPiece(point), piece));
  const angles = obstacles.flatMap(({ corners }) =>
    corners.flatMap((corner, i) =>
      [corner, minus(corner, corners.at(i - 1))].map((edge) => Math.atan2(edge.y, edge.x)),
    ),
  );
  const otherEdges = obstacles
    .flatMap(({ corners }) => corners.map((corner, i) => distanceToEdge(ORIGIN, corners.at(i - 1), corner)))
    .filter((away) => away > EPSILON);
  const reach = Math.min(2e-3, ...otherEdges) / 2;
  const turns = [0, 1, 2, 3].flatMap((quarter) => [-1e-4, 0, 1e-4].map((by) => (quarter * Math.PI) / 2 + by));
  return angles.every((angle) =>
    turns.every((turn) => {
      const probe = along(ORIGIN, { x: Math.cos(angle + turn), y: Math.sin(angle + turn) }, reach);
      return obstacles.some((each) => clearance(each, probe) <= EPSILON);
    }),
  );
}

/**
 * Where pieces that the line does not enter touch it, as { side, ends }. `ends` are distances from `from`, and
 * `side` is 1 or -1, or 0 for a segment that lies along the line.
 */
function contactsAlong(from, direction, pieces) {
  return pieces.flatMap((piece) => {
    const offsets = piece.points.map((p) => cross(direction, minus(p, from)));
    const [left, right] = [
      Math.max(...offsets) + piece.radius > EPSILON,
      Math.min(...offsets) - piece.radius < -EPSILON,
    ];
    if (left && right) return [];
    return stretches(obstacle(pointPiece(from), piece), direction).map((ends) => ({
      side: left - right,
      ends,
    }));
  });
}

/** Whether pieces touch the segment from both sides at one place between its ends. */
function isPinched([from, to], pieces) {
  const direction = unit(minus(to, from));
  const contacts = contactsAlong(from, direction, pieces);
  const inside = ([enter, exit]) =>
    enter <= exit + EPSILON && exit > EPSILON && enter < dot(direction, minus(to, from)) - EPSILON;
  return contacts.some((left) =>
    contacts.some(
      (right) =>
        left.side * right.side < 0 &&
        inside([Math.max(left.ends[0], right.ends[0]), Math.min(left.ends[1], right.ends[1])]),
    ),
  );
}

/**
 * The distances at which a moving point comes to a wall that it would cross by running along segments: the wall
 * touches the line from one side up to there, and leaves it to the other side further on.
 */
export function jogs(point, direction, pieces) {
  const contacts = contactsAlong(point, direction, pieces);
  const meet = ([enter, exit], [from, to]) => enter <= to + EPSILON && from <= exit + EPSILON;
  const rails = contacts.filter(({ side }) => side === 0).sort((p, q) => p.ends[0] - q.ends[0]);
  const sidesIn = (stretch) =>
    new Set(contacts.filter(({ side, ends }) => side && meet(ends, stretch)).map(({ side }) => side));
  return contacts
    .map(({ ends }) => ends[1])
    .filter((at) => sidesIn([at + 1e-6, at + 1e-6]).size === 0)
    .filter((at) => {
      const end = rails.reduce((to, { ends }) => (ends[0] <= to + EPSILON ? Math.max(to, ends[1]) : to), at);
      return sidesIn([at, at]).size === 1 && sidesIn([at, end]).size === 2;
    });
}
