// Works out which frame of the Aseprite sprite each entry of an atlas shows.
// A slice's keys count the sprite's frames, but the file lists one entry for each frame of each split layer or
// tag, less the empty ones. Only the entries' names tell which is which.

/** @import { Entry } from "./names.js" */
/** @import { NamedFrame } from "./frames.js" */

/**
 * @param {NamedFrame[]} frames Of one sprite, in the file's order.
 * @param {Entry[]} named What their names say.
 * @param {number} lastKey The highest frame that a slice has a key for.
 * @returns {number[]}
 */
export function spriteFrames(frames, named, lastKey) {
  // Where neighbours share a name, its digits are no frame number.
  const entries = named.map((entry, i) => {
    const isShared = [frames[i - 1], frames[i + 1]].some((other) => other?.name === frames[i].name);
    return isShared ? { ...entry, number: undefined } : entry;
  });

  /** @type {Map<string, { low: number, high: number }>} The numbers in each run. */
  const runs = new Map();
  let first = Infinity;
  for (const { stem, number } of entries) {
    if (number === undefined) continue;
    const { low, high } = runs.get(stem) ?? { low: number, high: number };
    runs.set(stem, { low: Math.min(low, number), high: Math.max(high, number) });
    first = Math.min(first, number);
  }
  // A format such as "{frame1}" counts from another number than 0. In names of the default form, a missing 0
  // may instead be an empty frame that was left out, and is taken for one if other numbers are missing too.
  const unbroken = [...runs.values()].reduce((sum, { high }) => sum + high, 0);
  const isFromOne = first === 1 && unbroken === entries.filter(({ number }) => number !== undefined).length;
  const base = isFromOne || !entries.every(({ isDefault }) => isDefault) ? first : 0;
  // Runs that nothing explains are layers if each could be the whole sprite, and else its tags in turn.
  const highs = new Set(Array.from(runs.values(), ({ high }) => high - base));
  const areLayers = runs.size === 1 || (highs.size === 1 && [...highs][0] >= lastKey);

  /** @type {Map<string | undefined, number>} How many entries each layer has had. */
  const counts = new Map();
  let repeats = 0;
  return entries.map(({ stem, number, tag, layer, hasHash, hasUnlistedTag }, index) => {
    repeats = frames[index].name === frames[index - 1]?.name ? repeats + 1 : 0;
    const position = counts.get(layer) ?? 0;
    counts.set(layer, position + 1);
    const run = runs.get(stem);
    if (hasUnlistedTag) return position;
    if (number === undefined || !run) return tag ? tag.from + repeats : position;
    if (tag) {
      // Split tags and "{tagframe}" count from the tag's first frame, and "{frame}" alone from the sprite's.
      const isRelative = run.low - base < tag.from && run.high - base <= tag.to - tag.from;
      const isAbsolute = run.low - base >= tag.from && run.high - base <= tag.to;
      // Leaving out empty frames moves and shortens the tags, but not the keys of slices.
      if (hasHash && lastKey > 0 && !isRelative && !isAbsolute) {
        const remedy = 'export it without "Ignore Empty", or pass options.spriteFrame';
        throw frames[index].place.error(
          `its number lies outside its tag, so its slices are unknown: ${remedy}`,
          RangeError,
        );
      }
      return number - base + (isRelative ? tag.from : 0);
    }
    return layer !== undefined || areLayers ? number - base : position;
  });
}
