// Reads the JSON atlases of TexturePacker, Free Texture Packer and Aseprite.

import { CLOCKWISE } from "../common/frame.js";
import { limits } from "../index.js";
import { Fields, quote } from "../loaders/fields.js";

/** @import { Frame } from "../common/frame.js" */
/** @import { Page, Take } from "./frames.js" */

/**
 * @param {Fields} root
 * @param {Take} take
 * @returns {Page[]}
 */
export function jsonPages(root, take) {
  const meta = root.child("meta", {});
  const isAseprite = /aseprite|libresprite/i.test(meta.string("app", ""));
  // TexturePacker's format for Phaser lists each image, with its frames, under "textures".
  const pages = root.has("textures") && !root.has("frames") ? root.children("textures") : [root];
  return pages.map((page) => {
    const place = (page === root ? meta : page).child("size", {});
    const [width, height] = ["w", "h"].map((key) => place.number(key, { fallback: 0 }));
    const frames = entriesOf(page).map(([name, entry]) =>
      take(name, entry, (named) => readFrame(named, isAseprite)),
    );
    return { frames, size: { place, width, height } };
  });
}

/**
 * @param {Fields} page
 * @returns {[string, Fields][]}
 */
function entriesOf(page) {
  if (Array.isArray(page.get("frames"))) {
    return page.children("frames").map((frame) => {
      const name = frame.get("filename");
      return [typeof name === "number" ? String(name) : frame.string("filename"), frame];
    });
  }
  const frames = page.child("frames");
  return frames.keys().map((name) => [name, new Fields(frames.get(name), `frame ${quote(name)}`, page)]);
}

/**
 * @param {Fields} place
 * @param {boolean} isAseprite
 * @returns {Frame}
 */
function readFrame(place, isAseprite) {
  const range = { min: 0, max: limits.maskSide };
  const rectangle = place.child("frame");
  let [x, y, w, h] = ["x", "y", "w", "h"].map((key) => rectangle.integer(key, range));
  const kept = place.child("spriteSourceSize", { x: 0, y: 0 });
  if (isAseprite) {
    // Aseprite counts its "inner padding" as part of the frame.
    const padding = Math.max(0, (w - kept.integer("w", { ...range, fallback: w })) >> 1);
    [x, y, w, h] = [x + padding, y + padding, w - 2 * padding, Math.max(0, h - 2 * padding)];
  }

  if (place.boolean("trimmed", false) && !place.has("spriteSourceSize")) {
    throw place.error('it is trimmed, but "spriteSourceSize" is missing');
  }
  const isTrimmed = place.boolean("trimmed", true);
  const original = place.child("sourceSize", {});
  const [left, top] = ["x", "y"].map((key) => (isTrimmed ? kept.integer(key, range) : 0));
  const width = isTrimmed ? original.integer("w", { ...range, fallback: left + w }) : w;
  const height = isTrimmed ? original.integer("h", { ...range, fallback: top + h }) : h;
  if (left + w > width || top + h > height) {
    const pixels = `its ${w} x ${h} pixels at (${left}, ${top})`;
    throw place.error(`${pixels} do not fit in its sourceSize of ${width} x ${height}`, RangeError);
  }

  // `w` and `h` are the sides before the turn.
  const isRotated = place.boolean("rotated", false);
  const pivot = ["anchor", "pivot"].find((key) => place.has(key));
  return {
    region: { x, y, width: isRotated ? h : w, height: isRotated ? w : h },
    turn: isRotated ? CLOCKWISE : undefined,
    trim: { x: left, y: top },
    width,
    height,
    anchor: pivot ? readPoint(place.child(pivot)) : undefined,
  };
}

/** @param {Fields} point */
export function readPoint(point) {
  return { x: point.number("x"), y: point.number("y") };
}
