// Third-party test input, read in place from beside the checkout.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";

const root = process.env.HITTEST_DATA ?? fileURLToPath(new URL("../../../shared/data", import.meta.url));

/** The absolute path of a data file, or of the data folder itself. */
export function dataPath(...parts) {
  return join(root, ...parts);
}

/** Options for `test` and `describe` that skip, with the reason shown, when the data is absent. */
export const needsData = { skip: existsSync(root) ? false : `no test data at ${root} (set HITTEST_DATA)` };

export function loadJson(...parts) {
  return JSON.parse(readFileSync(dataPath(...parts), "utf8"));
}

/** Sorted, without ".png". */
export function spriteNames() {
  return readdirSync(dataPath("sprites"))
    .filter((file) => file.endsWith(".png"))
    .map((file) => basename(file, ".png"))
    .sort();
}

/** A sprite as RGBA, shaped like ImageData. The name may end in ".png". */
export function loadSprite(name) {
  const { width, height, data } = PNG.sync.read(
    readFileSync(dataPath("sprites", `${basename(name, ".png")}.png`)),
  );
  return { width, height, data: new Uint8ClampedArray(data) };
}
