// Whether bodies that are in a solid, or in the way of a pusher, have somewhere to go. Each answer of "yes"
// rests on placements that were found and checked, so a search that is too coarse errs only towards "no".

import { bounds, contains, moved, rayTime } from "./index.js";
import { along, clearance, EPSILON, length, minus, obstacle } from "./obstacle.js";

const ORIGIN = { x: 0, y: 0 };

/** A pushed body slides at most so many times as fast as its pusher: out of a wedge of seven degrees. */
const FASTEST_SLIDE = 8;
/** How far a pusher goes between two looks, in pixels. The first is quick, but can hop over a small snag. */
const INSTANTS = [0.05, 0.001];
/** Bodies of a heap that sink into each other by less than this only touch. */
const SOFTNESS = 1e-5;

const heading = (angle) => ({ x: Math.cos(angle), y: Math.sin(angle) });
const DIRECTIONS = Array.from({ length: 240 }, (_, index) => heading((index * Math.PI) / 120));

function centreOf(shape) {
  const { x, y, width, height } = bounds(shape);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The pairs of pieces that could meet if `a` moved by up to `reach`. */
function obstaclesNear(a, b, reach) {
  const own = bounds(a);
  const isNear = ({ x, y, width, height }) =>
    Math.max(x - own.x - own.width, own.x - x - width, y - own.y - own.height, own.y - y - height) <= reach;
  return b
    .filter((piece) => isNear(bounds([piece])))
    .flatMap((q) => a.map((p) => obstacle(p, q)))
    .filter((pair) => clearance(pair, ORIGIN) <= reach);
}

const isClear = (obstacles, offset, spare = 0) =>
  obstacles.every((pair) => clearance(pair, offset) >= spare - EPSILON);

/** Whether there is solid all round the body's centre. */
export const isBuried = (body, solids) =>
  [0, 1, 2, 3, 4, 5].every((angle) => contains(solids, along(centreOf(body), heading(angle), 1e-6)));

/** Whether the body's centre passes through a solid on a straight move. */
export function passesThrough(body, move, solids) {
  const centre = centreOf(body);
  return length(move) > 0 && rayTime(solids, centre, along(centre, move, 1)) !== null;
}

/**
 * A move that takes a body clear of the solids by `spare`, or `null`. Its centre must stay within its present bounds and
 * pass through no solid. It tries every point of a lattice.
 */
export function wayOut(body, solids, spare) {
  const { width, height } = bounds(body);
  const spacing = 0.25;
  const obstacles = obstaclesNear(body, solids, Math.hypot(width, height) / 2 + spare);
  const [columns, rows] = [width, height].map((size) => Math.floor(size / 2 / spacing));
  for (let column = -columns; column <= columns; column++) {
    for (let row = -rows; row <= rows; row++) {
      const move = { x: column * spacing, y: row * spacing };
      if (isClear(obstacles, move, spare) && !passesThrough(body, move, solids)) return move;
    }
  }
  return null;
}

/** The least move of up to `reach` that clears the obstacles, from rings of trial moves, or `null`. */
function leastMove(obstacles, reach) {
  if (isClear(obstacles, ORIGIN)) return ORIGIN;
  const room = (move) => Math.min(...obstacles.map((pair) => clearance(pair, move)));
  for (let ring = 1; ring <= 32; ring++) {
    const clear = DIRECTIONS.map((direction) => along(ORIGIN, direction, (reach * ring) / 32)).filter(
      (move) => isClear(obstacles, move),
    );
    if (clear.length > 0) return clear.reduce((best, move) => (room(move) > room(best) ? move : best));
  }
  return null;
}

/** The direction in which a pair's clearance grows, by differences. */
function away(pair, offset) {
  const rate = (direction) =>
    clearance(pair, along(offset, direction, 1e-7)) - clearance(pair, along(offset, direction, -1e-7));
  const slope = { x: rate({ x: 1, y: 0 }), y: rate({ x: 0, y: 1 }) };
  return along(ORIGIN, slope, 1 / (length(slope) || 1));
}

/** Moves of up to `reach` that clear a heap of itself and of the solids, by parting one pair after another. */
function partHeap(bodies, solids, reach) {
  const moves = bodies.map(() => ORIGIN);
  const pairs = bodies.flatMap((body, i) =>
    [solids, ...bodies.slice(0, i)].flatMap((other, k) =>
      obstaclesNear(body, other, 2 * reach).map((pair) => ({ pair, i, k: k - 1 })),
    ),
  );
  for (let round = 0; round < 1000 && moves.every((move) => length(move) <= reach); round++) {
    let clear = true;
    for (const { pair, i, k } of pairs) {
      const offset = minus(moves[i], moves[k] ?? ORIGIN);
      const depth = -clearance(pair, offset);
      if (depth <= SOFTNESS) continue;
      clear = false;
      const direction = away(pair, offset);
      moves[i] = along(moves[i], direction, k < 0 ? depth : depth / 2);
      if (k >= 0) moves[k] = along(moves[k], direction, -depth / 2);
    }
    if (clear) return moves;
  }
  return null;
}

/**
 * Whether bodies can give way to a pusher all through its motion. They move only when they are pressed, and by
 * the least that will do: one that would have to run from under a flat crusher has no way.
 * `pusherAt(time)` is the placed pusher, for times from 0 to 1, and no point of it travels more than `distance`.
 */
export const canYield = (bodies, solids, pusherAt, distance) =>
  INSTANTS.every((instant) =>
    yieldsInSteps(bodies, solids, pusherAt, distance, Math.ceil(distance / instant)),
  );

function yieldsInSteps(bodies, solids, pusherAt, distance, steps) {
  const reach = (FASTEST_SLIDE * distance) / steps;
  let placed = bodies;
  for (let step = 1; step <= steps; step++) {
    const around = [...pusherAt(step / steps), ...solids];
    const moves =
      placed.length > 1
        ? partHeap(placed, around, reach)
        : [leastMove(obstaclesNear(placed[0], around, reach), reach)];
    if (!moves?.[0]) return false;
    placed = placed.map((body, index) => moved(body, moves[index]));
  }
  return true;
}
