// Works out which frame of the Aseprite sprite each entry of an atlas shows.
// A slice's keys count the sprite's frames, but the file lists one entry for each frame of each split layer or
// tag, less the empty ones. Only the entries' names tell which is which.

/** @import { Fields } from "../loaders/fields.js" */
/** @typedef {{ from: number, to: number }} Tag */
/**
 * @typedef {object} Entry What a name says.
 * @property {string} stem The name without its number: one for each run of entries.
 * @property {number} [number]
 * @property {Tag} [tag]
 * @property {string} [layer]
 * @property {boolean} [isDefault] Whether it has the form that Aseprite gives by default.
 * @property {boolean} [hasUnlistedTag]
 */

/** The most that is looked at, so that the time for a name is bounded: its end, and the layers and tags. */
const LONGEST_NAME = 200;
const MOST_WORDS = 8;

/** "{title} ({layer}) #{tag} {frame}.{extension}", where the three in the middle may each be absent. */
const DEFAULT_END = /(?: (\d+))?\.(?:ase|aseprite)$/i;
const WORD = /\p{L}+|\d+|./gsu;

/**
 * Finds the longest run of whole words in a name that is one of `labels`.
 * @param {string} name
 * @param {Set<string> | Map<string, Tag>} labels
 * @returns {{ label?: string, rest: string }} `rest` has "|" in the label's place.
 */
function takeLabel(name, labels) {
  const words = labels.size > 0 ? (name.match(WORD) ?? []) : [];
  let [label, at] = ["", 0];
  for (let first = 0, offset = 0; first < words.length; offset += words[first++].length) {
    let run = "";
    for (const word of words.slice(first, first + MOST_WORDS)) {
      run += word;
      // A label of digits alone could be the frame's number.
      if (run.length > label.length && labels.has(run) && /\D/.test(run)) [label, at] = [run, offset];
    }
  }
  return label ? { label, rest: `${name.slice(0, at)}|${name.slice(at + label.length)}` } : { rest: name };
}

/**
 * @param {string} name
 * @param {Set<string>} layers
 * @param {Map<string, Tag>} tags
 * @returns {Entry}
 */
function parseName(name, layers, tags) {
  const end = DEFAULT_END.exec(name);
  const [, hash] = / #(.*)$/s.exec(name.slice(0, end?.index)) ?? [];
  // The digits that end "#attack 2" may belong to a tag of one frame, which gets no number.
  const whole = end?.[1] && !tags.has(hash) && tags.get(`${hash} ${end[1]}`);
  if (whole) return { stem: name, tag: whole, isDefault: true };
  if (end && (end[1] || hash !== undefined || name[end.index - 1] === ")")) {
    const stem = name.slice(0, end.index);
    const number = end[1] ? Number(end[1]) : undefined;
    const [layer] = hash === undefined ? [stem] : stem.split(" #");
    const hasUnlistedTag = hash !== undefined && !tags.has(hash);
    return { stem, number, tag: tags.get(hash), layer, isDefault: true, hasUnlistedTag };
  }
  const tag = takeLabel(name, tags);
  const layer = takeLabel(tag.rest, layers);
  const [inBrackets] = /\(.*\)/s.exec(layer.rest) ?? [""];
  const rest = layer.rest.replace(inBrackets, "");
  const digits = [...rest.matchAll(/\d+/g)].at(-1);
  const stem = digits ? rest.slice(0, digits.index) + rest.slice(digits.index + digits[0].length) : rest;
  return {
    stem: [stem, tag.label, layer.label, inBrackets].join("|"),
    number: digits && Number(digits[0]),
    tag: tags.get(tag.label ?? ""),
    layer: layer.label ?? (inBrackets || undefined),
  };
}

/**
 * @param {string[]} names Of the entries, in the file's order.
 * @param {Fields} meta
 * @param {number} lastKey The highest frame that a slice has a key for.
 * @returns {number[]}
 */
export function spriteFrames(names, meta, lastKey) {
  const layers = new Set(meta.children("layers", []).map((layer) => layer.string("name", "")));
  const tags = new Map(
    meta
      .children("frameTags", [])
      .map((tag) => [tag.string("name", ""), { from: tag.integer("from"), to: tag.integer("to") }]),
  );
  const entries = names.map((name) => parseName(name.slice(-LONGEST_NAME), layers, tags));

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
  return entries.map(({ stem, number, tag, layer, hasUnlistedTag }) => {
    const position = counts.get(layer) ?? 0;
    counts.set(layer, position + 1);
    const run = runs.get(stem);
    if (hasUnlistedTag) return position;
    if (number === undefined || !run) return tag?.from ?? position;
    if (tag) {
      // Split tags and "{tagframe}" count from the tag's first frame, and "{frame}" alone from the sprite's.
      const isRelative = run.low - base < tag.from && run.high - base <= tag.to - tag.from;
      return number - base + (isRelative ? tag.from : 0);
    }
    return layer !== undefined || areLayers ? number - base : position;
  });
}
