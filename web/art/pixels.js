// Makes pixel art without a canvas, so that the same images load in a page and in Node.
/** @import { Pixels } from "hittest" */

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => string | null | undefined} colorAt "#rrggbb", "#rrggbbaa" or nothing
 * @returns {Pixels}
 */
export function paint(width, height, colorAt) {
  const data = new Uint8ClampedArray(width * height * 4);
  const view = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = colorAt(x, y);
      if (color) view.setUint32((y * width + x) * 4, Number.parseInt(color.slice(1).padEnd(8, "f"), 16));
    }
  }
  return { width, height, data };
}

/**
 * An image from rows of letters. A letter with no colour is clear.
 * @param {string[]} rows
 * @param {Record<string, string>} colors
 */
export const sprite = (rows, colors) => paint(rows[0].length, rows.length, (x, y) => colors[rows[y][x]]);

/** Completes a symmetric image from its left half. @param {string[]} rows */
export const mirrored = (rows) => rows.map((row) => row + [...row].reverse().join(""));

/**
 * Each pixel as a square of `factor` pixels.
 * @param {Pixels} image
 * @param {number} factor
 * @returns {Pixels}
 */
export function enlarged(image, factor) {
  const [width, height] = [image.width * factor, image.height * factor];
  const small = new Uint32Array(image.data.buffer);
  const large = new Uint32Array(width * height).map(
    (_, index) =>
      small[Math.floor(index / width / factor) * image.width + Math.floor((index % width) / factor)],
  );
  return { width, height, data: new Uint8ClampedArray(large.buffer) };
}

/**
 * One pixel for each square of `factor` pixels: the most opaque of them, so that no thin line is lost.
 * @param {Pixels} image
 * @param {number} factor
 * @returns {Pixels}
 */
export function reduced(image, factor) {
  const [width, height] = [Math.ceil(image.width / factor), Math.ceil(image.height / factor)];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, from = 0; y < image.height; y++) {
    const row = Math.floor(y / factor) * width;
    for (let x = 0; x < image.width; x++, from += 4) {
      const to = 4 * (row + Math.floor(x / factor));
      if (image.data[from + 3] > data[to + 3]) data.set(image.data.subarray(from, from + 4), to);
    }
  }
  return { width, height, data };
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/**
 * The colour of a ramp at `level`, 0 to 1, with ordered dithering between its steps.
 * @param {string[]} ramp @param {number} level @param {number} x @param {number} y
 */
export function dither(ramp, level, x, y) {
  const step = Math.floor(level * (ramp.length - 1) + (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16);
  return ramp[clamp(step, 0, ramp.length - 1)];
}

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** A repeatable number from 0 to 1 for two integers. @param {number} x @param {number} y */
export function hash(x, y) {
  let bits = Math.imul(x + 0x3c6ef372, 0x2c1b3c6d) ^ Math.imul(y + 0x1b873593, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A repeatable stand-in for `Math.random`. @param {number} seed */
export function seeded(seed) {
  let calls = 0;
  return () => hash(seed, calls++);
}

/** Smooth value noise from 0 to 1, with features one unit wide. @param {number} x @param {number} y */
export function noise(x, y) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [u, v] = [x - column, y - row].map((t) => t * t * (3 - 2 * t));
  const top = hash(column, row) * (1 - u) + hash(column + 1, row) * u;
  const bottom = hash(column, row + 1) * (1 - u) + hash(column + 1, row + 1) * u;
  return top * (1 - v) + bottom * v;
}
