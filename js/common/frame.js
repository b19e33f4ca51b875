// Rebuilds the mask of one original image from its trimmed and turned copy in a sheet.

import { box, emptyMask } from "../index.js";

/** @import { Bounds, Mask, Vec } from "../index.js" */

/**
 * @typedef {object} Frame In the sheet's pixels.
 * @property {Bounds} region Where the copy lies in the sheet, with its sides as they lie there.
 * @property {Turn} [turn]
 * @property {Vec} trim Where the copy's top left corner lies in the original.
 * @property {number} width Of the original.
 * @property {number} height
 * @property {Vec} [anchor]
 */
/**
 * How to read the copy: with x and y exchanged, then from the right or the bottom of the region.
 * @typedef {{ swap: boolean, fromRight: boolean, fromBottom: boolean }} Turn
 */

/** @type {Turn} */
export const UNTURNED = { swap: false, fromRight: false, fromBottom: false };
/** @type {Turn} The copy was turned a quarter clockwise, as packers do. */
export const CLOCKWISE = { swap: true, fromRight: true, fromBottom: false };

// A large frame passes through RGBA in bands of about this many pixels.
const BAND_PIXELS = 2 ** 18;

/**
 * @param {Mask} sheet The whole sheet at `threshold`.
 * @param {Frame} frame
 * @param {number} [threshold]
 */
export function frameMask(sheet, { region, turn = UNTURNED, trim, width, height, anchor }, threshold) {
  const result = emptyMask(width, height, { anchor });
  if (threshold === 0) {
    // Clear pixels count too, so the margin that was trimmed away is solid.
    const whole = box(width, height);
    result.fill(whole, { x: 0, y: 0 });
    whole.dispose();
    return result;
  }
  const step = Math.ceil(BAND_PIXELS / region.width);
  for (let top = 0; region.width > 0 && top < region.height; top += step) {
    const rows = Math.min(step, region.height - top);
    const band = unturn(
      sheet.toPixels({ x: region.x, y: region.y + top, width: region.width, height: rows }),
      turn,
    );
    const along = turn.fromBottom ? region.height - top - rows : top;
    result.update(band, {
      to: turn.swap ? { x: trim.x + along, y: trim.y } : { x: trim.x, y: trim.y + along },
    });
  }
  return result;
}

/**
 * @param {import("../index.js").Pixels} copy RGBA.
 * @param {Turn} turn
 */
function unturn(copy, { swap, fromRight, fromBottom }) {
  if (!swap && !fromRight && !fromBottom) return copy;
  const { width, height, data } = copy;
  const alpha = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const v = fromBottom ? height - 1 - row : row;
    for (let column = 0; column < width; column++) {
      const u = fromRight ? width - 1 - column : column;
      alpha[swap ? u * height + v : v * width + u] = data[4 * (row * width + column) + 3];
    }
  }
  return swap ? { width: height, height: width, data: alpha } : { width, height, data: alpha };
}
