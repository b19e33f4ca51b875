// Warns of a map that came out almost wholly solid, which is what happens when its backgrounds collide.

import { limits, World } from "../../index.js";
import { listOf, quote } from "../fields.js";
import { addToWorld } from "./colliders.js";
import { warn } from "./options.js";

/** @import { Vec } from "../../index.js" */
/** @import { Solid } from "./colliders.js" */

/** The share of a map that must be solid for a warning. */
const ALMOST_WHOLLY = 0.85;
const SAMPLES = 1000;
/** Sampling stops early in a map whose colliders lie thousands deep. */
const MOST_PICKS = 200_000;

// The steps of the R2 sequence, which covers a square evenly and falls in step with no pattern of tiles.
const STEP_U = 0.7548776662466927;
const STEP_V = 0.5698402909980532;

/**
 * Does nothing if the caller chose the layers or the tiles.
 * @param {{ colliders: readonly Solid[] }} map
 * @param {(u: number, v: number, index: number) => Vec} sample A point of the map, for u and v in [0, 1).
 * @param {import("./options.js").MapOptions<any>} options
 */
export function warnIfSolid(map, sample, options) {
  if (options.layers !== undefined || options.tile !== undefined) return;
  /** @type {Map<string, number>} At how many samples each layer blocks. */
  const counts = new Map(map.colliders.map(({ layerName }) => [layerName, 0]));
  let [taken, solid] = [0, 0];
  /** @type {World<Solid>} */
  const world = new World();
  try {
    addToWorld(world, map);
    for (let picks = 0; taken < SAMPLES && picks < MOST_PICKS; taken++) {
      const point = sample((0.5 + taken * STEP_U) % 1, (0.5 + taken * STEP_V) % 1, taken);
      // A map may state a size that reaches past the range of coordinates. Nothing collides there.
      if (!(Math.max(Math.abs(point.x), Math.abs(point.y)) <= limits.coordinate)) continue;
      const bodies = world.pick(point, { sensors: false });
      picks += bodies.length;
      if (bodies.length > 0) solid++;
      else if (taken - solid > (1 - ALMOST_WHOLLY) * SAMPLES) return;
      for (const name of new Set(bodies.map(({ data }) => data.layerName))) {
        counts.set(name, (counts.get(name) ?? 0) + 1);
      }
    }
  } finally {
    world.dispose();
  }
  if (solid < ALMOST_WHOLLY * taken) return;
  /** @param {number} count */
  const share = (count) => `${Math.round((100 * count) / taken)}%`;
  const layers = [...counts].sort((a, b) => b[1] - a[1]).map(([name, n]) => `${quote(name)} (${share(n)})`);
  warn(
    options,
    `about ${share(solid)} of the map is solid, as backgrounds and floors collide too by default. ` +
      `Its layers are ${listOf(layers)}. ` +
      "Name those that should collide in options.layers, or choose among the tiles with options.tile.",
  );
}
