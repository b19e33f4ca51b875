// The shapes that are made from numbers: circles, boxes, polygons and their like, and compounds.
import * as C from "../generated/layout.js";
import { ORIGIN, pushVec, readMatrix, withBlock, writeNumbers } from "./arguments.js";
import { anchored, isCoordinate, list, number, object, opening, point, positive, size } from "./checks.js";
import { limits, wrongType } from "./errors.js";
import { core, f64, i32, load } from "./module.js";
import { known, optional, refuseOptions } from "./options.js";
import { readBounds, readVec } from "./results.js";
import { BaseShape, construct, handleOf, usable } from "./shape.js";
import { framed, push } from "./stack.js";

/** @import { Anchored, FillRule, Geometry, Pose, Shape, Vec } from "../index.js" */

const ANCHORED = /* @__PURE__ */ known("anchor");
const CURVE_OPTIONS = /* @__PURE__ */ known("tolerance");
const PART_OPTIONS = /* @__PURE__ */ known("shape", "pose");
const POLYGON_OPTIONS = /* @__PURE__ */ known("fillRule");

/** @type {Record<number, Geometry["kind"]>} */
const KINDS = {
  [C.HT_SHAPE_CIRCLE]: "circle",
  [C.HT_SHAPE_RING]: "ring",
  [C.HT_SHAPE_CAPSULE]: "capsule",
  [C.HT_SHAPE_SEGMENT]: "segment",
  [C.HT_SHAPE_BOX]: "box",
  [C.HT_SHAPE_POLYGON]: "polygon",
  [C.HT_SHAPE_COMPOUND]: "compound",
};

/**
 * Reads each part of one of the core's compounds.
 * @template R
 * @param {number} handle
 * @param {(part: number, index: number) => R} read Takes the address of an HtPart.
 * @returns {R[]}
 */
function mapParts(handle, read) {
  return framed(() => {
    const part = push(C.SIZEOF_PART);
    const results = [];
    for (let i = 0; core.hittest_compound_part(handle, i, part); i++) results.push(read(part, i));
    return results;
  });
}

class Figure extends BaseShape {
  /**
   * @param {number} handle
   * @param {BaseShape[]} [children] The shape of each part of a compound.
   */
  constructor(handle, children) {
    super(handle, children);
    this._kind = KINDS[core.hittest_shape_type(handle)];
  }

  get kind() {
    return this._kind;
  }

  /** @returns {Geometry} */
  geometry() {
    const handle = handleOf(this, "this shape");
    const kind = this._kind;
    if (kind === "compound") {
      const parts = mapParts(handle, (part, i) => {
        const [a, b, c, d, tx, ty] = f64.subarray((part + C.PART_MATRIX) >> 3);
        return {
          shape: /** @type {Shape} */ (/** @type {unknown} */ (this._children[i])),
          pose: { a, b, c, d, tx, ty },
        };
      });
      return { kind, parts };
    }
    const figure = core.hittest_shape_figure(handle);
    const radius = f64[(figure + C.FIGURE_RADIUS) >> 3];
    if (kind === "circle") return { kind, radius };
    if (kind === "ring")
      return { kind, innerRadius: f64[(figure + C.FIGURE_INNER_RADIUS) >> 3], outerRadius: radius };
    const first = i32[(figure + C.FIGURE_POINTS) >> 2];
    if (kind === "box") return { kind, ...readBounds(first) };
    if (kind === "polygon") {
      const points = [];
      for (let i = 0; i < 2 * i32[(figure + C.FIGURE_COUNT) >> 2]; i++) points.push(f64[(first >> 3) + i]);
      const rule = i32[(figure + C.FIGURE_FILL_RULE) >> 2];
      if (rule === C.HT_NO_FILL_RULE) return { kind, points };
      return { kind, points, fillRule: rule === C.HT_EVEN_ODD ? "evenodd" : "nonzero" };
    }
    const [from, to] = [readVec(first), readVec(first + C.SIZEOF_VEC)];
    return kind === "capsule" ? { kind, from, to, radius } : { kind, from, to };
  }

  /** @override */
  toJSON() {
    return this._handle === 0 ? { kind: this.kind, ...super.toJSON() } : this.geometry();
  }
}

/**
 * The object for a figure or compound that the core has made. It takes over one reference.
 * @param {number} handle
 * @param {(handle: number) => BaseShape} childOf Gives the object for a part's shape.
 * @returns {Figure}
 */
export function adoptFigure(handle, childOf) {
  if (core.hittest_shape_type(handle) !== C.HT_SHAPE_COMPOUND) return new Figure(handle);
  return new Figure(
    handle,
    mapParts(handle, (part) => childOf(i32[(part + C.PART_SHAPE) >> 2])),
  );
}

/**
 * @param {number} radius
 * @param {unknown} [extra]
 * @returns {Figure}
 */
export function circle(radius, extra) {
  refuseOptions(extra);
  size(radius, "radius");
  return new Figure(construct("circle", (made) => core.hittest_circle(radius, made)));
}

/**
 * @param {number} innerRadius
 * @param {number} outerRadius
 * @param {unknown} [extra]
 * @returns {Figure}
 */
export function ring(innerRadius, outerRadius, extra) {
  refuseOptions(extra);
  if (size(innerRadius, "innerRadius") > size(outerRadius, "outerRadius")) {
    throw new RangeError(
      `innerRadius must be at most outerRadius, but ${innerRadius} is over ${outerRadius}`,
    );
  }
  const handle = construct("ring", (made) => core.hittest_ring(innerRadius, outerRadius, made));
  return new Figure(handle);
}

/**
 * @param {Vec} from
 * @param {Vec} to
 * @param {number} radius
 * @param {unknown} [extra]
 * @returns {Figure}
 */
export function capsule(from, to, radius, extra) {
  refuseOptions(extra);
  return new Figure(
    construct("capsule", (made) =>
      core.hittest_capsule(pushVec(from, "from"), pushVec(to, "to"), size(radius, "radius"), made),
    ),
  );
}

/**
 * @param {Vec} from
 * @param {Vec} to
 * @param {unknown} [extra]
 * @returns {Figure}
 */
export function segment(from, to, extra) {
  refuseOptions(extra);
  return new Figure(
    construct("segment", (made) => core.hittest_segment(pushVec(from, "from"), pushVec(to, "to"), made)),
  );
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
  return new Figure(handle);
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
 * @param {{ fillRule?: FillRule }} [options]
 * @returns {Figure}
 */
export function polygon(points, options) {
  const { fillRule } = optional(options, POLYGON_OPTIONS);
  if (fillRule !== undefined && fillRule !== "evenodd" && fillRule !== "nonzero")
    throw wrongType("fillRule", '"evenodd" or "nonzero"', fillRule);
  const flat = flatten(points);
  const count = flat.length / 2;
  const handle = construct("polygon", (made) =>
    withBlock(flat.byteLength, "polygon", (copy) => {
      const crossing = push(C.SIZEOF_CROSSING);
      f64.set(flat, copy >> 3);
      if (fillRule)
        return core.hittest_filled_polygon(
          copy,
          count,
          fillRule === "evenodd" ? C.HT_EVEN_ODD : C.HT_NON_ZERO,
          made,
        );
      const status = core.hittest_polygon(copy, count, made, crossing);
      if (status !== C.HT_SELF_CROSSING) return status;
      const [first, second] = [C.CROSSING_FIRST, C.CROSSING_SECOND]
        .map((field) => i32[(crossing + field) >> 2])
        .sort((a, b) => a - b)
        .map((i) => `edge ${i} (from point ${i} to point ${(i + 1) % count})`);
      throw new RangeError(
        `points must not make a self-crossing outline, but ${first} crosses ${second}. To fill it, pass a fillRule`,
      );
    }),
  );
  return new Figure(handle);
}

/**
 * @param {number} radiusX
 * @param {number} radiusY
 * @param {{ tolerance?: number }} [options]
 * @returns {Figure}
 */
export function ellipse(radiusX, radiusY, options) {
  size(radiusX, "radiusX");
  size(radiusY, "radiusY");
  return flattened("ellipse", options, (tolerance, at) =>
    load().hittest_ellipse_points(radiusX, radiusY, tolerance, at),
  );
}

/**
 * @param {number} radius
 * @param {number} angle
 * @param {{ tolerance?: number }} [options]
 * @returns {Figure}
 */
export function sector(radius, angle, options) {
  size(radius, "radius");
  const width = opening(angle, "angle");
  return flattened("sector", options, (tolerance, at) =>
    load().hittest_sector_points(radius, width, tolerance, at),
  );
}

/**
 * The polygon that stands for a curved outline.
 * @param {string} call
 * @param {{ tolerance?: number } | undefined} options
 * @param {(tolerance: number, at: number) => number} trace Counts the corners, and writes them unless `at` is 0.
 * @returns {Figure}
 */
function flattened(call, options, trace) {
  const { tolerance = 0.05 } = optional(options, CURVE_OPTIONS);
  const count = trace(positive(tolerance, "tolerance"), 0);
  if (count > limits.polygonPoints) {
    throw new RangeError(
      `tolerance ${tolerance} needs more than the limit of ${limits.polygonPoints} points at this size`,
    );
  }
  const points = withBlock(C.SIZEOF_VEC * count, call, (at) => {
    trace(tolerance, at);
    return f64.slice(at >> 3, (at >> 3) + 2 * count);
  });
  return polygon(points);
}

/**
 * @param {readonly { shape: Shape, pose?: Pose }[]} parts
 * @param {unknown} [extra]
 * @returns {Figure}
 */
export function compound(parts, extra) {
  refuseOptions(extra);
  const own = Array.from({ length: list(parts, "parts", limits.parts) }, (_, i) => {
    const part = object(parts[i], `parts[${i}]`, "an object with a shape");
    const { shape, pose = ORIGIN } = part;
    // A game may keep its own keys on a part. But in place of `pose`, a key such as `x` was meant to place it.
    if (pose === ORIGIN && shape instanceof BaseShape) optional(part, PART_OPTIONS);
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
      return core.hittest_compound(copy, own.length, made);
    }),
  );
  return new Figure(handle, children);
}
