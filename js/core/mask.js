// Pixel masks.
import * as C from "../generated/layout.js";
import { pushPose, pushVec, writeNumbers } from "./arguments.js";
import { anchored, boolean, integer, number, object, size } from "./checks.js";
import { limits, succeeded } from "./errors.js";
import { core, i32, u8, WINDOW_BYTES, windowAt } from "./module.js";
import { known, optional } from "./options.js";
import { readBounds, readList, readVec } from "./results.js";
import { BaseShape, construct, handleOf } from "./shape.js";
import { openSource, pack, pushRegion, regionOf } from "./sources.js";
import { framed, POINTER, push } from "./stack.js";

/** @import { Anchored, Bounds, Change, Drawable, MaskOptions, Pixels, Pose, Shape, Vec } from "../index.js" */

/** @typedef {{ width: number, height: number, offset: Readonly<Vec>, threshold: number }} Sheet What edits leave alone. */

const THIS = "this mask";
const DEFAULT_THRESHOLD = 128;
const LARGEST_NORMAL_RADIUS = 1024;
const ANCHORED = /* @__PURE__ */ known("anchor");
const MASK_OPTIONS = /* @__PURE__ */ known("threshold", "region", "anchor");
const UPDATE_OPTIONS = /* @__PURE__ */ known("threshold", "region", "to");
const OUTLINE_OPTIONS = /* @__PURE__ */ known("tolerance");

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
    /** The core's count of changes when the mask was complete, from which `revision` counts. */
    this._firstRevision = core.hittest_mask_revision(handle);
    /** The last `revision` read, which a disposed mask goes on giving. */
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
    if (this._handle !== 0) this._revision = core.hittest_mask_revision(this._handle) - this._firstRevision;
    return this._revision;
  }

  get count() {
    return core.hittest_mask_count(handleOf(this, THIS));
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {boolean}
   */
  get(column, row) {
    return core.hittest_mask_get(handleOf(this, THIS), integer(column, "column"), integer(row, "row")) !== 0;
  }

  /**
   * @param {number} column
   * @param {number} row
   * @param {boolean} solid
   */
  set(column, row, solid) {
    integer(column, "column", 0, this.width - 1);
    integer(row, "row", 0, this.height - 1);
    succeeded(core.hittest_mask_set(handleOf(this, THIS), column, row, +boolean(solid, "solid")), "set");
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
    const { threshold = this._sheet.threshold, region, to } = optional(options, UPDATE_OPTIONS);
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
    pack(handleOf(this, THIS), opened, inside, left, top, least);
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
      framed(() => core.hittest_mask_unpack(handle, pushRegion(x, y + row, width, rows), windowAt));
      data.set(u8.subarray(windowAt, windowAt + 4 * width * rows), 4 * width * row);
    }
    return { width, height, data };
  }

  /**
   * @param {Anchored} [options]
   * @returns {Mask}
   */
  clone(options) {
    const { anchor } = optional(options, ANCHORED);
    const offset = anchor === undefined ? this.offset : anchored(anchor, this.width, this.height);
    return adoptMask(
      construct("clone", (made) =>
        core.hittest_mask_clone(
          handleOf(this, THIS),
          writeNumbers(push(C.SIZEOF_VEC), offset.x, offset.y),
          made,
        ),
      ),
    );
  }

  /**
   * @param {Pose} pose
   * @param {Vec} point
   * @returns {Vec}
   */
  normalAt(pose, point, radius = 8) {
    return framed(() => {
      const poseAt = pushPose(pose, "pose");
      const pointAt = pushVec(point, "point");
      const normal = push(C.SIZEOF_VEC);
      number(radius, "radius", 0, LARGEST_NORMAL_RADIUS);
      core.hittest_mask_normal(handleOf(this, THIS), poseAt, pointAt, radius, normal);
      return readVec(normal);
    });
  }

  /** @returns {Vec | null} */
  centroid() {
    if (this.count === 0) return null;
    return framed(() => {
      const centroid = push(C.SIZEOF_VEC);
      core.hittest_mask_centroid(this._handle, centroid);
      return readVec(centroid);
    });
  }

  /** @returns {Mask[]} */
  parts() {
    /** @type {Mask[]} */
    const parts = [];
    framed(() => {
      const pointer = push(POINTER);
      const count = succeeded(core.hittest_mask_parts(handleOf(this, THIS), pointer), "parts");
      readList(pointer, count, POINTER, (at) => parts.push(adoptMask(i32[at >> 2])));
    });
    return parts;
  }

  /**
   * @param {{ tolerance?: number }} [options]
   * @returns {{ points: Vec[], holes: Vec[][] }[]}
   */
  outline(options) {
    const { tolerance = 0 } = optional(options, OUTLINE_OPTIONS);
    /** @type {{ points: Vec[], holes: Vec[][] }[]} */
    const parts = [];
    /** @type {Vec[]} */
    let loop = [];
    framed(() => {
      const pointer = push(POINTER);
      const count = core.hittest_mask_outline(handleOf(this, THIS), size(tolerance, "tolerance"), pointer);
      readList(pointer, succeeded(count, "outline"), C.SIZEOF_CORNER, (at) => {
        const start = i32[(at + C.CORNER_START) >> 2];
        if (start !== C.HT_LOOP_GOES_ON) loop = [];
        if (start === C.HT_PART_STARTS) parts.push({ points: loop, holes: [] });
        if (start === C.HT_HOLE_STARTS) parts[parts.length - 1].holes.push(loop);
        loop.push({
          x: i32[(at + C.CORNER_X) >> 2] + this.offset.x,
          y: i32[(at + C.CORNER_Y) >> 2] + this.offset.y,
        });
      });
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
    return framed(() => {
      const poseAt = pushPose(pose, "pose");
      const otherAt = pushPose(otherPose, "otherPose");
      const change = push(C.SIZEOF_CHANGE);
      const status = core.hittest_mask_overlap(
        handleOf(this, THIS),
        poseAt,
        handleOf(other, "other"),
        otherAt,
        change,
      );
      succeeded(status, "overlap");
      return readChange(change);
    });
  }

  /** @override */
  toJSON() {
    const { kind, width, height, offset } = this;
    return { kind, width, height, offset, ...(this._handle === 0 ? super.toJSON() : { count: this.count }) };
  }
}

/**
 * @param {number} at
 * @returns {Change}
 */
function readChange(at) {
  return { count: i32[(at + C.CHANGE_COUNT) >> 2], bounds: readBounds(at + C.CHANGE_BOUNDS) };
}

/**
 * @param {Mask} target
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {"fill" | "erase"} call
 * @returns {Change}
 */
function paint(target, shape, pose, call) {
  return framed(() => {
    const poseAt = pushPose(pose, "pose");
    const result = push(C.SIZEOF_CHANGE);
    const solid = Number(call === "fill");
    succeeded(
      core.hittest_mask_paint(handleOf(target, THIS), handleOf(shape, "shape"), poseAt, solid, result),
      call,
    );
    return readChange(result);
  });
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
  const offset = anchored(anchor, width, height);
  const handle = construct("mask", (made) =>
    core.hittest_mask(width, height, pushVec(offset, "anchor"), made),
  );
  core.hittest_mask_set_threshold(handle, threshold);
  return adoptMask(handle);
}

/**
 * The object for a mask that the core has made. It takes over one reference.
 * @param {number} handle
 * @returns {Mask}
 */
export function adoptMask(handle) {
  return framed(() => {
    const info = push(C.SIZEOF_MASK_INFO);
    core.hittest_mask_info(handle, info);
    return new Mask(handle, {
      width: i32[(info + C.MASK_INFO_WIDTH) >> 2],
      height: i32[(info + C.MASK_INFO_HEIGHT) >> 2],
      offset: Object.freeze(readVec(info + C.MASK_INFO_CORNER)),
      threshold: u8[info + C.MASK_INFO_THRESHOLD],
    });
  });
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Anchored} [options]
 * @returns {Mask}
 */
export function emptyMask(width, height, options) {
  return blank({ width, height }, "", optional(options, ANCHORED).anchor, DEFAULT_THRESHOLD);
}

/**
 * @param {Pixels | Drawable} source
 * @param {MaskOptions} [options]
 * @returns {Mask}
 */
export function mask(source, options) {
  const { threshold = DEFAULT_THRESHOLD, region, anchor } = optional(options, MASK_OPTIONS);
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
  packed._firstRevision = core.hittest_mask_revision(packed._handle);
  return packed;
}
