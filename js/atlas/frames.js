// Reads the frames of a TexturePacker or Aseprite JSON atlas.

import { Fields, quote } from "../common/fields.js";
import { CLOCKWISE } from "../common/frame.js";
import { isContent, lengthOf, parseJson, textOf } from "../common/text.js";
import { limits } from "../index.js";

/** @import { Frame } from "../common/frame.js" */
/** @import { Vec } from "../index.js" */
/** @typedef {Frame & { name: string, place: Fields }} NamedFrame */
/** @typedef {{ frames: NamedFrame[], size: Fields }} Page One image of an atlas. */

/** The most that one call of `masksFromAtlas` or `masksFromSheet` takes. More is a RangeError. */
export const atlasLimits = Object.freeze({
  characters: 2 ** 26,
  frames: 100_000,
  /** Of all frames at their untrimmed sizes. A mask takes about a bit for each. */
  pixels: 2 ** 30,
});

/** @param {unknown} atlas */
function open(atlas) {
  if (!isContent(atlas)) return new Fields(atlas, "atlas");
  if (lengthOf(atlas) > atlasLimits.characters) {
    throw new RangeError(`atlas: has more than the limit of ${atlasLimits.characters} characters`);
  }
  const text = textOf(atlas, "atlas");
  if (text.trimStart().startsWith("<")) throw new TypeError("atlas: XML is not supported: export it as JSON");
  return new Fields(parseJson(text, "atlas"), "atlas");
}

/**
 * @param {unknown} atlas
 * @param {string} [pivotSlice]
 * @returns {Page[]}
 */
export function readPages(atlas, pivotSlice) {
  const root = open(atlas);
  const meta = root.child("meta", {});
  const isAseprite = /aseprite|libresprite/i.test(meta.string("app", ""));
  const pivots = pivotSlice === undefined ? undefined : slicePivots(meta, pivotSlice);
  const names = new Set();
  let pixels = 0;

  // TexturePacker's format for Phaser lists each image, with its frames, under "textures".
  const pages = root.has("textures") && !root.has("frames") ? root.children("textures") : [root];
  return pages.map((page) => ({
    size: (page === root ? meta : page).child("size", {}),
    frames: entriesOf(page).map(([name, entry], index) => {
      const place = entry.called(`frame ${quote(name)}`);
      if (names.has(name)) throw place.error("another frame has this name", RangeError);
      names.add(name);
      const frame = readFrame(place, isAseprite);
      pixels += frame.width * frame.height;
      if (names.size > atlasLimits.frames || pixels > atlasLimits.pixels) {
        const limit = `${atlasLimits.frames} frames or ${atlasLimits.pixels} pixels`;
        throw place.error(`the atlas has more than the limit of ${limit}`, RangeError);
      }
      const pivot = pivots?.(index);
      if (pivot) frame.anchor = { x: pivot.x / (frame.width || 1), y: pivot.y / (frame.height || 1) };
      return { ...frame, name, place };
    }),
  }));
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
  if (place.has("vertices")) {
    const problem = "polygon packing is not supported, as its frames can overlap: pack them as rectangles";
    throw place.error(problem, RangeError);
  }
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
function readPoint(point) {
  return { x: point.number("x"), y: point.number("y") };
}

/**
 * The pivot of an Aseprite slice in each frame, in pixels.
 * A key holds until the next; the first reaches back too.
 * @param {Fields} meta
 * @param {string} name
 * @returns {(frame: number) => Vec} To be called with frames in rising order.
 */
function slicePivots(meta, name) {
  const slice = meta.children("slices", []).find((entry) => entry.string("name", "") === name);
  if (!slice) throw new RangeError(`options.pivotSlice: the atlas has no slice ${quote(name)}`);
  const keys = slice
    .children("keys")
    .map((key) => {
      const [corner, pivot] = [readPoint(key.child("bounds")), readPoint(key.child("pivot"))];
      return { frame: key.integer("frame"), x: corner.x + pivot.x, y: corner.y + pivot.y };
    })
    .sort((a, b) => a.frame - b.frame);
  if (keys.length === 0) throw slice.error('"keys" is empty');
  let current = 0;
  return (frame) => {
    while (keys[current + 1]?.frame <= frame) current++;
    return keys[current];
  };
}
