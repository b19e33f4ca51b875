// Image files on disk, for a browser to be given as a visitor would give them.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { PNG } from "pngjs";

const folder = mkdtempSync(join(tmpdir(), "hittest-images-"));
after(() => rmSync(folder, { recursive: true }));

/** Writes a file, and gives its path. */
export function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** The bytes of a PNG in one grey. */
export function png(width, height, alphaAt, grey = 255) {
  const image = new PNG({ width, height });
  for (let index = 0; index < width * height; index++) {
    image.data.set([grey, grey, grey, alphaAt(index % width, Math.floor(index / width))], index * 4);
  }
  return PNG.sync.write(image);
}

/** An SVG with the given attributes, whose left half is filled. */
export const svg = (attributes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><rect width="50%" height="100%" fill="white"/></svg>`;
