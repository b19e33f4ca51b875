// Pixel tests as a careful JavaScript programmer writes them. Solid means alpha >= 128.

export const isSolid = ({ width, height, data }, x, y) =>
  x >= 0 && y >= 0 && x < width && y < height && data[4 * (y * width + x) + 3] >= 128;

/** What a sprite covers at any offset between (0, 0) and (1, 1). It makes a whole-pixel test exact for fractions. */
export function smear(pixels) {
  const [width, height] = [pixels.width + 1, pixels.height + 1];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const covered = [0, 1, 2, 3].some((corner) => isSolid(pixels, x - (corner & 1), y - (corner >> 1)));
      if (covered) data[4 * (y * width + x) + 3] = 255;
    }
  }
  return { width, height, data };
}

/** Two ImageData, b's corner at the whole offset (dx, dy) from a's. */
export function alphaOverlap(a, b, dx, dy) {
  const left = Math.max(0, dx);
  const span = 4 * (Math.min(a.width, dx + b.width) - left);
  const bottom = Math.min(a.height, dy + b.height);
  const dataA = a.data;
  const dataB = b.data;
  for (let y = Math.max(0, dy); y < bottom; y++) {
    let i = 4 * (y * a.width + left) + 3;
    let j = 4 * ((y - dy) * b.width + left - dx) + 3;
    for (const end = i + span; i < end; i += 4, j += 4) {
      if (dataA[i] & dataB[j] & 128) return true;
    }
  }
  return false;
}

/** One bit a pixel, cropped to the solid pixels, in strips 32 pixels wide with an empty strip at the end. */
export function packSprite(pixels) {
  let [left, top, right, bottom] = [pixels.width, pixels.height, 0, 0];
  const solid = [];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!isSolid(pixels, x, y)) continue;
      solid.push([x, y]);
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    }
  }
  const [width, height] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  const words = new Int32Array((((width + 31) >> 5) + 1) * height);
  for (const [x, y] of solid) words[((x - left) >> 5) * height + y - top] |= 1 << (x - left);
  return { left, top, width, height, words };
}

/** Two packed sprites, b's corner at the whole offset (x, y) from a's. */
export function packedOverlap(a, b, x, y) {
  const dx = x + b.left - a.left;
  const dy = y + b.top - a.top;
  return dx < 0 ? stripsOverlap(b, a, -dx, -dy) : stripsOverlap(a, b, dx, dy);
}

function stripsOverlap(a, b, dx, dy) {
  const top = Math.max(0, dy);
  const rows = Math.min(a.height, dy + b.height) - top;
  const strips = (Math.min(a.width - dx, b.width) + 31) >> 5;
  const shift = dx & 31;
  const wordsA = a.words;
  const wordsB = b.words;
  const stride = a.height;
  for (let strip = 0; strip < strips; strip++) {
    let i = ((dx >> 5) + strip) * stride + top;
    let j = strip * b.height + top - dy;
    for (const end = i + rows; i < end; i++, j++) {
      // Two shifts, because one shift by 32 is a shift by 0.
      if (((wordsA[i] >>> shift) | ((wordsA[i + stride] << 1) << (31 - shift))) & wordsB[j]) return true;
    }
  }
  return false;
}

const FIXED_ONE = 65536;

/**
 * Samples b at the centre of each pixel of a. b's centre is at (x, y) in a's pixels, and `cos` and `sin` are those
 * of its angle, divided by its scale. Each row is clipped to b, so that the inner loop is 16.16 fixed point
 * without range checks. It misses overlaps that hold no pixel centre.
 */
export function sampledOverlap(a, b, x, y, cos, sin) {
  const { width, height, data: dataB } = b;
  const dataA = a.data;
  const reach = (Math.abs(sin) * width + Math.abs(cos) * height) / (2 * (cos * cos + sin * sin));
  const bottom = Math.min(a.height, Math.ceil(y + reach));
  const stepU = Math.round(cos * FIXED_ONE) | 0;
  const stepV = Math.round(-sin * FIXED_ONE) | 0;
  // Keeps the rounding of the steps from carrying a sample outside b.
  const margin = 0.01;
  const [perU, perV] = [1 / cos, -1 / sin];
  const [halfU, halfV] = [Math.abs((width / 2 - margin) * perU), Math.abs((height / 2 - margin) * perV)];
  for (let row = Math.max(0, Math.floor(y - reach)); row < bottom; row++) {
    const u = (0.5 - x) * cos + (row + 0.5 - y) * sin;
    const v = (row + 0.5 - y) * cos - (0.5 - x) * sin;
    const first = Math.ceil(Math.max(0, -u * perU - halfU, -v * perV - halfV));
    const last = Math.floor(Math.min(a.width - 1, -u * perU + halfU, -v * perV + halfV));
    if (!(first <= last)) continue;
    let fixedU = ((u + first * cos + width / 2) * FIXED_ONE) | 0;
    let fixedV = ((v - first * sin + height / 2) * FIXED_ONE) | 0;
    const end = (4 * (row * a.width + last) + 4) | 0;
    for (let i = (4 * (row * a.width + first) + 3) | 0; i < end; i += 4) {
      if (dataA[i] >= 128 && dataB[4 * ((fixedV >> 16) * width + (fixedU >> 16)) + 3] >= 128) return true;
      fixedU = (fixedU + stepU) | 0;
      fixedV = (fixedV + stepV) | 0;
    }
  }
  return false;
}
