// The shapes that are made from numbers: circles, boxes, polygons and their like, and compounds.
import { ORIGIN, pass, readMatrix, withCopy } from "./arguments.js";
import { anchored, isCoordinate, list, number, object, optional, point, size } from "./checks.js";
import { limits, NOT_UNIFORM, OUT_OF_MEMORY, refusal, SELF_CROSSING } from "./errors.js";
import { core, f64, load, resultsAt } from "./module.js";
import { BaseShape, handleOf, made, usable } from "./shape.js";

/** @import { Anchored, Geometry, Pose, Shape, Vec } from "../index.js" */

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
}

/**
 * @param {Geometry} geometry
 * @param {Vec} from
 * @param {Vec} to
 * @param {number} radius
 * @param {number} hole
 * @returns {Figure}
 */
function round(geometry, from, to, radius, hole) {
  return new Figure(
    made(load().round(pass(from.x, from.y, to.x, to.y, radius, hole)), geometry.kind),
    geometry,
  );
}

/**
 * @param {number} radius
 * @returns {Figure}
 */
export function circle(radius) {
  return round({ kind: "circle", radius }, ORIGIN, ORIGIN, size(radius, "radius"), 0);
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
  return round({ kind: "ring", innerRadius, outerRadius }, ORIGIN, ORIGIN, outerRadius, innerRadius);
}

/**
 * @param {Vec} from
 * @param {Vec} to
 * @param {number} radius
 * @returns {Figure}
 */
export function capsule(from, to, radius) {
  const ends = { from: point(from, "from"), to: point(to, "to") };
  return round({ kind: "capsule", ...ends, radius }, ends.from, ends.to, size(radius, "radius"), 0);
}

/**
 * @param {Vec} from
 * @param {Vec} to
 * @returns {Figure}
 */
export function segment(from, to) {
  const ends = { from: point(from, "from"), to: point(to, "to") };
  return round({ kind: "segment", ...ends }, ends.from, ends.to, 0, 0);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Anchored} [options]
 * @returns {Figure}
 */
export function box(width, height, options) {
  const { x, y } = anchored(optional(options).anchor, size(width, "width"), size(height, "height"));
  return new Figure(made(load().box(pass(x, y, x + width, y + height)), "box"), {
    kind: "box",
    x,
    y,
    width,
    height,
  });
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
  const status = withCopy(flat, "polygon", (address) => core.polygon(address, count));
  if (status === SELF_CROSSING) {
    const [first, second] = Array.from(f64.subarray(resultsAt, resultsAt + 2))
      .sort((a, b) => a - b)
      .map((i) => `edge ${i} (from point ${i} to point ${(i + 1) % count})`);
    throw new RangeError(`points must not make a self-crossing outline, but ${first} crosses ${second}`);
  }
  return new Figure(made(status, "polygon"), { kind: "polygon", points: Array.from(flat) });
}

/**
 * @param {number} radiusX
 * @param {number} radiusY
 * @param {{ tolerance?: number }} [options]
 * @returns {Figure}
 */
export function ellipse(radiusX, radiusY, options) {
  const { tolerance = 0.05 } = optional(options);
  size(radiusX, "radiusX");
  size(radiusY, "radiusY");
  if (size(tolerance, "tolerance") === 0) throw new RangeError("tolerance must be more than 0");
  load();
  const numbers = pass(radiusX, radiusY, tolerance);
  const count = core.ellipse_points(numbers, 0);
  if (count > limits.polygonPoints) {
    throw new RangeError(
      `tolerance ${tolerance} needs more than the limit of ${limits.polygonPoints} points at these radii`,
    );
  }
  const address = core.allocate(16 * count);
  if (address === 0) throw refusal(OUT_OF_MEMORY, "ellipse");
  core.ellipse_points(numbers, address);
  const points = f64.slice(address >> 3, (address >> 3) + 2 * count);
  core.release(address);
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
  const numbers = new Float64Array(7 * own.length);
  own.forEach(({ pose: { a, b, c, d, tx, ty } }, i) => {
    numbers.set([a, b, c, d, tx, ty, children[i]._handle], 7 * i);
  });
  const status = withCopy(numbers, "compound", (address) => core.compound(address, own.length));
  const handle = made(status, status === NOT_UNIFORM ? `parts[${f64[resultsAt]}].pose` : "parts");
  return new Figure(handle, { kind: "compound", parts: own }, children);
}
