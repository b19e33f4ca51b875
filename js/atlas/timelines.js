// Gives each frame of an Aseprite sheet its own sprite's slices, its place on that sprite's timeline, and its pivot.

import { listOf, quote } from "../loaders/fields.js";
import { wordsOf } from "./names.js";
import { assignSlices } from "./owners.js";
import { pivotsOf } from "./slices.js";
import { spriteFrames } from "./sprite-frames.js";
import { findSprites } from "./sprites.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Vec } from "../index.js" */
/** @import { NamedFrame } from "./frames.js" */
/** @import { Slice } from "./slices.js" */
/**
 * @typedef {object} SliceOptions
 * @property {string} [pivotSlice] The name of the Aseprite slice whose pivot is the origin.
 * @property {(name: string, index: number) => number} [spriteFrame]
 *   Which frame of the Aseprite sprite an entry shows, from 0, for names that do not tell.
 */
/**
 * @typedef {object} Moment
 * @property {NamedFrame} frame
 * @property {number} number Which frame of its sprite it shows.
 * @property {Slice[]} slices Those of its sprite.
 * @property {Vec} [pivot] In pixels, if its sprite has the `pivotSlice`.
 */

/**
 * @param {NamedFrame} frame
 * @param {Required<SliceOptions>["spriteFrame"]} spriteFrame
 */
function askNumber({ name, index }, spriteFrame) {
  const number = spriteFrame(name, index);
  if (Number.isInteger(number) && number >= 0) return number;
  const got = `got ${quote(number)} for ${quote(name)}`;
  throw new RangeError(`options.spriteFrame must return a whole number from 0, ${got}`);
}

/**
 * @param {NamedFrame[]} frames
 * @param {Fields} meta
 * @param {Slice[]} slices
 * @param {SliceOptions & { needsAll: boolean }} options Without `needsAll`, only the pivot's slices matter.
 * @returns {Moment[]} For each frame.
 */
export function momentsOf(frames, meta, slices, { pivotSlice, spriteFrame, needsAll }) {
  if (spriteFrame !== undefined && typeof spriteFrame !== "function") {
    throw new TypeError("options.spriteFrame must be a function");
  }
  const lastKey = slices.reduce((last, { keys }) => Math.max(last, keys.at(-1)?.frame ?? 0), 0);
  const names = slices.map(({ name }) => name);
  const sprites = findSprites(frames, meta, names).map((sprite) => {
    const numbers = spriteFrame
      ? sprite.frames.map((frame) => askNumber(frame, spriteFrame))
      : spriteFrames(sprite.frames, sprite.entries, lastKey);
    return { ...sprite, numbers, lastFrame: numbers.reduce((a, b) => Math.max(a, b)) };
  });
  const assigned = assignSlices(slices, sprites, ({ name }) => needsAll || name === pivotSlice);

  /** @type {Moment[]} */
  const moments = Array(frames.length);
  sprites.forEach(({ title, frames: own, numbers }, at) => {
    const slice = pivotSlice === undefined ? undefined : findSlice(assigned[at], pivotSlice, title);
    const pivotAt = slice && pivotsOf(slice);
    own.forEach((frame, i) => {
      moments[frame.index] = {
        frame,
        number: numbers[i],
        slices: assigned[at],
        pivot: pivotAt?.(numbers[i]),
      };
    });
  });
  if (pivotSlice !== undefined && !moments.some(({ pivot }) => pivot) && !findSlice(slices, pivotSlice, "")) {
    const has = listOf(names.map(quote));
    throw new RangeError(`options.pivotSlice: the atlas has no slice ${quote(pivotSlice)}; it has ${has}`);
  }
  return moments;
}

/**
 * The slice of a name, or else the one that has its sprite's title before that name.
 * @param {Slice[]} slices
 * @param {string} name
 * @param {string} title
 */
function findSlice(slices, name, title) {
  const titled = `${title} ${wordsOf(name)}`;
  return (
    slices.find((slice) => slice.name === name) ?? slices.find((slice) => wordsOf(slice.name) === titled)
  );
}
