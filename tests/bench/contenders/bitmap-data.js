// The same ActionScript-style code on hittest/flash and on OpenFL.
import { filling } from "./support/outputs.js";

function hitTests({ calls, figuresA, a, b, x, y }, { BitmapData, Point }, threshold) {
  const bitmaps = figuresA.map(({ pixels: { width, height, data } }) => {
    const bitmap = new BitmapData(width, height, true, 0);
    for (let i = 0; i < width * height; i++) {
      bitmap.setPixel32(i % width, Math.floor(i / width), (data[4 * i + 3] << 24) >>> 0);
    }
    return bitmap;
  });
  const [origin, point] = [new Point(0, 0), new Point(0, 0)];
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) {
      point.x = x[i];
      point.y = y[i];
      values[i] = +bitmaps[a[i]].hitTest(origin, threshold, bitmaps[b[i]], point, threshold);
    }
  });
}

export const hittest = async (scene) => hitTests(scene, await import("../../../js/flash/index.js"), 128);

/** OpenFL needs a canvas, so a browser. It takes alpha > threshold as solid, where Flash took >=. */
export async function openfl(scene) {
  return hitTests(scene, (await import("./support/openfl.cjs")).default, 127);
}
