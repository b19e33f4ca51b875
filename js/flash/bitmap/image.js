// Reads the pixels of ImageData, a canvas or an image.

import { openSource, readTile } from "../../core/sources.js";

/** @import { Drawable, Pixels } from "../../index.js" */

/**
 * @param {Pixels | Drawable} source
 * @returns {Pixels} RGBA.
 */
export function readImage(source) {
  const opened = openSource(source);
  const { width, height, data } = opened;
  if (data && data.length !== 4 * width * height)
    throw new RangeError("source.data must hold four bytes a pixel");
  if (data || width * height === 0) return { width, height, data: data ?? new Uint8Array(0) };
  return readTile(opened, { x: 0, y: 0, width, height });
}
