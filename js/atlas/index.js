// `hittest/atlas`: a mask for each frame of a packed atlas or a plain sprite sheet, and Aseprite's hitboxes.

import { frameMask } from "../common/frame.js";
import { known, optional } from "../core/options.js";
import { mask } from "../index.js";
import { Fields } from "../loaders/fields.js";
import { atlasLimits, grown, readAtlas } from "./frames.js";
import { makeHitboxes } from "./hitboxes.js";
import { readPoint } from "./json.js";
import { readSlices } from "./slices.js";
import { momentsOf } from "./timelines.js";

export { atlasLimits };

/** @import { Anchored, Drawable, Figure, Mask, MaskOptions, Pixels } from "../index.js" */
/** @import { Page } from "./frames.js" */
/** @import { SliceOptions } from "./timelines.js" */
/** @typedef {Pixels | Drawable} Source */

const MASK_OPTIONS = ["threshold", "region", "anchor"];
const SLICE_OPTIONS = ["pivotSlice", "spriteFrame"];
const SHEET_OPTIONS = ["frameWidth", "frameHeight", "margin", "spacing", "count"];

/**
 * Refuses an option that the call does not have.
 * @param {object} options
 * @param {string[]} names
 */
function readOptions(options, names) {
  const fields = new Fields(options, "options");
  optional(options, known(...names));
  return fields;
}

/**
 * Reads the image once and lets `cut` take frames from it. If that fails, the masks made so far are freed.
 * @param {Source} source
 * @param {MaskOptions} options
 * @param {Mask[]} made
 * @param {(sheet: Mask) => void} cut
 */
function withSheet(source, { threshold, region }, made, cut) {
  let sheet;
  try {
    sheet = mask(source, { threshold, region });
    cut(sheet);
  } catch (error) {
    for (const frame of made) frame.dispose();
    throw error;
  } finally {
    sheet?.dispose();
  }
}

/**
 * @param {Page} page
 * @param {Mask} sheet
 */
function checkFit({ size, frames }, sheet) {
  const actual = `${sheet.width} x ${sheet.height}`;
  // An image that was only padded still fits its atlas. One for another screen density does not.
  const [w, h] = [size.width, size.height];
  if (w > 0 && w !== sheet.width && w * sheet.height === h * sheet.width) {
    throw size.place.error(`the atlas is for an image of ${w} x ${h}, but source is ${actual}`, RangeError);
  }
  for (const { region, place } of frames) {
    const { x, y, width, height } = region;
    if (x + width > sheet.width || y + height > sheet.height) {
      throw place.error(
        `its ${width} x ${height} pixels at (${x}, ${y}) lie outside the ${actual} image`,
        RangeError,
      );
    }
  }
}

/**
 * Each mask is that of the frame's original image, untrimmed and upright, with its origin at the pivot.
 * @param {Source | readonly Source[]} source The image, or one for each entry of the atlas's `textures`.
 * @param {object | string} atlas TexturePacker's or Aseprite's JSON, or Starling's XML: parsed, as text or as bytes.
 * @param {MaskOptions & SliceOptions} [options]
 *   `anchor` replaces the pivots. `region` is where the atlas lies in the image.
 * @returns {Map<string, Mask>} By frame name, or by index ("0", "1") for frames that share a name.
 */
export function masksFromAtlas(source, atlas, options = {}) {
  const settings = readOptions(options, [...MASK_OPTIONS, ...SLICE_OPTIONS]);
  const { pages, frames, meta } = readAtlas(atlas);
  if (settings.has("pivotSlice")) {
    const choice = {
      pivotSlice: settings.string("pivotSlice"),
      spriteFrame: options.spriteFrame,
      needsAll: false,
    };
    for (const { frame, pivot } of momentsOf(frames, meta, readSlices(meta), choice)) {
      if (pivot) frame.anchor = { x: pivot.x / (frame.width || 1), y: pivot.y / (frame.height || 1) };
    }
  }
  const sources = /** @type {Source[]} */ (Array.isArray(source) ? source : [source]);
  if (sources.length !== pages.length) {
    throw new RangeError(`source must be the atlas's ${pages.length} images, got ${sources.length}`);
  }
  /** @type {Mask[]} */
  const made = [];
  pages.forEach((page, index) => {
    withSheet(sources[index], options, made, (sheet) => {
      checkFit(page, sheet);
      for (const frame of page.frames) {
        const anchor = options.anchor ?? frame.anchor;
        made.push(frame.place.blame(() => frameMask(sheet, grown({ ...frame, anchor }), options.threshold)));
      }
    });
  });
  return new Map(frames.map((frame, index) => [frame.key, made[index]]));
}

/**
 * The slices of an Aseprite atlas as shapes. With the same options they have the same origin as the frame's mask.
 * @param {object | string} atlas Aseprite's JSON: parsed, as text or as bytes.
 * @param {Anchored & SliceOptions} [options]
 * @returns {Map<string, Map<string, Figure>>} By frame name, then by the name of each slice in that frame.
 */
export function hitboxesFromAtlas(atlas, options = {}) {
  const settings = readOptions(options, ["anchor", ...SLICE_OPTIONS]);
  const { frames, meta } = readAtlas(atlas);
  if (!meta.has("slices"))
    throw new RangeError('atlas: lists no slices: export it from Aseprite with "Slices" ticked');
  const slices = readSlices(meta);
  if (frames.length * slices.length > atlasLimits.hitboxes) {
    throw new RangeError(`atlas: has more than the limit of ${atlasLimits.hitboxes} frames times slices`);
  }
  const anchor = settings.has("anchor") ? readPoint(settings.child("anchor")) : undefined;
  const pivotSlice = settings.has("pivotSlice") ? settings.string("pivotSlice") : undefined;
  const moments = momentsOf(frames, meta, slices, {
    pivotSlice,
    spriteFrame: options.spriteFrame,
    needsAll: true,
  });
  const origins = moments.map(({ frame, pivot }) => {
    if (pivot && !anchor) return pivot;
    const { x, y } = anchor ?? frame.anchor ?? { x: 0, y: 0 };
    return { x: x * frame.width, y: y * frame.height };
  });
  return makeHitboxes(moments, origins);
}

/**
 * @typedef {object} SheetLayout In pixels.
 * @property {number} frameWidth
 * @property {number} [frameHeight] Default: `frameWidth`.
 * @property {number} [margin] Before the first column and row.
 * @property {number} [spacing] Between frames.
 * @property {number} [count] How many frames. Default: all that fit.
 */

/**
 * The frames of a sheet whose frames are all one size, row by row.
 * @param {Source} source
 * @param {SheetLayout & MaskOptions} options
 * @returns {Mask[]}
 */
export function masksFromSheet(source, options) {
  const layout = readOptions(options, [...MASK_OPTIONS, ...SHEET_OPTIONS]);
  const width = layout.integer("frameWidth", { min: 1 });
  const height = layout.integer("frameHeight", { min: 1, fallback: width });
  const margin = layout.integer("margin", { min: 0, fallback: 0 });
  const spacing = layout.integer("spacing", { min: 0, fallback: 0 });
  /** @type {Mask[]} */
  const made = [];
  withSheet(source, options, made, (sheet) => {
    const columns = Math.floor((sheet.width - margin + spacing) / (width + spacing));
    const rows = Math.floor((sheet.height - margin + spacing) / (height + spacing));
    if (columns < 1 || rows < 1) {
      throw layout.error(
        `no ${width} x ${height} frame fits in the ${sheet.width} x ${sheet.height} image`,
        RangeError,
      );
    }
    const count = layout.integer("count", { min: 0, max: columns * rows, fallback: columns * rows });
    if (count > atlasLimits.frames) {
      throw layout.error(`${count} frames are more than the limit of ${atlasLimits.frames}`, RangeError);
    }
    for (let index = 0; index < count; index++) {
      const x = margin + (index % columns) * (width + spacing);
      const y = margin + Math.floor(index / columns) * (height + spacing);
      const frame = {
        region: { x, y, width, height },
        trim: { x: 0, y: 0 },
        width,
        height,
        anchor: options.anchor,
      };
      made.push(frameMask(sheet, frame, options.threshold));
    }
  });
  return made;
}
