// What a loaded map consists of, whichever editor made it, and how it gets into a world.

import { World } from "../../index.js";

/** @import { Body, Bounds, Matrix, Placement, Shape } from "../../index.js" */

/**
 * @typedef {object} Solid
 * @property {Shape} shape
 * @property {Placement & Partial<Matrix>} pose A matrix too for a grid whose cells are slanted.
 * @property {import("./behavior.js").Behavior & { static: boolean }} options For `world.add`.
 * @property {string} layerName
 */

/** Keeps the shapes of one map, so that they can be disposed of together. */
export class Shapes {
  /** @type {Shape[]} */
  #made = [];

  /**
   * @template {Shape} S
   * @param {S} shape
   */
  keep(shape) {
    this.#made.push(shape);
    return shape;
  }

  dispose() {
    for (const shape of this.#made.splice(0)) shape.dispose();
  }
}

/**
 * @param {Bounds[]} boxes
 * @returns {Bounds} Empty and at the origin if there are none.
 */
export function boundsAround(boxes) {
  const [first = { x: 0, y: 0, width: 0, height: 0 }, ...rest] = boxes;
  return rest.reduce(
    (a, b) => {
      const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
      const right = Math.max(a.x + a.width, b.x + b.width);
      const bottom = Math.max(a.y + a.height, b.y + b.height);
      return { x, y, width: right - x, height: bottom - y };
    },
    { ...first },
  );
}

/**
 * Adds each collider as a static body whose `data` is the collider. If one is refused, none is added.
 * @template {Solid} Collider
 * @param {World<any>} world
 * @param {{ colliders: readonly Collider[] }} map
 * @returns {Body<Collider>[]}
 */
export function addToWorld(world, map) {
  if (!(world instanceof World)) throw new TypeError("world must be a World");
  if (!Array.isArray(map?.colliders)) {
    throw new TypeError("map must be the awaited result of loadTiled or loadLdtk");
  }
  const bodies = [];
  try {
    for (const data of map.colliders)
      bodies.push(world.add(data.shape, data.pose, { ...data.options, data }));
  } catch (error) {
    for (const body of bodies) world.remove(body);
    throw error;
  }
  return bodies;
}
