// Who is in the arena: the collision layers, and each kind's size, weight and strength.
/** @import { Body, Vec, World } from "hittest" */
import { circle } from "hittest";

/** The map's walls are in the default layer, which is 1. */
export const [WALL, PLAYER, GUARD, SCARAB, QUEEN, SHOT, GRENADE] = [1, 2, 4, 8, 16, 32, 64];
export const ACTOR = PLAYER | GUARD | SCARAB | QUEEN;
/** The option of a move or a line of sight that only walls stop. */
export const WALLS = { collidesWith: WALL };

/** Speeds are in pixels a frame. Of two bodies that overlap, the lighter gives way more. */
export const KINDS = {
  player: { layer: PLAYER, shape: circle(5), weight: 6, speed: 1.5, health: 6 },
  guard: { layer: GUARD, shape: circle(6), weight: 10, speed: 0.5, health: 3 },
  scarab: { layer: SCARAB, shape: circle(3.5), weight: 1, speed: 0.8, health: 1 },
  queen: { layer: QUEEN, shape: circle(14), weight: 200, speed: 0.45, health: 90 },
};

/**
 * @typedef {object} Stats
 * @property {number} speed
 * @property {number} health
 * @property {number} facing In radians.
 * @property {number} hurtAt The frame of the last wound.
 * @typedef {Body<Stats>} Actor
 */

/** @param {World<any>} world @param {keyof typeof KINDS} kind @param {Vec} at @returns {Actor} */
export function addActor(world, kind, { x, y }, group = 0) {
  const { layer, shape, weight, speed, health } = KINDS[kind];
  const data = { speed, health, facing: 0, hurtAt: -Infinity };
  return world.add(shape, { x, y }, { layer, weight, group, data });
}

/** @param {Vec} from @param {Vec} to */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @param {Vec} a @param {Vec} b */
export const gap = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @param {number} angle @param {number} length */
export const heading = (angle, length) => ({ x: Math.cos(angle) * length, y: Math.sin(angle) * length });

/** Turns the shorter way, by at most `limit` radians, and gives the turn that is left. @param {Actor} actor @param {Vec} goal @param {number} limit */
export function turnTo(actor, goal, limit) {
  const error = bearing(actor, goal) - actor.data.facing;
  const turn = Math.atan2(Math.sin(error), Math.cos(error));
  actor.data.facing += Math.sign(turn) * Math.min(Math.abs(turn), limit);
  return Math.max(0, Math.abs(turn) - limit);
}

/** One step ahead, sliding along walls. Actors do not block each other: `separate` parts them. @param {World<any>} world @param {Actor} actor */
export function stride(world, actor) {
  const { x, y } = heading(actor.data.facing, actor.data.speed);
  world.moveAndCollide(actor, x, y, WALLS);
}
