// Reads a visitor's image file into pixels, or says why not.
import { penOf } from "../../art/draw.js";

/** The largest canvas that every phone can make is 4,096 pixels square. */
const MAX_SIDE = 4096;
const MAX_MEGABYTES = 64;
const PNG_START = 0x89504e47;

/** @param {{ width: number, height: number }} size */
function checkSize({ width, height }) {
  if (Math.max(width, height) <= MAX_SIDE) return;
  throw new Error(`it is ${width} × ${height} pixels, and this page takes up to ${MAX_SIDE} a side`);
}

/** For an SVG that states no size, to which some browsers give none. */
const DEFAULT_SIDE = 300;

/** Through an image element, as `createImageBitmap` takes no SVG file. An SVG runs no script there. @param {File} file */
async function decode(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Rejects with a reason that reads on from "… was not loaded: ". @param {File} file */
export async function readImage(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
  const unreadable = () => Promise.reject(new Error("it is not an image that this browser can read"));

  // A small PNG can unpack to gigabytes, so its header is checked before it is decoded.
  const header = new DataView(await file.slice(0, 24).arrayBuffer().catch(unreadable));
  if (header.byteLength === 24 && header.getUint32(0) === PNG_START) {
    checkSize({ width: header.getUint32(16), height: header.getUint32(20) });
  }
  const image = await decode(file).catch(unreadable);
  const [width, height] = [image.naturalWidth || DEFAULT_SIDE, image.naturalHeight || DEFAULT_SIDE];
  checkSize({ width, height });
  const pen = penOf(Object.assign(document.createElement("canvas"), { width, height }));
  try {
    pen.drawImage(image, 0, 0, width, height);
    return pen.getImageData(0, 0, width, height);
  } catch {
    return unreadable();
  }
}
