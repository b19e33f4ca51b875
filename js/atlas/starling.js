// Reads the XML atlases of Starling and Sparrow.
// They are flat lists of attributes, so a scan of the tags serves, and costs far fewer bytes than a parser.
// It also takes what packers write and parsers refuse: a comment before the declaration, or a bare "&".

import { CLOCKWISE } from "../common/frame.js";
import { limits } from "../index.js";
import { POSITION, quote } from "../loaders/fields.js";
import { positionIn } from "../loaders/text.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { NamedFrame, Page, Take } from "./frames.js" */
/** @typedef {Record<PropertyKey, unknown>} Attributes */

/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const LAST_CHARACTER = 0x10ffff;

/** What is skipped, by how it starts and ends. */
const SKIPPED = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
  ["<!", ">"],
];

/** @param {string} value */
function decode(value) {
  return value.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g, (whole, name, digits) => {
    const code = Number(`0${digits}`);
    return name ? ENTITIES[name] : code <= LAST_CHARACTER ? String.fromCodePoint(code) : whole;
  });
}

/**
 * @param {string} text
 * @param {number} mostFrames The scan stops once it has more.
 * @returns {Attributes} The root's, with those of each frame under `SubTexture`.
 */
export function parseStarling(text, mostFrames) {
  let at = 0;
  /** @param {string} problem */
  const refuse = (problem) => new TypeError(`atlas, ${positionIn(text, at)}: is not valid XML: ${problem}`);
  /** @param {RegExp} pattern */
  const take = (pattern) => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };
  /** @type {Attributes[]} */
  const frames = [];
  /** @type {Attributes | undefined} */
  let root;
  /** @type {string | undefined} */
  let firstChild;
  while (take(/[^<]*/y) && at < text.length) {
    const skipped = SKIPPED.find(([opening]) => text.startsWith(opening, at));
    if (skipped) {
      const end = text.indexOf(skipped[1], at + skipped[0].length);
      if (end === -1) break;
      at = end + skipped[1].length;
      continue;
    }
    const start = at;
    const [, slash, name] = take(/<(\/?)([^\s/<>]+)/y) ?? [];
    if (name && !root && name !== "TextureAtlas") throw wrongElement("TextureAtlas", name);
    if (root && !slash) firstChild ??= name;
    /** @type {Attributes} */
    const attributes = Object.assign(Object.create(null), { [POSITION]: () => positionIn(text, start) });
    for (;;) {
      const match = take(/\s*([^\s=/<>]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y);
      if (!match) break;
      attributes[match[1]] = decode(match[2] ?? match[3]);
    }
    const [, isEmpty] = take(/\s*(\/?)>/y) ?? [];
    if (!name || isEmpty === undefined) throw refuse(`it has ${quote(text.slice(at, at + 20))} in a tag`);
    const isLast = root ? slash && name === "TextureAtlas" : isEmpty;
    root ??= attributes;
    if (name === "SubTexture" && !slash) frames.push(attributes);
    if (name === "vertices" && frames.length > 0) frames[frames.length - 1].vertices = true;
    if (isLast && firstChild && frames.length === 0) throw wrongElement("SubTexture", firstChild);
    if (isLast || frames.length > mostFrames) return { ...root, SubTexture: frames };
  }
  throw refuse("it ends before </TextureAtlas>");
}

/**
 * @param {string} expected
 * @param {string | undefined} name
 */
function wrongElement(expected, name) {
  return new TypeError(`atlas: must have a ${expected} element as Starling's XML does, got ${quote(name)}`);
}

/**
 * Phaser's loader and XMLHttpRequest give XML as a DOM document.
 * @param {any} atlas
 */
export function isDocument(atlas) {
  return typeof atlas?.getElementsByTagName === "function";
}

/**
 * As `parseStarling`.
 * @param {any} document A DOM document or its root element.
 */
export function readDocument(document) {
  const root = document.documentElement ?? document;
  if (root.getElementsByTagName("parsererror").length > 0) throw new TypeError("atlas: is not valid XML");
  if (root.tagName !== "TextureAtlas") throw wrongElement("TextureAtlas", root.tagName);
  /** @param {Element} element */
  const attributesOf = (element) =>
    Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, value]));
  const frames = Array.from(root.getElementsByTagName("SubTexture"), (/** @type {Element} */ element) => ({
    ...attributesOf(element),
    vertices: element.getElementsByTagName("vertices")[0],
  }));
  const firstChild = root.firstElementChild?.tagName;
  if (firstChild && frames.length === 0) throw wrongElement("SubTexture", firstChild);
  return { ...attributesOf(root), SubTexture: frames };
}

/**
 * `x`, `y`, `width` and `height` are as the frame lies in the image. The rest are those of the upright original.
 * @param {Fields} place
 */
function readFrame(place) {
  const side = { min: 0, max: limits.maskSide };
  const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => place.integer(key, side));
  const [frameWidth, frameHeight] = ["frameWidth", "frameHeight"].map((key) =>
    place.integer(key, { ...side, fallback: 0 }),
  );
  const isRotated = place.boolean("rotated", false);
  const turned = { region: { x, y, width, height }, turn: isRotated ? CLOCKWISE : undefined };
  if (frameWidth === 0 || frameHeight === 0) {
    return {
      ...turned,
      trim: { x: 0, y: 0 },
      width: isRotated ? height : width,
      height: isRotated ? width : height,
    };
  }
  // These say where the original's corner lies from the trimmed pixels, so they are mostly negative.
  const [left, top] = ["frameX", "frameY"].map(
    (key) => 0 - place.integer(key, { min: -side.max, max: side.max, fallback: 0 }),
  );
  return { ...turned, trim: { x: left, y: top }, width: frameWidth, height: frameHeight };
}

/**
 * Adobe Animate writes a pivot only for the first frame of an animation, so frames whose names differ only in
 * their last digits share it.
 * @param {NamedFrame[]} frames
 */
function addPivots(frames) {
  /** @param {string} name */
  const animationOf = (name) => name.replace(/\d{1,20}$/, "");
  const own = frames.map(({ place }) => {
    const pivot = { x: place.measure("pivotX"), y: place.measure("pivotY") };
    return pivot.x !== 0 || pivot.y !== 0 ? pivot : undefined;
  });
  const latest = new Map();
  frames.forEach(({ name }, i) => {
    if (!latest.get(animationOf(name))) latest.set(animationOf(name), own[i]);
  });
  frames.forEach((frame, i) => {
    const pivot = own[i] ?? latest.get(animationOf(frame.name));
    latest.set(animationOf(frame.name), pivot);
    if (pivot) frame.anchor = { x: pivot.x / (frame.width || 1), y: pivot.y / (frame.height || 1) };
  });
}

/**
 * @param {Fields} root
 * @param {Take} take
 * @returns {Page[]}
 */
export function starlingPages(root, take) {
  const frames = root.children("SubTexture").map((entry) => take(entry.string("name"), entry, readFrame));
  addPivots(frames);
  // As in Starling, the last frame of a name is the one that counts.
  const unique = [...new Map(frames.map((frame) => [frame.name, frame])).values()];
  return [
    { frames: unique, size: { place: root, width: root.measure("width"), height: root.measure("height") } },
  ];
}
