// Where a display object lies in its parent: a matrix, and the scale and rotation that Flash showed for it.

import { IDENTITY } from "../geom/twips.js";

/** @import { TwipMatrix } from "../geom/twips.js" */

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Scale and rotation are kept as they were set, since a matrix loses a scale's sign and a flat object's angle. */
export class Placement {
  matrix = IDENTITY;
  scaleX = 1;
  scaleY = 1;
  /** Of the x axis, in degrees. */
  rotation = 0;
  /** How much further the y axis is turned, in radians. Only a matrix sets it. */
  #skew = 0;

  /** @param {TwipMatrix} matrix */
  setMatrix(matrix) {
    const { a, b, c, d } = matrix;
    const angle = Math.atan2(b, a);
    this.matrix = matrix;
    this.scaleX = Math.hypot(a, b);
    this.scaleY = Math.hypot(c, d);
    this.rotation = angle / RADIANS_PER_DEGREE;
    this.#skew = Math.atan2(-c, d) - angle;
  }

  /**
   * @param {number} tx In twips.
   * @param {number} ty
   */
  moveTo(tx, ty) {
    const { a, b, c, d } = this.matrix;
    this.matrix = { a, b, c, d, tx, ty };
  }

  /**
   * NaN is kept for reading back, and scales as 0.
   * @param {number} scaleX
   * @param {number} scaleY
   */
  setScale(scaleX, scaleY) {
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    this.#rebuild();
  }

  /** @param {number} degrees Wrapped to -180..180, both ends kept. NaN is kept too, and turns nothing. */
  setRotation(degrees) {
    const turn = degrees % 360;
    this.rotation = Math.abs(turn) > 180 ? turn - Math.sign(turn) * 360 : turn + 0;
    if (!Number.isNaN(turn)) this.#rebuild();
  }

  #rebuild() {
    const angle = (this.rotation || 0) * RADIANS_PER_DEGREE;
    const scaleX = this.scaleX || 0;
    const scaleY = this.scaleY || 0;
    this.matrix = {
      a: Math.fround(scaleX * Math.cos(angle)),
      b: Math.fround(scaleX * Math.sin(angle)),
      c: Math.fround(scaleY * -Math.sin(angle + this.#skew)),
      d: Math.fround(scaleY * Math.cos(angle + this.#skew)),
      tx: this.matrix.tx,
      ty: this.matrix.ty,
    };
  }
}
