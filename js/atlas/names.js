// Takes apart the name that Aseprite gives an entry of a sheet: its sprite, layer, tag and number.

/** @typedef {{ from: number, to: number }} Tag */
/**
 * @typedef {object} Entry What a name says.
 * @property {string} stem The name without its number: one for each run of entries.
 * @property {string} title The words that no layer or tag explains, which may be the sprite's file name.
 * @property {number} [number]
 * @property {Tag} [tag]
 * @property {string} [layer]
 * @property {boolean} [isDefault] Whether it has the form that Aseprite gives by default.
 * @property {boolean} [hasHash] Whether its tag follows a "#", as it does when tags are split.
 * @property {boolean} [hasUnlistedTag]
 */

/** The most that is looked at, so that the time for a name is bounded: its end, and the layers and tags. */
const LONGEST_NAME = 200;
const MOST_WORDS = 8;

/** "{title} ({layer}) #{tag} {frame}.{extension}", where the three in the middle may each be absent. */
const DEFAULT_END = /(?: (\d+))?\.(?:ase|aseprite)$/i;
const WORD = /\p{L}+|\d+|./gsu;

/**
 * "Hero_body 2" gives "hero body 2".
 * @param {string} name
 */
export function wordsOf(name) {
  const spaced = name.slice(0, LONGEST_NAME).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return (spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? []).join(" ");
}

/**
 * The longest title that a slice's name starts with, as "slime_body" starts with "slime".
 * @param {string} name
 * @param {Set<string> | Map<string, unknown>} titles
 */
export function titleBefore(name, titles) {
  const words = wordsOf(name).split(" ");
  for (let count = words.length - 1; count > 0; count--) {
    const title = words.slice(0, count).join(" ");
    if (titles.has(title)) return title;
  }
  return undefined;
}

/**
 * Whether a name ends as a sprite's file does, and so most likely starts with that file's name.
 * @param {string} name
 */
export function isFileName(name) {
  return DEFAULT_END.test(name.slice(-LONGEST_NAME));
}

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
 * @param {string} fullName
 * @param {Set<string>} layers
 * @param {Map<string, Tag>} tags
 * @returns {Entry}
 */
export function parseName(fullName, layers, tags) {
  const name = fullName.slice(-LONGEST_NAME);
  const end = DEFAULT_END.exec(name);
  const [, hash] = / #(.*)$/s.exec(name.slice(0, end?.index)) ?? [];
  const [head] = name.slice(0, end?.index).split(/ [#(]/);
  // The digits that end "#attack 2" may belong to a tag of one frame, which gets no number.
  const whole = end?.[1] && !tags.has(hash) && tags.get(`${hash} ${end[1]}`);
  if (whole) return { stem: name, title: wordsOf(head), tag: whole, isDefault: true, hasHash: true };
  if (end && (end[1] || hash !== undefined || name[end.index - 1] === ")")) {
    const stem = name.slice(0, end.index);
    const number = end[1] ? Number(end[1]) : undefined;
    const [layer] = hash === undefined ? [stem] : stem.split(" #");
    const hasUnlistedTag = hash !== undefined && !tags.has(hash);
    const hasHash = hash !== undefined;
    // A format such as "{title} {tag} {frame}.{extension}" ends as the default one does.
    const { label = hash, rest } = hasHash ? { rest: head } : takeLabel(head, tags);
    const title = wordsOf(head === stem ? takeLabel(rest, layers).rest : rest);
    return { stem, title, number, tag: tags.get(label), layer, isDefault: true, hasHash, hasUnlistedTag };
  }
  const tag = takeLabel(name, tags);
  const layer = takeLabel(tag.rest, layers);
  const [inBrackets] = /\(.*\)/s.exec(layer.rest) ?? [""];
  const rest = layer.rest.replace(inBrackets, "");
  const digits = [...rest.matchAll(/\d+/g)].at(-1);
  const stem = digits ? rest.slice(0, digits.index) + rest.slice(digits.index + digits[0].length) : rest;
  return {
    stem: [stem, tag.label, layer.label, inBrackets].join("|"),
    title: wordsOf(stem.replace(/\.\w+$/, "")),
    number: digits && Number(digits[0]),
    tag: tags.get(tag.label ?? ""),
    layer: layer.label ?? (inBrackets || undefined),
  };
}
