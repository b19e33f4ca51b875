// The coordinates inside a container, worked out once in each `sync` for all the bound sprites in it.

import { copyMatrix, scaling } from "../common/matrix.js";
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
  #container;

  /** @param {object | null} container Null for the world's own coordinates. */
  constructor(container) {
    this.#container = container;
  }

  /**
   * @param {Engine} engine
   * @param {object | undefined} relativeTo
   * @param {number} sync
   */
  read(engine, relativeTo, sync) {
    this.readAt = sync;
    if (this.#container === null) return;
    const state = locate(engine, this.#container, relativeTo, latest, 0);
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
