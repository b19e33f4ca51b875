// Collects bodies' poses, and hands them to the world in one call.

/** @import { World } from "../index.js" */

/** Enough that the call costs next to nothing for each body, and little enough to stay in cache. */
const CAPACITY = 256;

export class PoseBatch {
  #world;
  #count = 0;
  #ids = new Uint32Array(CAPACITY);
  #poses = new Float64Array(3 * CAPACITY);
  /** @type {{ ids: Uint32Array, poses: Float64Array }[]} Views of the two arrays by length, so as to allocate none. */
  #views = [];

  /** @param {World<any>} world */
  constructor(world) {
    this.#world = world;
  }

  /**
   * @param {number} id
   * @param {{ x: number, y: number, rotation: number }} pose Valid: one bad pose would lose the whole batch.
   */
  add(id, pose) {
    const at = this.#count++;
    this.#ids[at] = id;
    this.#poses[3 * at] = pose.x;
    this.#poses[3 * at + 1] = pose.y;
    this.#poses[3 * at + 2] = pose.rotation;
    if (this.#count === CAPACITY) this.flush();
  }

  flush() {
    const count = this.#count;
    if (count === 0) return;
    this.#count = 0;
    this.#views[count] ??= { ids: this.#ids.subarray(0, count), poses: this.#poses.subarray(0, 3 * count) };
    this.#world.setPoses(this.#views[count].ids, this.#views[count].poses);
  }
}
