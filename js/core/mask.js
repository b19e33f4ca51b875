// Pixel masks.
import { frame, POSE_SIZE, pass, posed, writePose, writeVec } from "./arguments.js";
import { anchored, boolean, integer, number, object, optional, size } from "./checks.js";
import { limits, succeeded } from "./errors.js";
import { core, f64, i32, load, resultsAt, u8, WINDOW_BYTES, windowAt } from "./module.js";
import { readBounds, readList, readVec } from "./results.js";
import { BaseShape, handleOf, made } from "./shape.js";
import { openSource, pack, regionOf } from "./sources.js";

/** @import { Anchored, Bounds, Change, Drawable, MaskOptions, Pixels, Pose, Shape, Vec } from "../index.js" */

/** @typedef {{ width: number, height: number, offset: Readonly<Vec>, threshold: number }} Sheet What edits leave alone. */

const THIS = "this mask";
const DEFAULT_THRESHOLD = 128;
const LARGEST_NORMAL_RADIUS = 1024;
// As in src/pixels/outline.h.
const NEW_PART = 1;
const NEW_HOLE = 2;

/**
 * @param {unknown} threshold
 * @returns {number}
 */
function byteThreshold(threshold) {
  return Math.ceil(number(threshold, "threshold", 0, 255));
}

class Mask extends BaseShape {
  /**
   * @param {number} handle
   * @param {Sheet} sheet
   */
  constructor(handle, sheet) {
    super(handle);
    this._sheet = sheet;
    this._revision = 0;
  }

  /** @returns {"mask"} */
  get kind() {
    return "mask";
  }

  get width() {
    return this._sheet.width;
  }

  get height() {
    return this._sheet.height;
  }

  get offset() {
    return this._sheet.offset;
  }

  get revision() {
    return this._revision;
  }

  get count() {
    return core.mask_count(handleOf(this, THIS));
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {boolean}
   */
  get(column, row) {
    return core.mask_get(handleOf(this, THIS), integer(column, "column"), integer(row, "row")) !== 0;
  }

  /**
   * @param {number} column
   * @param {number} row
   * @param {boolean} solid
   */
  set(column, row, solid) {
    integer(column, "column", 0, this.width - 1);
    integer(row, "row", 0, this.height - 1);
    succeeded(core.mask_set(handleOf(this, THIS), column, row, +boolean(solid, "solid")), "set");
    this._revision++;
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @returns {Change}
   */
  fill(shape, pose) {
    return paint(this, shape, pose, "fill");
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @returns {Change}
   */
  erase(shape, pose) {
    return paint(this, shape, pose, "erase");
  }

  /**
   * @param {Pixels | Drawable} source
   * @param {{ threshold?: number, region?: Bounds, to?: Vec }} [options]
   */
  update(source, options) {
    const { threshold = this._sheet.threshold, region, to } = optional(options);
    const opened = openSource(source);
    const from = regionOf(region, opened);
    const toX = to === undefined ? from.x : integer(object(to, "to").x, "to.x");
    const toY = to === undefined ? from.y : integer(to.y, "to.y");
    const left = Math.max(toX, 0);
    const top = Math.max(toY, 0);
    const inside = {
      x: from.x + left - toX,
      y: from.y + top - toY,
      width: Math.min(toX + from.width, this.width) - left,
      height: Math.min(toY + from.height, this.height) - top,
    };
    const least = byteThreshold(threshold);
    succeeded(core.mask_begin_edit(handleOf(this, THIS)), "update");
    pack(this._handle, opened, inside, left, top, least);
    this._revision++;
  }

  /**
   * @param {Bounds} [region]
   * @returns {Pixels}
   */
  toPixels(region) {
    const { x, y, width, height } = regionOf(region, this);
    const handle = handleOf(this, THIS);
    const data = new Uint8ClampedArray(4 * width * height);
    const batch = Math.max(1, Math.floor(WINDOW_BYTES / (4 * width)));
    for (let row = 0; row < height; row += batch) {
      const rows = Math.min(batch, height - row);
      core.mask_unpack(handle, x, y + row, width, rows);
      data.set(u8.subarray(windowAt, windowAt + 4 * width * rows), 4 * width * row);
    }
    return { width, height, data };
  }

  /** @returns {Mask} */
  clone() {
    return new Mask(made(core.mask_clone(handleOf(this, THIS)), "clone"), this._sheet);
  }

  /**
   * @param {Pose} pose
   * @param {Vec} point
   * @returns {Vec}
   */
  normalAt(pose, point, radius = 8) {
    const at = frame();
    writePose(at, pose, "pose");
    writeVec(at + POSE_SIZE, point, "point");
    f64[at + POSE_SIZE + 2] = number(radius, "radius", 0, LARGEST_NORMAL_RADIUS);
    core.mask_normal(handleOf(this, THIS), at << 3);
    return readVec(resultsAt);
  }

  /** @returns {Vec | null} */
  centroid() {
    if (this.count === 0) return null;
    core.mask_centroid(this._handle);
    return readVec(resultsAt);
  }

  /** @returns {Mask[]} */
  parts() {
    /** @type {Mask[]} */
    const parts = [];
    const count = succeeded(core.mask_parts(handleOf(this, THIS)), "parts");
    readList(count, 4, (address) => parts.push(new Mask(i32[address >> 2], this._sheet)));
    return parts;
  }

  /**
   * @param {{ tolerance?: number }} [options]
   * @returns {{ points: Vec[], holes: Vec[][] }[]}
   */
  outline(options) {
    const { tolerance = 0 } = optional(options);
    const count = succeeded(
      core.mask_outline(handleOf(this, THIS), pass(size(tolerance, "tolerance"))),
      "outline",
    );
    /** @type {{ points: Vec[], holes: Vec[][] }[]} */
    const parts = [];
    /** @type {Vec[]} */
    let loop = [];
    readList(count, 12, (address) => {
      const at = address >> 2;
      if (i32[at + 2] !== 0) loop = [];
      if (i32[at + 2] === NEW_PART) parts.push({ points: loop, holes: [] });
      if (i32[at + 2] === NEW_HOLE) parts[parts.length - 1].holes.push(loop);
      loop.push({ x: i32[at] + this.offset.x, y: i32[at + 1] + this.offset.y });
    });
    return parts;
  }

  /**
   * @param {Pose} pose
   * @param {Shape} other
   * @param {Pose} otherPose
   * @returns {Change}
   */
  overlap(pose, other, otherPose) {
    const at = frame();
    writePose(at, pose, "pose");
    writePose(at + POSE_SIZE, otherPose, "otherPose");
    const status = core.mask_overlap(handleOf(this, THIS), handleOf(other, "other"), at << 3);
    return { count: posed(status, "overlap", "pose", "otherPose"), bounds: readBounds() };
  }
}

/**
 * @param {Mask} target
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {"fill" | "erase"} call
 * @returns {Change}
 */
function paint(target, shape, pose, call) {
  const at = frame();
  writePose(at, pose, "pose");
  const count = posed(
    core.mask_paint(handleOf(target, THIS), handleOf(shape, "shape"), at << 3, +(call === "fill")),
    call,
  );
  if (count > 0) target._revision++;
  return { count, bounds: readBounds() };
}

/**
 * @param {{ width: number, height: number }} size
 * @param {string} owner What comes before "width" in an error.
 * @param {Vec | undefined} anchor
 * @param {number} threshold
 * @returns {Mask}
 */
function blank(size, owner, anchor, threshold) {
  const width = integer(size.width, `${owner}width`, 0, limits.maskSide);
  const height = integer(size.height, `${owner}height`, 0, limits.maskSide);
  const offset = Object.freeze(anchored(anchor, width, height));
  return new Mask(made(load().mask(pass(width, height, offset.x, offset.y)), "mask"), {
    width,
    height,
    offset,
    threshold,
  });
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Anchored} [options]
 * @returns {Mask}
 */
export function emptyMask(width, height, options) {
  return blank({ width, height }, "", optional(options).anchor, DEFAULT_THRESHOLD);
}

/**
 * @param {Pixels | Drawable} source
 * @param {MaskOptions} [options]
 * @returns {Mask}
 */
export function mask(source, options) {
  const { threshold = DEFAULT_THRESHOLD, region, anchor } = optional(options);
  const least = byteThreshold(threshold);
  const opened = openSource(source);
  const from = regionOf(region, opened);
  const packed = blank(from, region ? "region." : "source.", anchor, least);
  try {
    pack(packed._handle, opened, from, 0, 0, least);
  } catch (error) {
    packed.dispose();
    throw error;
  }
  return packed;
}
