// flash.geom.Matrix.

import { compose } from "../../common/matrix.js";
import { checkMatrix, checkPoint } from "../errors.js";
import { refuseMethods } from "../unsupported.js";
import { Point } from "./point.js";

/** @import { Matrix as Affine, Vec } from "../../index.js" */

/** The side, in pixels, of the square on which Flash defines a gradient. */
const GRADIENT_SIDE = 1638.4;

/** Takes (x, y) to (a x + c y + tx, b x + d y + ty). Each operation is applied after what the matrix did. */
export class Matrix {
  constructor(a = 1, b = 0, c = 0, d = 1, tx = 0, ty = 0) {
    this.a = Number(a);
    this.b = Number(b);
    this.c = Number(c);
    this.d = Number(d);
    this.tx = Number(tx);
    this.ty = Number(ty);
  }

  clone() {
    return new Matrix(this.a, this.b, this.c, this.d, this.tx, this.ty);
  }

  /** @param {Affine} m */
  concat(m) {
    this.copyFrom(compose(checkMatrix(m, "m", 1009), this));
  }

  /** @param {Affine} sourceMatrix */
  copyFrom(sourceMatrix) {
    const { a, b, c, d, tx, ty } = checkMatrix(sourceMatrix, "sourceMatrix", 1009);
    this.setTo(a, b, c, d, tx, ty);
  }

  /**
   * Rotates, then scales, then translates.
   * @param {number} scaleX
   * @param {number} scaleY
   */
  createBox(scaleX, scaleY, rotation = 0, tx = 0, ty = 0) {
    this.identity();
    this.rotate(rotation);
    this.scale(scaleX, scaleY);
    this.translate(tx, ty);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  createGradientBox(width, height, rotation = 0, tx = 0, ty = 0) {
    this.createBox(width / GRADIENT_SIDE, height / GRADIENT_SIDE, rotation, tx, ty);
    this.translate(width / 2, height / 2);
  }

  /** @param {Vec} point */
  deltaTransformPoint(point) {
    const { x, y } = checkPoint(point, "point", 1009);
    return new Point(this.a * x + this.c * y, this.b * x + this.d * y);
  }

  identity() {
    this.setTo(1, 0, 0, 1, 0, 0);
  }

  /** A matrix that has no inverse becomes the identity. */
  invert() {
    const { a, b, c, d, tx, ty } = this;
    const det = a * d - b * c;
    if (det === 0) {
      this.identity();
      return;
    }
    // Adding 0 turns -0 into 0, which is how Flash printed it.
    this.setTo(
      d / det + 0,
      -b / det + 0,
      -c / det + 0,
      a / det + 0,
      (c * ty - d * tx) / det + 0,
      (b * tx - a * ty) / det + 0,
    );
  }

  /** @param {number} angle In radians. */
  rotate(angle) {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    this.concat(new Matrix(cos, sin, -sin, cos));
  }

  /**
   * @param {number} sx
   * @param {number} sy
   */
  scale(sx, sy) {
    this.setTo(this.a * sx, this.b * sy, this.c * sx, this.d * sy, this.tx * sx, this.ty * sy);
  }

  /**
   * @param {number} aa
   * @param {number} ba
   * @param {number} ca
   * @param {number} da
   * @param {number} txa
   * @param {number} tya
   */
  setTo(aa, ba, ca, da, txa, tya) {
    this.a = Number(aa);
    this.b = Number(ba);
    this.c = Number(ca);
    this.d = Number(da);
    this.tx = Number(txa);
    this.ty = Number(tya);
  }

  toString() {
    return `(a=${this.a}, b=${this.b}, c=${this.c}, d=${this.d}, tx=${this.tx}, ty=${this.ty})`;
  }

  /** @param {Vec} point */
  transformPoint(point) {
    const moved = this.deltaTransformPoint(point);
    moved.offset(this.tx, this.ty);
    return moved;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  translate(dx, dy) {
    this.tx += Number(dx);
    this.ty += Number(dy);
  }
}

refuseMethods(Matrix.prototype, "Matrix", "copyColumnFrom copyColumnTo copyRowFrom copyRowTo");
