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

/** Rejects with a reason that reads on from "… was not loaded: ". @param {File} file */
export async function readImage(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
  const unreadable = () => Promise.reject(new Error("it is not an image that this browser can read"));

  // A small PNG can unpack to gigabytes, so its header is checked before it is decoded.
  const header = new DataView(await file.slice(0, 24).arrayBuffer().catch(unreadable));
  if (header.byteLength === 24 && header.getUint32(0) === PNG_START) {
    checkSize({ width: header.getUint32(16), height: header.getUint32(20) });
  }
  const bitmap = await createImageBitmap(file).catch(unreadable);
  try {
    checkSize(bitmap);
    const { width, height } = bitmap;
    const pen = penOf(Object.assign(document.createElement("canvas"), { width, height }));
    pen.drawImage(bitmap, 0, 0);
    return pen.getImageData(0, 0, width, height);
  } finally {
    bitmap.close();
  }
}
