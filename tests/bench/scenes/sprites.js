// The sprites that scenes use: real ones where the test data is present, else generated ones of the same sizes.
import { loadSprite, needsData, spriteNames } from "../../support/data.js";

const SIZES = {
  blobBlue: [96, 64],
  bombStroked: [96, 128],
  gemRedStroked: [64, 64],
  hero: [128, 160],
  keyRedStroked: [96, 64],
  skeleton: [133, 160],
  swordStroked: [192, 96],
  trap: [128, 32],
};

/** A lobed blob with a hole. */
function generate([width, height], index) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    const x = (2 * (i % width) + 1) / width - 1;
    const y = (2 * Math.floor(i / width) + 1) / height - 1;
    const rim = 0.8 + 0.2 * Math.sin((2 + index) * Math.atan2(y, x) + index);
    if (Math.hypot(x, y) < rim && Math.hypot(x - 0.2, y) > 0.15) data.fill(255, 4 * i, 4 * i + 4);
  }
  return { width, height, data };
}

export function generatedSprites() {
  return Object.values(SIZES).map(generate);
}

/** A data folder that lacks the usual eight gives whatever sprites it holds. */
export function chooseSprites() {
  if (needsData.skip) {
    return { sprites: generatedSprites(), origin: "generated blobs, because the real sprites are absent" };
  }
  const usual = Object.keys(SIZES);
  const present = spriteNames();
  const names = usual.every((name) => present.includes(name)) ? usual : present;
  return { sprites: names.map(loadSprite), origin: names.join(", ") };
}
