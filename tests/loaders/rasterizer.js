// Has Tiled's own tmxrasterizer draw a map, for tests that hold colliders against the picture.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { toPng } from "./packing.js";

const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };

/** Options for `test` that skip, with the reason shown, when Tiled is not installed. */
export const needsRasterizer = {
  skip:
    spawnSync("tmxrasterizer", ["--version"], { env }).status === 0
      ? false
      : "no tmxrasterizer (install Tiled)",
};

/** An image that is opaque blue where `isInside` holds for a pixel's centre. */
export function stencil(width, height, isInside) {
  const data = new Uint8Array(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    if (isInside((i % width) + 0.5, Math.floor(i / width) + 0.5)) data.set([0, 0, 255, 255], 4 * i);
  }
  return { width, height, data };
}

const FILL_ALPHA = 50;

/** A smoothed outline has the alpha of a fill here and there. Such a lone pixel is given another. */
function withoutStrays({ width, height, data }) {
  const isFill = (pixel) => data[4 * pixel + 3] === FILL_ALPHA;
  for (let i = 0; i < width * height; i++) {
    if (isFill(i) && ![i - 1, i + 1].some(isFill)) data[4 * i + 3]++;
  }
  return { width, height, data };
}

/** Draws a JSON map whose tiles name the `images`. */
export function rasterize(map, images = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hittest-tiled-"));
  try {
    for (const [name, image] of Object.entries(images)) writeFileSync(join(folder, name), toPng(image));
    writeFileSync(join(folder, "map.json"), JSON.stringify(map));
    const { status, stderr } = spawnSync("tmxrasterizer", ["map.json", "out.png"], { cwd: folder, env });
    if (status !== 0) throw new Error(`tmxrasterizer failed: ${stderr}`);
    return withoutStrays(PNG.sync.read(readFileSync(join(folder, "out.png"))));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Tiles are opaque blue, and objects are filled faintly. Their outlines and shadows settle nothing. */
export const isDrawn = (red, _green, blue, alpha) =>
  alpha === 0 ? false : alpha === FILL_ALPHA || (alpha === 255 && blue > red + 100) || undefined;
