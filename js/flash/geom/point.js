// flash.geom.Point.

import { checkPoint } from "../errors.js";

/** @import { Vec } from "../../index.js" */

export class Point {
  constructor(x = 0, y = 0) {
    this.x = Number(x);
    this.y = Number(y);
  }

  /**
   * @param {Vec} pt1
   * @param {Vec} pt2
   */
  static distance(pt1, pt2) {
    const { x, y } = checkPoint(pt1, "pt1", 1009);
    return new Point(x, y).subtract(checkPoint(pt2, "pt2", 1009)).length;
  }

  /**
   * @param {Vec} pt1
   * @param {Vec} pt2
   * @param {number} f 1 gives `pt1` and 0 gives `pt2`.
   */
  static interpolate(pt1, pt2, f) {
    checkPoint(pt1, "pt1", 1009);
    const { x, y } = checkPoint(pt2, "pt2", 1009);
    return new Point(x - (x - pt1.x) * f, y - (y - pt1.y) * f);
  }

  /**
   * @param {number} len
   * @param {number} angle In radians.
   */
  static polar(len, angle) {
    return new Point(len * Math.cos(angle), len * Math.sin(angle));
  }

  get length() {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  /** @param {Vec} v */
  add(v) {
    checkPoint(v, "v", 1009);
    return new Point(this.x + v.x, this.y + v.y);
  }

  /** @param {Vec} v */
  subtract(v) {
    checkPoint(v, "v", 1009);
    return new Point(this.x - v.x, this.y - v.y);
  }

  clone() {
    return new Point(this.x, this.y);
  }

  /** @param {Vec} sourcePoint */
  copyFrom(sourcePoint) {
    const { x, y } = checkPoint(sourcePoint, "sourcePoint", 1009);
    this.setTo(x, y);
  }

  /** @param {Vec} toCompare */
  equals(toCompare) {
    const { x, y } = checkPoint(toCompare, "toCompare", 1009);
    return this.x === x && this.y === y;
  }

  /** @param {number} thickness The new length. The point (0, 0) stays as it is. */
  normalize(thickness) {
    const { length } = this;
    if (length > 0) this.setTo(this.x * (thickness / length), this.y * (thickness / length));
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  offset(dx, dy) {
    this.x += Number(dx);
    this.y += Number(dy);
  }

  /**
   * @param {number} xa
   * @param {number} ya
   */
  setTo(xa, ya) {
    this.x = Number(xa);
    this.y = Number(ya);
  }

  toString() {
    return `(x=${this.x}, y=${this.y})`;
  }
}
