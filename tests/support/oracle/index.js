// Brute-force answers to every query, over all pairs of pieces. It shares no code with the product.
// Shapes are what `place(description, pose)` returns.

import {
  along,
  clearance,
  cross,
  distanceToEdge,
  EPSILON,
  hull,
  length,
  minus,
  obstacle,
  stretches,
  unit,
} from "./obstacle.js";
import { isThin, jogs, liesOnSeam, pointPiece } from "./seams.js";

export {
  CURVE_ERROR,
  compose,
  isFilled,
  matrixOf,
  pixelsOf,
  place,
  signedArea,
  stretchesOf,
  transform,
  verticesOf,
  windingNumber,
} from "./place.js";

const ORIGIN = { x: 0, y: 0 };
const X_AXIS = { x: 1, y: 0 };
const Y_AXIS = { x: 0, y: -1 };
/** Distances along a move that differ by less than this are one instant. */
const INSTANT = 1e-7;

export const pointAt = (point) => [{ ...pointPiece(point), solid: {}, part: null, cell: null }];

export function moved(shape, by, times = 1) {
  return shape.map((piece) => ({ ...piece, points: piece.points.map((p) => along(p, by, times)) }));
}

/** `null` for an empty shape. */
export function bounds(shape) {
  if (shape.length === 0) return null;
  const range = (direction) =>
    shape
      .map((piece) => extent(piece, direction))
      .reduce((p, q) => [Math.min(p[0], q[0]), Math.max(p[1], q[1])]);
  const [[x, right], [y, bottom]] = [range(Y_AXIS), range(X_AXIS)];
  return { x, y, width: right - x, height: bottom - y };
}

export function contains(shape, point) {
  return shape.some(
    (piece) =>
      clearance(obstacle(pointPiece(point), piece), ORIGIN) <= EPSILON &&
      piece.disowned.every(([from, to]) => distanceToEdge(point, from, to) > EPSILON),
  );
}

/** The distance if they are apart; else minus the depth of the deepest pair of pieces. */
export function separation(a, b) {
  const [boxesA, boxesB] = [a, b].map((shape) => shape.map(boxOf));
  let least = Infinity;
  a.forEach((p, i) => {
    b.forEach((q, k) => {
      if (gap(boxesA[i], boxesB[k]) <= Math.max(least, 0))
        least = Math.min(least, clearance(obstacle(p, q), ORIGIN));
    });
  });
  return least;
}

export const distance = (a, b) => Math.max(0, separation(a, b));

/** The pairs of pieces that touch or overlap, as { a, b }. */
export function meetings(a, b, within = EPSILON) {
  const boxesB = b.map(boxOf);
  return a.flatMap((p) => {
    const box = boxOf(p);
    return b
      .filter((_, k) => gap(box, boxesB[k]) <= within)
      .map((q) => obstacle(p, q))
      .filter((pair) => clearance(pair, ORIGIN) <= within);
  });
}

export function overlaps(a, b, { touching = false } = {}) {
  const pairs = meetings(a, b);
  if (touching || pairs.length === 0) return pairs.length > 0;
  if (pairs.some((pair) => clearance(pair, ORIGIN) < -EPSILON)) return true;
  const onSeam = (thin, other) =>
    pairs.some((pair) => {
      if (!isThin(pair[thin])) return false;
      const around = pairs.filter(
        (each) => each[thin] === pair[thin] && each[other].solid === pair[other].solid,
      );
      return (
        around.length > 1 &&
        liesOnSeam(
          pair[thin],
          around.map((each) => each[other]),
        )
      );
    });
  return onSeam("a", "b") || onSeam("b", "a");
}

/**
 * Every unbroken overlap along the endless line of `a`'s move, in order, as { enter, exit } in moves.
 * Under the strict rule two spans abut where the shapes merely touch for an instant.
 */
export function spans(a, move, b, { touching = false } = {}) {
  const reach = length(move);
  if (reach === 0) return overlaps(a, b, { touching }) ? [{ enter: -Infinity, exit: Infinity }] : [];
  const direction = unit(move);
  const met = stretchesMet(a, direction, b);
  const found = touching
    ? met
    : [...met.filter(({ deep }) => deep), ...thinSpans(met, direction), ...jogSpans(a, direction, b, met)];
  const merged = [];
  for (const { enter, exit } of found.sort((p, q) => p.enter - q.enter)) {
    const last = merged.at(-1);
    const joins =
      last &&
      enter <= last.exit + INSTANT &&
      (touching || enter < last.exit - INSTANT || overlaps(moved(a, direction, enter), b));
    if (joins) last.exit = Math.max(last.exit, exit);
    else merged.push({ enter, exit });
  }
  const inMoves = (at) => [0, 1].find((end) => Math.abs(at - end * reach) < INSTANT) ?? at / reach;
  return merged.map(({ enter, exit }) => ({ enter: inMoves(enter), exit: inMoves(exit) }));
}

/** The first of `spans` that meets the frame, or `null`. `move` is that of `a` relative to `b`. */
export function overlapTimes(a, move, b, options = {}) {
  const meetsFrame = ({ enter, exit }) => {
    if (options.touching) return exit >= 0 && enter <= 1;
    return exit > 0 && (enter < 1 || (enter === 1 && exit === 1 && meetWithoutThickness(moved(a, move), b)));
  };
  return spans(a, move, b, options).find(meetsFrame) ?? null;
}

export function sweepTime(a, move, b, options) {
  const times = overlapTimes(a, move, b, options);
  return times && Math.max(0, times.enter);
}

export const rayTime = (shape, from, to) => sweepTime(pointAt(from), minus(to, from), shape);

function meetWithoutThickness(a, b) {
  const flat = (piece) => isThin(piece) || piece.inner === piece.radius;
  return meetings(a, b).some((pair) => (flat(pair.a) && flat(pair.b)) || isPoint(pair.a) || isPoint(pair.b));
}

const isPoint = (piece) => isThin(piece) && piece.points.length === 1;

function jogSpans(a, direction, b, met) {
  const of = (points, way, wall) =>
    points.filter(isPoint).flatMap((piece) => jogs(piece.points[0], way, wall));
  return [...of(a, direction, b), ...of(b, minus(ORIGIN, direction), a)]
    .filter((at) => !met.some(({ enter, exit, deep }) => deep && enter - INSTANT < at && at < exit + INSTANT))
    .map((at) => ({ enter: at, exit: at }));
}

function stretchesMet(a, direction, b) {
  const lanesB = b.map((piece) => extent(piece, direction));
  return a.flatMap((p) => {
    const [low, high] = extent(p, direction);
    return b
      .filter((_, k) => lanesB[k][0] <= high + EPSILON && lanesB[k][1] >= low - EPSILON)
      .flatMap((q) => {
        const pair = obstacle(p, q);
        return stretches(pair, direction).map(([enter, exit]) => {
          const deep = clearance(pair, along(ORIGIN, direction, (enter + exit) / 2)) < -EPSILON;
          return { pair, enter, exit, deep };
        });
      });
  });
}

/** Overlaps that no one pair of pieces shows: along seams, and crossings that last an instant. */
function thinSpans(met, direction) {
  const shallow = met.filter(({ pair, deep }) => !deep && (isThin(pair.a) || isThin(pair.b)));
  const marks = shallow
    .flatMap(({ enter, exit }) => [enter, exit])
    .sort((p, q) => p - q)
    .filter((mark, i, all) => i === 0 || mark - all[i - 1] > INSTANT);
  const covered = (at) =>
    met.some(({ enter, exit, deep }) => deep && enter - INSTANT < at && at < exit + INSTANT);
  const between = marks
    .slice(1)
    .map((exit, i) => ({ enter: marks[i], exit }))
    .filter(({ enter, exit }) => overlaps(...only(shallow, (enter + exit) / 2, direction)));
  const instants = marks
    .filter((at) => !covered(at) && !between.some(({ enter, exit }) => enter === at || exit === at))
    .filter((at) => crosses(only(shallow, at, direction), direction));
  return [...between, ...instants.map((at) => ({ enter: at, exit: at }))];
}

/** Of each shape, the pieces that meet at distance `at` along the line, in place. */
function only(met, at, direction) {
  const pairs = met
    .filter(({ enter, exit }) => enter - INSTANT < at && at < exit + INSTANT)
    .map(({ pair }) => pair);
  const [a, b] = ["a", "b"].map((side) => [...new Set(pairs.map((pair) => pair[side]))]);
  return [moved(a, direction, at), b];
}

/** Smearing the thin pieces a little along the move turns a crossing into an overlap. */
function crosses([a, b], direction) {
  const smeared = (shape) =>
    shape.filter(isThin).map((piece) => ({
      ...piece,
      points: hull(piece.points.flatMap((p) => [along(p, direction, -1e-3), along(p, direction, 1e-3)])),
    }));
  return overlaps(smeared(a), b) || overlaps(a, smeared(b));
}

/** The range that a piece covers across `direction`. */
function extent({ points, radius }, direction) {
  const offsets = points.map((p) => cross(direction, p));
  return [Math.min(...offsets) - radius, Math.max(...offsets) + radius];
}

const boxOf = (piece) => [...extent(piece, Y_AXIS), ...extent(piece, X_AXIS)];
const gap = (p, q) => Math.max(p[0] - q[1], q[0] - p[1], p[2] - q[3], q[2] - p[3]);
