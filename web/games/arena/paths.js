// The way round the walls to one goal, from anywhere: a flow field over the map's cells.
/** @import { Vec, World } from "hittest" */
/** @import { TiledMap } from "hittest/tiled" */
import { circle } from "hittest";
import { gap, WALLS } from "./actors.js";

/** @typedef {Vec & { neighbours: Spot[], next: Spot | null }} Spot The middle of a cell. */

/** @param {World<any>} world @param {TiledMap} map @param {number} radius Of the walkers. */
export function createPaths(world, { width, height, tileWidth: size }, radius) {
  const columns = width / size;
  /** @type {Spot[]} */
  const spots = Array.from({ length: columns * (height / size) }, (_, index) => ({
    x: ((index % columns) + 0.5) * size,
    y: (Math.floor(index / columns) + 0.5) * size,
    neighbours: [],
    next: null,
  }));
  const walker = circle(radius);
  const open = spots.filter((spot) => world.query(walker, spot, WALLS).length === 0);
  for (const spot of open) {
    spot.neighbours = open
      .filter((other) => other !== spot && gap(spot, other) < 1.5 * size)
      .filter(({ x, y }) => !world.sweep(walker, spot, { x: x - spot.x, y: y - spot.y }, WALLS))
      .sort((a, b) => gap(spot, a) - gap(spot, b));
  }
  /** @type {Vec} */
  let goal = spots[0];

  /** The nearest open spot on this side of any wall. @param {Vec} point */
  function spotAt(point) {
    const own = spots[Math.floor(point.y / size) * columns + Math.floor(point.x / size)];
    if (own.neighbours.length > 0) return own;
    const near = open
      .filter((spot) => gap(spot, point) < 4 * size)
      .sort((a, b) => gap(a, point) - gap(b, point));
    return near.find((spot) => world.lineOfSight(point, spot, WALLS)) ?? own;
  }

  return {
    /** Points every spot at its neighbour that is nearer the goal: a breadth-first search. @param {Vec} target */
    leadTo(target) {
      goal = target;
      const last = spotAt(target);
      last.next = null;
      const reached = new Set([last]);
      for (const spot of reached) {
        for (const neighbour of spot.neighbours) {
          if (!reached.has(neighbour)) neighbour.next = spot;
          reached.add(neighbour);
        }
      }
    },
    /** Where to head for from a point. @param {Vec} point @returns {Vec} */
    nextFrom: (point) => spotAt(point).next ?? goal,
  };
}
