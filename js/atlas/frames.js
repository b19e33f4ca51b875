// Opens an atlas in any of its formats and lists its frames, within the limits.

import { Fields, quote } from "../loaders/fields.js";
import { openSource } from "../loaders/source.js";
import { isContent, lengthOf } from "../loaders/text.js";
import { jsonPages } from "./json.js";
import { isDocument, parseStarling, readDocument, starlingPages } from "./starling.js";

/** @import { Frame } from "../common/frame.js" */
/**
 * @typedef {Frame & { name: string, key: string, index: number, place: Fields }} NamedFrame
 *   `key` is what the result calls it, and `index` is its place among the frames of all pages.
 */
/** @typedef {{ frames: NamedFrame[], size: { place: Fields, width: number, height: number } }} Page One image. */
/** @typedef {(name: string, entry: Fields, read: (place: Fields) => Frame) => NamedFrame} Take Reads and counts. */

/** The most that one call takes. More is a RangeError. */
export const atlasLimits = Object.freeze({
  characters: 2 ** 26,
  frames: 100_000,
  /** Of all frames at their untrimmed sizes. A mask takes about a bit for each. */
  pixels: 2 ** 30,
  /** Frames times slices. */
  hitboxes: 1_000_000,
});

/**
 * Starling draws all of a frame's pixels, even those outside its stated original, so the mask grows to hold them.
 * @param {Frame} frame
 * @returns {Frame}
 */
export function grown(frame) {
  const { region, turn, trim, anchor = { x: 0, y: 0 } } = frame;
  const [left, top] = [Math.max(0, -trim.x), Math.max(0, -trim.y)];
  const width = left + Math.max(frame.width, trim.x + (turn?.swap ? region.height : region.width));
  const height = top + Math.max(frame.height, trim.y + (turn?.swap ? region.width : region.height));
  if (width === frame.width && height === frame.height) return frame;
  return {
    ...frame,
    trim: { x: left + trim.x, y: top + trim.y },
    width,
    height,
    anchor: { x: (left + anchor.x * frame.width) / width, y: (top + anchor.y * frame.height) / height },
  };
}

/**
 * @param {unknown} atlas
 * @returns {{ pages: Page[], frames: NamedFrame[], meta: Fields }}
 */
export function readAtlas(atlas) {
  if (isContent(atlas) && lengthOf(atlas) > atlasLimits.characters) {
    throw new RangeError(`atlas: has more than the limit of ${atlasLimits.characters} characters`);
  }
  /** @type {import("../loaders/source.js").Syntax} */
  const syntax = {
    loader: "atlas",
    takes: "a JSON or XML atlas",
    parseXml: (text) => parseStarling(text, atlasLimits.frames),
  };
  const root = isDocument(atlas)
    ? new Fields(readDocument(atlas), "atlas")
    : openSource(atlas, "atlas", syntax);
  let [frames, pixels] = [0, 0];
  /** @type {Take} */
  const take = (name, entry, read) => {
    const place = entry.called(`frame ${quote(name)}`);
    if (place.has("vertices")) {
      const problem = "polygon packing is not supported, as its frames can overlap: pack them as rectangles";
      throw place.error(problem, RangeError);
    }
    const frame = read(place);
    const { width, height } = grown(frame);
    pixels += width * height;
    if (++frames > atlasLimits.frames || pixels > atlasLimits.pixels) {
      const limit = `${atlasLimits.frames} frames or ${atlasLimits.pixels} pixels`;
      throw place.error(`the atlas has more than the limit of ${limit}`, RangeError);
    }
    return { ...frame, name, key: name, index: 0, place };
  };
  const pages = (root.has("SubTexture") ? starlingPages : jsonPages)(root, take);
  const all = pages.flatMap((page) => page.frames);
  assignKeys(all);
  return { pages, frames: all, meta: root.child("meta", {}) };
}

/**
 * Frames that share a name go by their index. If that would be another frame's name, all frames do.
 * @param {NamedFrame[]} frames
 */
function assignKeys(frames) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { name } of frames) counts.set(name, (counts.get(name) ?? 0) + 1);
  const keys = frames.map(({ name }, index) => (counts.get(name) === 1 ? name : String(index)));
  const isDistinct = new Set(keys).size === keys.length;
  frames.forEach((frame, index) => {
    frame.key = isDistinct ? keys[index] : String(index);
    frame.index = index;
  });
}
