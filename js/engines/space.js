// The coordinates inside a holder, worked out once in each `sync` for all the bound sprites in it.

import { copyMatrix, scaling } from "../common/matrix.js";
import { activeRoot } from "./presence.js";
import { locate } from "./scene-graph.js";

/** @import { Engine } from "./scene-graph.js" */

const latest = scaling(1, 1);

export class Space {
  /** To the world's coordinates. */
  matrix = scaling(1, 1);
  /** Goes up when anything but the position changes. */
  version = 0;
  /** Whether it keeps angles. It then scales by `scale`, multiplies y by `sign`, and turns by `rotation`. */
  isSimilarity = true;
  scale = 1;
  sign = 1;
  rotation = 0;
  /** The `sync` that last read it. */
  readAt = -1;
  #state = 0;
  /** @type {object | null} */
  #root = null;
  #holder;
  #transforms;

  /**
   * @param {object | null} holder Null for sprites that have none.
   * @param {boolean} transforms False if the holder's coordinates are the world's.
   */
  constructor(holder, transforms) {
    this.#holder = holder;
    this.#transforms = transforms;
  }

  /**
   * @param {Engine} engine
   * @param {object | undefined} relativeTo
   * @param {number} sync
   */
  read(engine, relativeTo, sync) {
    this.readAt = sync;
    if (this.#holder === null) return;
    const root = activeRoot(engine, this.#holder);
    if (root !== this.#root) this.version++;
    this.#root = root;
    if (!this.#transforms) return;
    const state = locate(engine, this.#holder, relativeTo, latest, 0);
    const { a, b, c, d } = latest;
    const { matrix } = this;
    if (state !== this.#state || a !== matrix.a || b !== matrix.b || c !== matrix.c || d !== matrix.d) {
      this.version++;
      this.#state = state;
      this.sign = a * d < b * c ? -1 : 1;
      this.isSimilarity = d === this.sign * a && c === -this.sign * b;
      this.scale = Math.hypot(a, b);
      this.rotation = Math.atan2(b, a);
    }
    copyMatrix(latest, matrix);
  }
}
