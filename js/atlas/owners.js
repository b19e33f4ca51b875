// Works out which sprite of a sheet each slice belongs to. Aseprite lists them sprite by sprite, with no mark between.

import { listOf, quote } from "../loaders/fields.js";
import { titleBefore } from "./names.js";
import { boundsAt } from "./slices.js";

/** @import { Slice } from "./slices.js" */
/** @import { Sprite } from "./sprites.js" */
/** @typedef {Sprite & { lastFrame: number }} Candidate */
/** @typedef {{ fit: boolean, unique: boolean }} Rule Whether a sprite's slices must fit it, and differ in name. */

/**
 * A slice may stick out of its canvas, and a sprite may have two of one name. Each is assumed only if nothing else
 * explains the list.
 * @type {Rule[]}
 */
const RULES = [
  { fit: true, unique: true },
  { fit: false, unique: true },
  { fit: true, unique: false },
];

/**
 * Whether each of a slice's keys lies on the sprite's canvas and timeline.
 * @param {Slice} slice
 */
function fitTestOf(slice) {
  let [start, right, bottom] = [0, 0, 0];
  for (const { frame } of slice.keys) {
    const { x, y, width, height } = boundsAt(slice, frame) ?? { x: 0, y: 0, width: 0, height: 0 };
    if (width > 0) start = frame;
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return (/** @type {Candidate} */ { frames: [canvas], lastFrame }) =>
    start <= lastFrame && right <= canvas.width && bottom <= canvas.height;
}

/**
 * Deals the slices out in order, and gives each sprite as many as it can take.
 * @param {Slice[]} slices
 * @param {Candidate[]} sprites
 * @param {Rule} rule
 * @returns {Candidate[] | undefined} The sprite of each slice. Nothing if some are left over.
 */
function deal(slices, sprites, { fit, unique }) {
  const owners = [];
  const names = new Set();
  let at = 0;
  for (const slice of slices) {
    const fits = fitTestOf(slice);
    while (at < sprites.length && ((unique && names.has(slice.name)) || (fit && !fits(sprites[at])))) {
      at++;
      names.clear();
    }
    if (at === sprites.length) return undefined;
    names.add(slice.name);
    owners.push(sprites[at]);
  }
  return owners;
}

/**
 * Dealing from the front gives each slice its earliest possible sprite, and dealing from the back its latest.
 * @param {Slice[]} slices
 * @param {Candidate[]} sprites
 * @returns {(Candidate | undefined)[]} Nothing for a slice where the two differ.
 */
function ownersByOrder(slices, sprites) {
  for (const rule of RULES) {
    const earliest = deal(slices, sprites, rule);
    const latest = deal([...slices].reverse(), [...sprites].reverse(), rule)?.reverse();
    if (earliest && latest) return earliest.map((owner, i) => (owner === latest[i] ? owner : undefined));
  }
  return [];
}

/**
 * @param {Slice[]} slices
 * @param {Candidate[]} sprites
 * @returns {Candidate[] | undefined} Nothing unless each slice's name starts with a sprite's, as "slime_body" does.
 */
function ownersByName(slices, sprites) {
  const byTitle = new Map(sprites.map((sprite) => [sprite.title, sprite]));
  if (byTitle.size < sprites.length) return undefined;
  const owners = [];
  for (const { name } of slices) {
    const title = titleBefore(name, byTitle);
    const owner = title && byTitle.get(title);
    if (!owner) return undefined;
    owners.push(owner);
  }
  return owners;
}

/**
 * @param {Slice[]} slices
 * @param {Candidate[]} sprites
 * @param {(slice: Slice) => boolean} isNeeded Whether to refuse the sheet if that slice's sprite is unknown.
 * @returns {Slice[][]} Those of each sprite.
 */
export function assignSlices(slices, sprites, isNeeded) {
  if (sprites.length < 2) return [slices];
  const owners = ownersByName(slices, sprites) ?? ownersByOrder(slices, sprites);
  const assigned = new Map(sprites.map((sprite) => [sprite, /** @type {Slice[]} */ ([])]));
  slices.forEach((slice, index) => {
    const owner = owners[index];
    if (owner) assigned.get(owner)?.push(slice);
    else if (isNeeded(slice)) {
      const names = listOf(sprites.map(({ title, frames }) => quote(title || frames[0].name)));
      throw slice.place.error(
        `the sheet holds several sprites (${names}), and does not say which of them has this slice. ` +
          "Export one sheet for each, or start every slice's name with its sprite's. " +
          'If they are one sprite, export it with "Layers" and "Tags" ticked.',
        RangeError,
      );
    }
  });
  return [...assigned.values()];
}
