// Lopsided test images, and real atlases of them from a packer.
import packer from "free-tex-packer-core";
import { PNG } from "pngjs";
import { random } from "../support/random.js";

/** White blocks of random alpha inside clear margins, so that any wrong flip, turn or trim shows. */
export function blocks(seed, width, height, { size = 1, alphas = [0, 100, 200, 255] } = {}) {
  const next = random(seed);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const chosen = Array.from({ length: width * height }, () => next.pick(alphas));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isMargin = x < 2 || y < 4 || x >= width - 6 || y >= height - 2;
      data[4 * (y * width + x) + 3] = isMargin ? 0 : chosen[(y - (y % size)) * width + x - (x % size)];
    }
  }
  return { width, height, data };
}

export const toPng = ({ width, height, data }) => PNG.sync.write({ width, height, data: Buffer.from(data) });

/** Packs `{ name: pixels }`, trimming and rotating, into pages of `{ png, pixels, text }`. */
export async function pack(images, options) {
  const inputs = Object.entries(images).map(([path, pixels]) => ({ path, contents: toPng(pixels) }));
  const files = await packer.packAsync(inputs, { allowRotation: true, allowTrim: true, ...options });
  const ofType = (type) => files.filter(({ name }) => name.endsWith(type)).map(({ buffer }) => buffer);
  return ofType(".png").map((png, i) => ({
    png,
    pixels: PNG.sync.read(png),
    text: String([...ofType(".json"), ...ofType(".xml")][i]),
  }));
}
