// Turns a CSS colour into the number and alpha that an engine's Graphics takes.

/** @typedef {{ color: number, alpha: number }} Colour */

const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
// A style function may make up a new colour for every body in every frame.
const MOST_REMEMBERED = 256;

/** @type {Map<string, Colour>} */
const known = new Map();
/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let onePixel;

/** @param {string} css As HEX. */
function fromHex(css) {
  const digits = css.length <= 5 ? css.slice(1).replace(/./g, "$&$&") : css.slice(1);
  const alpha = Number.parseInt(digits.slice(6) || "ff", 16) / 255;
  return { color: Number.parseInt(digits.slice(0, 6), 16), alpha };
}

/** @param {string} css Any other spelling, which only the browser can read. */
function fromCanvas(css) {
  if (!globalThis.CSS?.supports("color", css)) {
    throw new RangeError(`style must have CSS colours, such as "#ff000080", got "${css}"`);
  }
  onePixel ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (onePixel);
  context.globalCompositeOperation = "copy";
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return { color: (red << 16) | (green << 8) | blue, alpha: alpha / 255 };
}

/**
 * @param {string} css
 * @returns {Colour}
 */
export function colourOf(css) {
  let colour = known.get(css);
  if (!colour) {
    colour = HEX.test(css) ? fromHex(css) : fromCanvas(css);
    if (known.size === MOST_REMEMBERED) known.clear();
    known.set(css, colour);
  }
  return colour;
}
