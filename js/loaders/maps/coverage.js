// Estimates how much of a map is solid.

import { limits, World } from "../../index.js";
import { addToWorld } from "./colliders.js";

/** @import { Vec } from "../../index.js" */
/** @import { Solid } from "./colliders.js" */
/** @typedef {(u: number, v: number, index: number) => Vec} Sampler A point of the map, for u and v in [0, 1). */

const SAMPLES = 1000;
/** Sampling stops early in a map whose colliders lie thousands deep. */
const MOST_PICKS = 200_000;

// The steps of the R2 sequence, which covers a square evenly and falls in step with no pattern of tiles.
const STEP_U = 0.7548776662466927;
const STEP_V = 0.5698402909980532;

/**
 * @param {{ colliders: readonly Solid[] }} map
 * @param {Sampler} sample
 * @param {number} least Sampling stops as soon as the share cannot reach this.
 * @returns {number} The share of the map that blocks, from 0 to 1.
 */
export function solidShare(map, sample, least) {
  let [taken, solid, picks] = [0, 0, 0];
  const world = new World();
  try {
    addToWorld(world, map);
    for (; taken < SAMPLES && picks < MOST_PICKS && taken - solid <= (1 - least) * SAMPLES; taken++) {
      const point = sample((0.5 + taken * STEP_U) % 1, (0.5 + taken * STEP_V) % 1, taken);
      // A map may state a size that reaches past the range of coordinates. Nothing collides there.
      if (!(Math.max(Math.abs(point.x), Math.abs(point.y)) <= limits.coordinate)) continue;
      const { length } = world.pick(point, { sensors: false });
      picks += length;
      if (length > 0) solid++;
    }
  } finally {
    world.dispose();
  }
  return solid / taken;
}
