// Ten thousand pooled bullets, kept in typed arrays and moved with one call.
/** @import { BodyState, Vec, World } from "hittest" */
import { circle } from "hittest";

export const BULLETS = 10_000;

/**
 * Each bullet's `data` is its index.
 * @param {World<any>} world
 * @param {{ width: number, height: number }} field
 * @param {Partial<BodyState<number>>} layers
 */
export function createStorm(world, { width, height }, layers) {
  const shape = circle(1);
  const bodies = Array.from({ length: BULLETS }, (_, data) =>
    world.add(shape, undefined, { ...layers, data, enabled: false }),
  );
  const ids = Uint32Array.from(bodies, (body) => body.id);
  const xy = new Float64Array(BULLETS * 2);
  const velocity = new Float64Array(BULLETS * 2);
  /** 0 marks a spare bullet; any other value is its colour. */
  const tints = new Uint8Array(BULLETS);
  const framesLeft = new Uint16Array(BULLETS);
  const spare = [...bodies.keys()];

  /** @param {number} index */
  function retire(index) {
    bodies[index].enabled = false;
    tints[index] = 0;
    spare.push(index);
  }

  return {
    xy,
    tints,
    retire,
    live: () => BULLETS - spare.length,
    /**
     * Does nothing while every bullet is in the air.
     * @param {Vec} from @param {number} angle @param {number} speed @param {number} tint
     */
    fire(from, angle, speed, tint, frames = 1000) {
      const index = spare.pop();
      if (index === undefined) return;
      xy[index * 2] = from.x;
      xy[index * 2 + 1] = from.y;
      velocity[index * 2] = Math.cos(angle) * speed;
      velocity[index * 2 + 1] = Math.sin(angle) * speed;
      tints[index] = tint;
      framesLeft[index] = frames;
      bodies[index].setPosition(from.x, from.y);
      bodies[index].enabled = true;
    },
    move() {
      for (let index = 0; index < BULLETS; index++) {
        if (!tints[index]) continue;
        const x = xy[index * 2] + velocity[index * 2];
        const y = xy[index * 2 + 1] + velocity[index * 2 + 1];
        xy[index * 2] = x;
        xy[index * 2 + 1] = y;
        if (--framesLeft[index] === 0 || x < 0 || x > width || y < 0 || y > height) retire(index);
      }
      world.setPositions(ids, xy);
    },
  };
}
