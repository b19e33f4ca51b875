// Tells apart the sprites that Aseprite packed into one sheet. The file does not list them.

import { isFileName, parseName, titleBefore } from "./names.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { NamedFrame } from "./frames.js" */
/** @import { Entry, Tag } from "./names.js" */
/**
 * @typedef {object} Sprite
 * @property {string} title In lower-case words. Empty if the names of its frames do not hold it.
 * @property {NamedFrame[]} frames
 * @property {Entry[]} entries What the name of each frame says.
 */

/**
 * Numbers the sprites that share a title, as those of "{title}_{tag}" tags do. A sprite's tags start ever later,
 * so a tag that starts no later than the one before it belongs to the next sprite.
 * @param {Entry[]} entries
 * @param {Set<Tag>} sharedTags Those whose name is listed more than once, and whose place is thus unsure.
 */
function partsByTags(entries, sharedTags) {
  /** @type {Map<Tag, number>} */
  const parts = new Map();
  let [part, from] = [0, -1];
  return entries.map(({ title, tag, hasHash }, index) => {
    if (title !== entries[index - 1]?.title) [part, from] = [0, -1];
    if (!tag || hasHash || sharedTags.has(tag)) return part;
    if (!parts.has(tag)) parts.set(tag, tag.from <= from ? part + 1 : part);
    [part, from] = [parts.get(tag) ?? 0, tag.from];
    return part;
  });
}

/**
 * How often each name has come up before, apart from frames in a row that share it.
 * @param {NamedFrame[]} frames
 */
function roundsOfNames(frames) {
  /** @type {Map<string, number>} */
  const rounds = new Map();
  let round = 0;
  return frames.map(({ name }, index) => {
    if (name !== frames[index - 1]?.name && rounds.get(name) === round) round++;
    rounds.set(name, round);
    return round;
  });
}

/**
 * @param {NamedFrame[]} frames
 * @param {Fields} meta
 * @param {string[]} sliceNames
 * @returns {Sprite[]} In the file's order.
 */
export function findSprites(frames, meta, sliceNames) {
  const layers = new Set(meta.children("layers", []).map((layer) => layer.string("name", "")));
  /** @type {Map<string, Tag[]>} */
  const namesakes = new Map();
  for (const listed of meta.children("frameTags", [])) {
    const name = listed.string("name", "");
    if (!namesakes.has(name)) namesakes.set(name, []);
    namesakes.get(name)?.push({ from: listed.integer("from"), to: listed.integer("to") });
  }
  const tags = new Map(Array.from(namesakes, ([name, [first]]) => [name, first]));
  const shared = new Map(
    [...namesakes.values()].filter(({ length }) => length > 1).map((all) => [all[0], all]),
  );
  const entries = frames.map(({ name }) => parseName(name, layers, tags));

  // Words that differ may also be layers or tags, unless the file lists those or its slices point to several sprites.
  const titles = new Set(entries.map(({ title }) => title));
  const repeatsSlices = new Set(sliceNames).size < sliceNames.length;
  const trustsTitles =
    (layers.size > 0 && meta.has("frameTags")) ||
    repeatsSlices ||
    sliceNames.every((name) => titleBefore(name, titles));
  const parts = partsByTags(entries, new Set(shared.keys()));
  const rounds = roundsOfNames(frames);
  /** @type {Map<string, Sprite>} */
  const sprites = new Map();
  frames.forEach((frame, i) => {
    const { title } = entries[i];
    const canvas = frame.place.has("sourceSize") ? [frame.width, frame.height] : [];
    const isTitled = trustsTitles || isFileName(frame.name);
    const key = JSON.stringify([isTitled && title, canvas, parts[i], repeatsSlices && rounds[i]]);
    const sprite = sprites.get(key) ?? { title, frames: [], entries: [] };
    sprites.set(key, sprite);
    sprite.frames.push(frame);
    sprite.entries.push(entries[i]);
  });

  // Tags are listed sprite by sprite, so the second sprite to use "idle" means the second tag of that name.
  for (const sprite of sprites.values()) {
    /** @type {Map<Tag | undefined, Tag | undefined>} */
    const own = new Map();
    for (const entry of sprite.entries) {
      if (!own.has(entry.tag)) own.set(entry.tag, (entry.tag && shared.get(entry.tag)?.shift()) ?? entry.tag);
      entry.tag = own.get(entry.tag);
    }
  }
  return [...sprites.values()];
}
