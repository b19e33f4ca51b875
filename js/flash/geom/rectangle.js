// flash.geom.Rectangle.

import { checkPoint, checkRectangle } from "../errors.js";
import { Point } from "./point.js";

/** @import { Bounds, Vec } from "../../index.js" */

export class Rectangle {
  constructor(x = 0, y = 0, width = 0, height = 0) {
    this.x = Number(x);
    this.y = Number(y);
    this.width = Number(width);
    this.height = Number(height);
  }

  // Setting an edge or a corner leaves the opposite one where it is.

  get left() {
    return this.x;
  }
  set left(value) {
    this.width += this.x - value;
    this.x = Number(value);
  }

  get top() {
    return this.y;
  }
  set top(value) {
    this.height += this.y - value;
    this.y = Number(value);
  }

  get right() {
    return this.x + this.width;
  }
  set right(value) {
    this.width = value - this.x;
  }

  get bottom() {
    return this.y + this.height;
  }
  set bottom(value) {
    this.height = value - this.y;
  }

  get topLeft() {
    return new Point(this.x, this.y);
  }
  set topLeft(value) {
    ({ x: this.left, y: this.top } = checkPoint(value, "topLeft", 1009));
  }

  get bottomRight() {
    return new Point(this.right, this.bottom);
  }
  set bottomRight(value) {
    ({ x: this.right, y: this.bottom } = checkPoint(value, "bottomRight", 1009));
  }

  get size() {
    return new Point(this.width, this.height);
  }
  set size(value) {
    const { x, y } = checkPoint(value, "size", 1009);
    this.setTo(this.x, this.y, x, y);
  }

  // The fields of what ActionScript 2's `getBounds` returned.

  get xMin() {
    return this.left;
  }
  get xMax() {
    return this.right;
  }
  get yMin() {
    return this.top;
  }
  get yMax() {
    return this.bottom;
  }

  clone() {
    return new Rectangle(this.x, this.y, this.width, this.height);
  }

  /**
   * The left and top edges are inside; the right and bottom edges are not.
   * @param {number} x
   * @param {number} y
   */
  contains(x, y) {
    return x >= this.x && x < this.right && y >= this.y && y < this.bottom;
  }

  /** @param {Vec} point */
  containsPoint(point) {
    const { x, y } = checkPoint(point, "point", 1009);
    return this.contains(x, y);
  }

  /** @param {Bounds} rect */
  containsRect(rect) {
    const { x, y, right, bottom } = copyOf(rect, "rect");
    const holdsEnd = right > this.x && right <= this.right && bottom > this.y && bottom <= this.bottom;
    return holdsEnd && this.contains(x, y);
  }

  /**
   * ActionScript 2's `containsRect`, in which an empty rectangle on an edge is inside too.
   * @param {Bounds} rect
   */
  containsRectangle(rect) {
    const { x, y, right, bottom } = copyOf(rect, "rect");
    return x >= this.x && y >= this.y && right <= this.right && bottom <= this.bottom;
  }

  /** @param {Bounds} sourceRect */
  copyFrom(sourceRect) {
    const { x, y, width, height } = checkRectangle(sourceRect, "sourceRect", 1009);
    this.setTo(x, y, width, height);
  }

  /** @param {Bounds} toCompare */
  equals(toCompare) {
    const { x, y, width, height } = checkRectangle(toCompare, "toCompare", 1009);
    return this.x === x && this.y === y && this.width === width && this.height === height;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  inflate(dx, dy) {
    this.setTo(this.x - dx, this.y - dy, this.width + 2 * dx, this.height + 2 * dy);
  }

  /** @param {Vec} point */
  inflatePoint(point) {
    const { x, y } = checkPoint(point, "point", 1009);
    this.inflate(x, y);
  }

  /**
   * (0, 0, 0, 0) when the two share no area.
   * @param {Bounds} toIntersect
   */
  intersection(toIntersect) {
    const other = copyOf(toIntersect, "toIntersect");
    const shared = new Rectangle(Math.max(this.x, other.x), Math.max(this.y, other.y));
    shared.right = Math.min(this.right, other.right);
    shared.bottom = Math.min(this.bottom, other.bottom);
    if (this.isEmpty() || other.isEmpty() || shared.isEmpty()) shared.setEmpty();
    return shared;
  }

  /** @param {Bounds} toIntersect */
  intersects(toIntersect) {
    return !this.intersection(toIntersect).isEmpty();
  }

  isEmpty() {
    return this.width <= 0 || this.height <= 0;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  offset(dx, dy) {
    this.x += Number(dx);
    this.y += Number(dy);
  }

  /** @param {Vec} point */
  offsetPoint(point) {
    const { x, y } = checkPoint(point, "point", 1009);
    this.offset(x, y);
  }

  setEmpty() {
    this.setTo(0, 0, 0, 0);
  }

  /**
   * @param {number} xa
   * @param {number} ya
   * @param {number} widtha
   * @param {number} heighta
   */
  setTo(xa, ya, widtha, heighta) {
    this.x = Number(xa);
    this.y = Number(ya);
    this.width = Number(widtha);
    this.height = Number(heighta);
  }

  toString() {
    return `(x=${this.x}, y=${this.y}, w=${this.width}, h=${this.height})`;
  }

  /**
   * An empty rectangle adds nothing.
   * @param {Bounds} toUnion
   */
  union(toUnion) {
    const other = copyOf(toUnion, "toUnion");
    if (this.isEmpty()) return other;
    if (other.isEmpty()) return this.clone();
    const both = new Rectangle(Math.min(this.x, other.x), Math.min(this.y, other.y));
    both.right = Math.max(this.right, other.right);
    both.bottom = Math.max(this.bottom, other.bottom);
    return both;
  }
}

/**
 * @param {Bounds} rect
 * @param {string} name
 */
function copyOf(rect, name) {
  const { x, y, width, height } = checkRectangle(rect, name, 1009);
  return new Rectangle(x, y, width, height);
}
