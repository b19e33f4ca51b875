// Makes the shape of a rectangle, ellipse, capsule, polygon or polyline, in a layer or on a tile.

import { compose, translation } from "../common/matrix.js";
import { box, capsule, circle, compound, ellipse, matrixOf, polygon, segment } from "../index.js";

/** @import { Fields } from "../common/fields.js" */
/** @import { Matrix, Shape, Vec } from "../index.js" */
/** @import { Budget } from "./limits.js" */
/** @typedef {"rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "point" | "text"} Form */
/**
 * @typedef {object} Outline What an object looks like, wherever it lies.
 * @property {Form} form
 * @property {Vec[]} points Of a polygon or polyline.
 * @property {number} width
 * @property {number} height
 */
/** @typedef {{ shape: Shape, pose: Matrix }} Part */

/** How far, in the map's pixels, a polygon may stray from the curve that it stands for. */
const CURVE_TOLERANCE = 0.05;

/**
 * @param {Fields} object
 * @returns {Outline}
 */
export function readOutline(object) {
  const size = { fallback: 0, min: 0 };
  const outline = { points: [], width: object.number("width", size), height: object.number("height", size) };
  for (const form of /** @type {const} */ (["polygon", "polyline"])) {
    if (!object.has(form)) continue;
    const points = object.children(form).map((point) => ({ x: point.number("x"), y: point.number("y") }));
    return { ...outline, form, points };
  }
  for (const form of /** @type {const} */ (["ellipse", "capsule", "point"])) {
    if (object.boolean(form, false)) return { ...outline, form };
  }
  return { ...outline, form: object.has("text") ? "text" : "rectangle" };
}

/**
 * A point, or an object without a size, which is what maps used before Tiled had points.
 * @param {Outline} outline
 */
export function isMarker({ form, width, height }) {
  return (
    form === "point" || (["rectangle", "ellipse", "capsule"].includes(form) && width === 0 && height === 0)
  );
}

/**
 * In radians.
 * @param {Fields} object
 */
export function readRotation(object) {
  return (object.number("rotation", { fallback: 0 }) / 180) * Math.PI;
}

/** Makes the shapes of one map, and keeps them so that they can be disposed of together. */
export class Figures {
  /** @type {Shape[]} */
  #made = [];
  #budget;

  /** @param {Budget} budget */
  constructor(budget) {
    this.#budget = budget;
  }

  /**
   * @template {Shape} S
   * @param {S} shape
   */
  keep(shape) {
    this.#made.push(shape);
    return shape;
  }

  dispose() {
    for (const shape of this.#made.splice(0)) shape.dispose();
  }

  /**
   * The figure of an outline, and where it lies from the object's position before the object is turned.
   * @param {Outline} outline Neither a marker nor text.
   * @param {Fields} place
   * @param {Vec} [scale] What the figure will be scaled by.
   * @returns {{ shape: Shape, offset: Vec }}
   */
  figure(outline, place, scale = { x: 1, y: 1 }) {
    const { form, points, width, height } = outline;
    const isRound = (form === "ellipse" || form === "capsule") && width > 0 && height > 0;
    this.#budget.spend("values", 1 + points.length, place);
    if (!isRound) return { shape: place.blame(() => this.#straight(outline)), offset: { x: 0, y: 0 } };
    return { shape: this.#round(outline, place, scale), offset: { x: width / 2, y: height / 2 } };
  }

  /**
   * The figures of a tile's collision editor, under the matrix that places the tile's image.
   * @param {Fields[]} objects
   * @param {Matrix} matrix Scales, flips and makes quarter turns only.
   * @returns {Part[]}
   */
  parts(objects, matrix) {
    const scale = { x: Math.abs(matrix.a + matrix.b), y: Math.abs(matrix.c + matrix.d) };
    return objects.map((object) => {
      const { shape, offset } = this.figure(readOutline(object), object, scale);
      const [x, y] = [object.number("x", { fallback: 0 }), object.number("y", { fallback: 0 })];
      const pose = matrixOf({ x, y, rotation: readRotation(object) });
      return { shape, pose: compose(matrix, pose, translation(offset.x, offset.y)) };
    });
  }

  /** @param {Outline} outline */
  #straight({ form, points, width, height }) {
    if (form !== "polygon" && form !== "polyline") return this.keep(box(width, height));
    if (points.length === 0) throw new RangeError(`the ${form} has no points`);
    if (points.length <= 2) return this.keep(segment(points[0], points[points.length - 1]));
    if (form === "polygon") return this.keep(polygon(points));
    return this.keep(
      compound(points.slice(1).map((to, i) => ({ shape: this.keep(segment(points[i], to)) }))),
    );
  }

  /**
   * About its centre. Circles and capsules cannot be stretched, so polygons stand in for them then.
   * @param {Outline} outline
   * @param {Fields} place
   * @param {Vec} scale
   */
  #round({ form, width, height }, place, scale) {
    const radius = Math.min(width, height) / 2;
    const end = { x: width / 2 - radius, y: height / 2 - radius };
    const start = { x: 0 - end.x, y: 0 - end.y };
    const isStretched = scale.x !== scale.y;
    if (!isStretched && width === height) return place.blame(() => this.keep(circle(radius)));
    if (!isStretched && form === "capsule") return place.blame(() => this.keep(capsule(start, end, radius)));

    const tolerance = CURVE_TOLERANCE / Math.max(scale.x, scale.y, 1);
    // About the number of points that the curve will take.
    this.#budget.spend("values", Math.ceil(2 * Math.sqrt(Math.max(width, height) / tolerance)), place);
    return place.blame(() => {
      if (form === "ellipse" || width === height)
        return this.keep(ellipse(width / 2, height / 2, { tolerance }));
      const cap = this.keep(ellipse(radius, radius, { tolerance }));
      const middle = box(2 * (end.x || radius), 2 * (end.y || radius), { anchor: { x: 0.5, y: 0.5 } });
      return this.keep(
        compound([{ shape: cap, pose: start }, { shape: this.keep(middle) }, { shape: cap, pose: end }]),
      );
    });
  }
}
