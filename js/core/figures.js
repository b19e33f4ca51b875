// The shapes that are made from numbers: circles, boxes, polygons and their like, and compounds.
import * as C from "../generated/layout.js";
import { ORIGIN, pushVec, readMatrix, withBlock, writeNumbers } from "./arguments.js";
import { anchored, isCoordinate, list, number, object, point, size } from "./checks.js";
import { limits, refusal } from "./errors.js";
import { core, f64, i32, load } from "./module.js";
import { known, optional } from "./options.js";
import { BaseShape, construct, handleOf, usable } from "./shape.js";
import { push } from "./stack.js";

/** @import { Anchored, Geometry, Pose, Shape, Vec } from "../index.js" */

const ANCHORED = /* @__PURE__ */ known("anchor");
const ELLIPSE_OPTIONS = /* @__PURE__ */ known("tolerance");

class Figure extends BaseShape {
  /**
   * @param {number} handle
   * @param {Geometry} geometry
   * @param {BaseShape[]} [children]
   */
  constructor(handle, geometry, children) {
    super(handle, children);
    this._geometry = geometry;
  }

  get kind() {
    return this._geometry.kind;
  }

  /** @returns {Geometry} */
  geometry() {
    handleOf(this, "this shape");
    const own = this._geometry;
    if ("from" in own) return { ...own, from: { ...own.from }, to: { ...own.to } };
    if ("points" in own) return { ...own, points: own.points.slice() };
    if ("parts" in own)
      return { ...own, parts: own.parts.map(({ shape, pose }) => ({ shape, pose: { ...pose } })) };
    return { ...own };
  }

  /** @override */
  toJSON() {
    return this._handle === 0 ? { kind: this.kind, ...super.toJSON() } : this.geometry();
  }
}

/**
 * @param {Geometry} geometry
 * @param {Vec} from
 * @param {Vec} to
 * @param {number} radius
 * @returns {Figure}
 */
function round(geometry, from, to, radius) {
  const handle = construct(geometry.kind, (made) =>
    core.hittest_capsule(pushVec(from, "from"), pushVec(to, "to"), radius, made),
  );
  return new Figure(handle, geometry);
}

/**
 * @param {number} radius
 * @returns {Figure}
 */
export function circle(radius) {
  return round({ kind: "circle", radius }, ORIGIN, ORIGIN, size(radius, "radius"));
}

/**
 * @param {number} innerRadius
 * @param {number} outerRadius
 * @returns {Figure}
 */
export function ring(innerRadius, outerRadius) {
  if (size(innerRadius, "innerRadius") > size(outerRadius, "outerRadius")) {
    throw new RangeError(
      `innerRadius must be at most outerRadius, but ${innerRadius} is over ${outerRadius}`,
    );
  }
  const handle = construct("ring", (made) => core.hittest_ring(innerRadius, outerRadius, made));
  return new Figure(handle, { kind: "ring", innerRadius, outerRadius });
}

/**
 * @param {Vec} from
 * @param {Vec} to
 * @param {number} radius
 * @returns {Figure}
 */
export function capsule(from, to, radius) {
  const ends = { from: point(from, "from"), to: point(to, "to") };
  return round({ kind: "capsule", ...ends, radius }, ends.from, ends.to, size(radius, "radius"));
}

/**
 * @param {Vec} from
 * @param {Vec} to
 * @returns {Figure}
 */
export function segment(from, to) {
  const ends = { from: point(from, "from"), to: point(to, "to") };
  return round({ kind: "segment", ...ends }, ends.from, ends.to, 0);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Anchored} [options]
 * @returns {Figure}
 */
export function box(width, height, options) {
  const { x, y } = anchored(optional(options, ANCHORED).anchor, size(width, "width"), size(height, "height"));
  const handle = construct("box", (made) =>
    core.hittest_box(writeNumbers(push(C.SIZEOF_RECT), x, y, width, height), made),
  );
  return new Figure(handle, { kind: "box", x, y, width, height });
}

/**
 * @param {readonly Vec[] | ArrayLike<number>} points
 * @returns {Float64Array}
 */
function flatten(points) {
  const given = /** @type {ArrayLike<unknown>} */ (object(points, "points", "an array"));
  const vectors = typeof given[0] === "object";
  const length = list(given, "points", Number.MAX_SAFE_INTEGER);
  number(vectors ? length : length / 2, "the number of points", 0, limits.polygonPoints);
  const flat = new Float64Array(vectors ? 2 * length : length);
  if (flat.length % 2 !== 0)
    throw new RangeError(`points must hold an x and a y for each point, but has ${length} numbers`);
  if (flat.length < 6) throw new RangeError(`points must hold at least 3 points, but has ${flat.length / 2}`);
  for (let i = 0; i < length; i++) {
    const item = given[i];
    if (vectors) {
      const { x, y } = point(/** @type {Vec} */ (item), `points[${i}]`);
      flat[2 * i] = x;
      flat[2 * i + 1] = y;
    } else {
      flat[i] = isCoordinate(item) ? item : number(item, `points[${i}]`);
    }
  }
  return flat;
}

/**
 * @param {readonly Vec[] | ArrayLike<number>} points
 * @returns {Figure}
 */
export function polygon(points) {
  const flat = flatten(points);
  const count = flat.length / 2;
  const handle = construct("polygon", (made) =>
    withBlock(flat.byteLength, "polygon", (copy) => {
      const crossing = push(C.SIZEOF_CROSSING);
      f64.set(flat, copy >> 3);
      const status = core.hittest_polygon(copy, count, made, crossing);
      if (status !== C.HT_SELF_CROSSING) return status;
      const [first, second] = [C.CROSSING_FIRST, C.CROSSING_SECOND]
        .map((field) => i32[(crossing + field) >> 2])
        .sort((a, b) => a - b)
        .map((i) => `edge ${i} (from point ${i} to point ${(i + 1) % count})`);
      throw new RangeError(`points must not make a self-crossing outline, but ${first} crosses ${second}`);
    }),
  );
  return new Figure(handle, { kind: "polygon", points: Array.from(flat) });
}

/**
 * @param {number} radiusX
 * @param {number} radiusY
 * @param {{ tolerance?: number }} [options]
 * @returns {Figure}
 */
export function ellipse(radiusX, radiusY, options) {
  const { tolerance = 0.05 } = optional(options, ELLIPSE_OPTIONS);
  size(radiusX, "radiusX");
  size(radiusY, "radiusY");
  if (size(tolerance, "tolerance") === 0) throw new RangeError("tolerance must be more than 0");
  const count = load().hittest_ellipse_points(radiusX, radiusY, tolerance, 0);
  if (count > limits.polygonPoints) {
    throw new RangeError(
      `tolerance ${tolerance} needs more than the limit of ${limits.polygonPoints} points at these radii`,
    );
  }
  const points = withBlock(C.SIZEOF_VEC * count, "ellipse", (at) => {
    core.hittest_ellipse_points(radiusX, radiusY, tolerance, at);
    return f64.slice(at >> 3, (at >> 3) + 2 * count);
  });
  return polygon(points);
}

/**
 * @param {readonly { shape: Shape, pose?: Pose }[]} parts
 * @returns {Figure}
 */
export function compound(parts) {
  const own = Array.from({ length: list(parts, "parts", limits.parts) }, (_, i) => {
    const { shape, pose = ORIGIN } = object(parts[i], `parts[${i}]`, "an object with a shape");
    return { shape, pose: readMatrix(pose, `parts[${i}].pose`) };
  });
  const children = own.map(({ shape }, i) => usable(shape, `parts[${i}].shape`));
  const handle = construct("parts", (made) =>
    withBlock(C.SIZEOF_PART * own.length, "compound", (copy) => {
      own.forEach(({ pose: { a, b, c, d, tx, ty } }, i) => {
        const part = copy + i * C.SIZEOF_PART;
        writeNumbers(part + C.PART_MATRIX, a, b, c, d, tx, ty);
        i32[(part + C.PART_SHAPE) >> 2] = children[i]._handle;
      });
      const fault = push(4);
      const status = core.hittest_compound(copy, own.length, made, fault);
      if (status === C.HT_NOT_UNIFORM) throw refusal(status, `parts[${i32[fault >> 2]}].pose`);
      return status;
    }),
  );
  return new Figure(handle, { kind: "compound", parts: own }, children);
}
