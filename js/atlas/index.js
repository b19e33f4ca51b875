// `hittest/atlas`: a mask for each frame of a packed atlas or a plain sprite sheet.

import { Fields } from "../common/fields.js";
import { frameMask } from "../common/frame.js";
import { mask } from "../index.js";
import { atlasLimits, readPages } from "./frames.js";

export { atlasLimits };

/** @import { Drawable, Mask, MaskOptions, Pixels } from "../index.js" */
/** @import { Page } from "./frames.js" */
/** @typedef {Pixels | Drawable} Source */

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
  const [w, h] = ["w", "h"].map((key) => size.number(key, { fallback: 0 }));
  if (w > 0 && w !== sheet.width && w * sheet.height === h * sheet.width) {
    throw size.error(`the atlas is for an image of ${w} x ${h}, but source is ${actual}`, RangeError);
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
 * @param {object | string} atlas TexturePacker's or Aseprite's JSON: parsed, as text or as bytes.
 * @param {MaskOptions & { pivotSlice?: string }} [options]
 *   `anchor` replaces the pivots. `region` is where the atlas lies in the image.
 *   `pivotSlice` names the Aseprite slice whose pivot is the origin.
 * @returns {Map<string, Mask>} By frame name.
 */
export function masksFromAtlas(source, atlas, options = {}) {
  const settings = new Fields(options, "options");
  const pages = readPages(atlas, settings.has("pivotSlice") ? settings.string("pivotSlice") : undefined);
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
        made.push(frame.place.blame(() => frameMask(sheet, { ...frame, anchor }, options.threshold)));
      }
    });
  });
  return new Map(pages.flatMap((page) => page.frames).map((frame, index) => [frame.name, made[index]]));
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
  const layout = new Fields(options, "options");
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
