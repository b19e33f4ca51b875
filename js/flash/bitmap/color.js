// Flash's arithmetic on 0xAARRGGBB colours. Pixels are stored premultiplied, so faint ones lose precision.

/** @import { ColorTransform } from "../geom/color-transform.js" */

export const OPAQUE = 0xff000000;

/** @type {(a: number, r: number, g: number, b: number) => number} Cuts off fractions. */
const pack = (a, r, g, b) => ((a << 24) | (r << 16) | (g << 8) | b) >>> 0;
/** @type {(color: number) => number} */
const red = (color) => (color >>> 16) & 255;
/** @type {(color: number) => number} */
const green = (color) => (color >>> 8) & 255;
/** @type {(color: number) => number} */
const blue = (color) => color & 255;
/** @type {(channel: number, alpha: number) => number} To be cut to an integer, which rounds it. */
const times = (channel, alpha) => (channel * alpha + 127) / 255;

/**
 * Scales all four channels.
 * @param {number} color
 * @param {number} share From 0 to 255.
 */
export function fade(color, share) {
  return pack(
    times(color >>> 24, share),
    times(red(color), share),
    times(green(color), share),
    times(blue(color), share),
  );
}

/** @param {number} color */
export function premultiply(color) {
  return fade(color | OPAQUE, color >>> 24);
}

/**
 * Flash multiplied by an 8.8 fixed-point reciprocal of alpha.
 * @param {number} color
 */
export function unmultiply(color) {
  const alpha = color >>> 24;
  const factor = alpha === 0 ? 0 : Math.floor(0xff00 / alpha);
  return pack(
    alpha,
    (red(color) * factor + 127) >> 8,
    (green(color) * factor + 127) >> 8,
    (blue(color) * factor + 127) >> 8,
  );
}

/**
 * Scales all four channels as Flash's blitter did: two at a time, rounding down.
 * @param {number} color
 * @param {number} share From 0 to 256.
 */
export function blitScale(color, share) {
  const even = (Math.imul(color & 0x00ff00ff, share) >>> 8) & 0x00ff00ff;
  const odd = Math.imul((color >>> 8) & 0x00ff00ff, share) & 0xff00ff00;
  return (even | odd) >>> 0;
}

/** @typedef {(source: number, below: number) => number} Blend On premultiplied colours. */

/** @type {Blend} */
export const over = (source, below) => source + blitScale(below, 256 - (source >>> 24));

/**
 * @param {(source: number, below: number, sourceAlpha: number, belowAlpha: number) => number} mix
 * @returns {Blend} Mixes each colour channel, and gives the alpha of `over`.
 */
function separable(mix) {
  return (source, below) => {
    const alpha = over(source, below) >>> 24;
    /** @type {(channel: (color: number) => number) => number} */
    const mixed = (channel) =>
      Math.min(mix(channel(source), channel(below), source >>> 24, below >>> 24), alpha);
    return pack(alpha, mixed(red), mixed(green), mixed(blue));
  };
}

/** @type {Record<string, Blend | undefined>} The blend modes that Flash games used in collision code. */
export const BLENDS = {
  normal: over,
  layer: over,
  add: separable((source, below) => source + below),
  difference: separable(
    (source, below, sourceAlpha, belowAlpha) =>
      source + below - 2 * Math.floor(Math.min(times(source, belowAlpha), times(below, sourceAlpha))),
  ),
  erase: (source, below) => fade(below, 255 - (source >>> 24)),
};

/**
 * @param {number} color Not premultiplied.
 * @param {number} alpha A factor that is applied first.
 * @param {ColorTransform | null} transform
 * @returns {number} Premultiplied.
 */
export function tint(color, alpha, transform) {
  const faded = (color >>> 24) * alpha;
  if (!transform) return fade(color | OPAQUE, toByte(faded));
  return premultiply(
    pack(
      toByte(faded * transform.alphaMultiplier + transform.alphaOffset),
      toByte(red(color) * transform.redMultiplier + transform.redOffset),
      toByte(green(color) * transform.greenMultiplier + transform.greenOffset),
      toByte(blue(color) * transform.blueMultiplier + transform.blueOffset),
    ),
  );
}

/** @type {(value: number) => number} */
const toByte = (value) => Math.min(Math.max(value, 0), 255) | 0;

/**
 * @param {number} from
 * @param {number} to
 * @param {number} fraction
 */
export function mixColors(from, to, fraction) {
  /** @type {(a: number, b: number) => number} */
  const mix = (a, b) => a + (b - a) * fraction + 0.5;
  return pack(
    mix(from >>> 24, to >>> 24),
    mix(red(from), red(to)),
    mix(green(from), green(to)),
    mix(blue(from), blue(to)),
  );
}
