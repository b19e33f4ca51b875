// Makes the shape of a rectangle, ellipse, capsule, polygon or polyline, in a layer or on a tile.

import { compose, scaling, translation, turn } from "../common/matrix.js";
import {
  box,
  capsule,
  circle,
  compound,
  ellipse,
  matrixOf,
  memoryUsage,
  polygon,
  segment,
} from "../index.js";
import { transform } from "../loaders/maps/transforms.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Matrix, Shape, Vec } from "../index.js" */
/** @import { Shapes } from "../loaders/maps/colliders.js" */
/** @import { Budget } from "../loaders/maps/limits.js" */
/** @import { Projection } from "./layout.js" */
/** @typedef {"rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "point" | "text"} Form */
/**
 * @typedef {object} Outline What an object looks like, wherever it lies.
 * @property {Form} form
 * @property {Vec[]} points Of a polygon or polyline.
 * @property {number} width If negative, it lies left of its position.
 * @property {number} height
 */
/**
 * @typedef {object} PlacedOutline An object as its file places it.
 * @property {Fields} place
 * @property {Outline} outline
 * @property {Vec} position
 * @property {number} rotation In radians, about its position as drawn.
 * @property {Projection} [projection]
 */
/** @typedef {{ shape: Shape, pose: Matrix }} Part */
/**
 * @typedef {object} Stretch What a pose does to a circle.
 * @property {number} most The largest factor by which it lengthens a line.
 * @property {boolean} isUniform Whether the circle stays one.
 */

/** How far, in the map's pixels, a polygon may stray from the curve that it stands for. */
const CURVE_TOLERANCE = 0.05;
/** Far above rounding error, and far below what the core takes for a uniform scale. */
const UNIFORM_TOLERANCE = 1e-9;

/** The memory that counts as one of the limit's `values`. */
const BYTES_PER_VALUE = 16;

const IDENTITY = scaling(1, 1);

/**
 * @param {Fields} object
 * @returns {Outline}
 */
export function readOutline(object) {
  for (const form of /** @type {const} */ (["polygon", "polyline"])) {
    if (!object.has(form)) continue;
    const points = object.children(form).map((point) => ({ x: point.number("x"), y: point.number("y") }));
    return { form, points, width: 0, height: 0 };
  }
  if (object.boolean("point", false)) return { form: "point", points: [], width: 0, height: 0 };
  const outline = { points: [], width: object.measure("width"), height: object.measure("height") };
  for (const form of /** @type {const} */ (["ellipse", "capsule"])) {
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
  return (object.measure("rotation") / 180) * Math.PI;
}

/** @param {Fields} object */
export function readPosition(object) {
  return { x: object.measure("x"), y: object.measure("y") };
}

/**
 * Where an object's position is drawn.
 * @param {{ position: Vec, projection?: Projection }} object
 */
export function drawnPosition({ position, projection }) {
  return projection ? transform(projection.matrix, position) : position;
}

/**
 * Splits a matrix into a part that turns and a part that mirrors. With only one of them it is uniform.
 * @param {Matrix} matrix
 * @returns {Stretch}
 */
function stretchOf({ a, b, c, d }) {
  const turning = Math.sqrt((a + d) * (a + d) + (b - c) * (b - c)) / 2;
  const mirroring = Math.sqrt((a - d) * (a - d) + (b + c) * (b + c)) / 2;
  const most = turning + mirroring;
  return { most, isUniform: Math.min(turning, mirroring) <= UNIFORM_TOLERANCE * most };
}

/**
 * The same outline by its corners, under a matrix's turn, scale and shear.
 * @param {Outline} outline
 * @param {Matrix} matrix
 * @returns {Outline}
 */
function slanted({ form, points, width: x, height: y }, matrix) {
  const hasPoints = form === "polygon" || form === "polyline";
  const diagonal = [
    { x: 0, y: 0 },
    { x, y },
  ];
  const corners = x === 0 || y === 0 ? diagonal : [diagonal[0], { x, y: 0 }, diagonal[1], { x: 0, y }];
  return {
    form: hasPoints ? form : "polygon",
    points: (hasPoints ? points : corners).map((point) => turn(matrix, point)),
    width: 0,
    height: 0,
  };
}

export class Figures {
  #shapes;
  #budget;

  /**
   * @param {Shapes} shapes
   * @param {Budget} budget
   */
  constructor(shapes, budget) {
    this.#shapes = shapes;
    this.#budget = budget;
  }

  /**
   * The figure of an object, and where it lies from the object's drawn position before the object is turned.
   * @param {PlacedOutline} object Neither a marker nor text.
   * @param {Matrix} [matrix] What the figure will be drawn under.
   * @param {boolean} [isSlanted] Whether it goes into a slanted grid, which stretches every circle.
   * @returns {{ shape: Shape, offset: Vec }}
   */
  figure(object, matrix = IDENTITY, isSlanted = false) {
    const { place, outline, position, projection } = object;
    const { form, points, width, height } = outline;
    this.#budget.spend("values", 1 + points.length, place);
    if ((form !== "ellipse" && form !== "capsule") || width === 0 || height === 0) {
      const straight = projection ? slanted(outline, projection.matrix) : outline;
      const offset = { x: Math.min(0, straight.width), y: Math.min(0, straight.height) };
      const isPolygon = straight.form === "polygon" && straight.points.length > 2;
      const shape = isPolygon
        ? this.#polygon(straight.points, place)
        : place.blame(() => this.#straight(straight));
      return { shape, offset };
    }
    const outer = stretchOf(matrix);
    const inner = stretchOf(projection?.curves ?? IDENTITY);
    const isUniform = outer.isUniform && inner.isUniform && !isSlanted;
    const shape = this.#round(outline, place, { most: outer.most * inner.most, isUniform });
    if (!projection) return { shape, offset: { x: width / 2, y: height / 2 } };

    const { curves } = projection;
    const center = transform(curves, { x: position.x + width / 2, y: position.y + height / 2 });
    const origin = drawnPosition(object);
    return {
      shape: place.blame(() => this.#shapes.keep(compound([{ shape, pose: { ...curves, tx: 0, ty: 0 } }]))),
      offset: { x: center.x - origin.x, y: center.y - origin.y },
    };
  }

  /**
   * The figures of a tile's collision editor, under the matrix that places the tile's image.
   * @param {PlacedOutline[]} objects
   * @param {Matrix} matrix
   * @param {boolean} [isSlanted]
   * @returns {Part[]}
   */
  parts(objects, matrix, isSlanted) {
    return objects.map((object) => {
      const { shape, offset } = this.figure(object, matrix, isSlanted);
      const pose = object.place.blame(() =>
        matrixOf({ ...drawnPosition(object), rotation: object.rotation }),
      );
      return { shape, pose: compose(matrix, pose, translation(offset.x, offset.y)) };
    });
  }

  /** @param {Outline} outline */
  #straight({ form, points, width, height }) {
    const shapes = this.#shapes;
    if (form !== "polygon" && form !== "polyline") return shapes.keep(box(Math.abs(width), Math.abs(height)));
    if (points.length === 0) throw new RangeError(`the ${form} has no points`);
    if (points.length <= 2) return shapes.keep(segment(points[0], points[points.length - 1]));
    return shapes.keep(
      compound(points.slice(1).map((to, i) => ({ shape: shapes.keep(segment(points[i], to)) }))),
    );
  }

  /**
   * Where a polygon lies over itself, Tiled leaves a hole.
   * @param {Vec[]} points
   * @param {Fields} place
   */
  #polygon(points, place) {
    try {
      return this.#shapes.keep(polygon(points));
    } catch {
      // It crosses itself; any other fault comes up again. Each crossing takes memory that the points do not show.
      const before = memoryUsage().bytes;
      const shape = this.#shapes.keep(place.blame(() => polygon(points, { fillRule: "evenodd" })));
      this.#budget.spend("values", (memoryUsage().bytes - before) / BYTES_PER_VALUE, place);
      return shape;
    }
  }

  /**
   * About its centre. For a stretched circle or capsule, a polygon is made once, here.
   * @param {Outline} outline
   * @param {Fields} place
   * @param {Stretch} stretch
   */
  #round(outline, place, { most, isUniform }) {
    const shapes = this.#shapes;
    const [width, height] = [Math.abs(outline.width), Math.abs(outline.height)];
    const radius = Math.min(width, height) / 2;
    const end = { x: width / 2 - radius, y: height / 2 - radius };
    const start = { x: 0 - end.x, y: 0 - end.y };
    const isCapsule = outline.form === "capsule" && width !== height;
    if (isUniform && width === height) return place.blame(() => shapes.keep(circle(radius)));
    if (isUniform && isCapsule) return place.blame(() => shapes.keep(capsule(start, end, radius)));

    const tolerance = CURVE_TOLERANCE / Math.max(most, 1);
    // About the number of points that the curve will take.
    this.#budget.spend("values", Math.ceil(2 * Math.sqrt(Math.max(width, height) / tolerance)), place);
    return place.blame(() => {
      if (!isCapsule) return shapes.keep(ellipse(width / 2, height / 2, { tolerance }));
      const cap = shapes.keep(ellipse(radius, radius, { tolerance }));
      const middle = box(2 * (end.x || radius), 2 * (end.y || radius), { anchor: { x: 0.5, y: 0.5 } });
      return shapes.keep(
        compound([{ shape: cap, pose: start }, { shape: shapes.keep(middle) }, { shape: cap, pose: end }]),
      );
    });
  }
}
