// Places a project's levels in their worlds, and picks out those to load.

import { quote } from "../loaders/fields.js";
import { resolvePath } from "../loaders/maps/files.js";
import { isNames, refuseMissing } from "../loaders/maps/options.js";
import { readFieldValues } from "./parse.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Budget } from "../loaders/maps/limits.js" */

/**
 * @typedef {object} LdtkLevel
 * @property {string} id Its `iid`.
 * @property {string} name
 * @property {string} worldName Empty unless the project has multiple worlds.
 * @property {import("../index.js").Bounds} bounds In its world's pixels.
 * @property {number} depth Levels of different depths may lie over one another.
 * @property {import("../loaders/maps/behavior.js").Properties} properties Its fields.
 */
/**
 * @typedef {object} LevelOptions
 * @property {readonly string[]} [worlds] Names or `iid`s of the worlds to load. Default: the first, unless `levels` is given.
 * @property {readonly string[] | ((level: LdtkLevel) => boolean)} [levels]
 *   Names or `iid`s of the levels to load, or a test for them. Default: those at depth 0, or else at the
 *   depth of the world's first level.
 */
/** @typedef {{ level: LdtkLevel, place: Fields }} Entry */

const LAYOUTS = ["Free", "GridVania", "LinearHorizontal", "LinearVertical"];

/**
 * A linear layout saves no positions: its levels follow one another from the origin, edge to edge.
 * @param {Fields} world An entry of `worlds`, or a project that has none.
 * @param {string} worldName
 * @param {Budget} budget
 * @returns {Entry[]}
 */
function readLevels(world, worldName, budget) {
  // Before LDtk 0.6 there were no layouts.
  const layout = world.string("worldLayout", "LinearHorizontal");
  if (!LAYOUTS.includes(layout))
    throw world.error(`the layout ${quote(layout)} is not supported`, RangeError);
  budget.spend("objects", world.list("levels").length, world);
  const next = { x: 0, y: 0 };
  return world.children("levels").map((entry) => {
    const name = entry.string("identifier");
    const place = entry.called(`level ${quote(name)}`);
    const [width, height] = ["pxWid", "pxHei"].map((key) => place.number(key, { min: 0 }));
    const { x, y } = layout.startsWith("Linear")
      ? next
      : { x: place.number("worldX"), y: place.number("worldY") };
    if (layout === "LinearHorizontal") next.x += width;
    else next.y += height;
    const level = {
      id: place.string("iid", ""),
      name,
      worldName,
      bounds: { x, y, width, height },
      depth: place.integer("worldDepth", { fallback: 0 }),
      properties: readFieldValues(place, budget),
    };
    return { level, place };
  });
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => { name: string, id: string }} identify
 * @param {readonly string[] | undefined} wanted
 * @param {"level" | "world"} kind
 */
function pick(things, identify, wanted, kind) {
  if (wanted === undefined) return things;
  const identities = things.map(identify);
  const known = new Set(identities.flatMap(({ name, id }) => [name, id]).filter(Boolean));
  const missing = wanted.filter((choice) => !known.has(choice));
  refuseMissing(kind, missing, identities.map(({ name }) => name).filter(Boolean));
  const choices = new Set(wanted);
  return things.filter((_, i) => choices.has(identities[i].name) || choices.has(identities[i].id));
}

/**
 * @param {Fields} project
 * @param {LevelOptions & { layers?: readonly string[] }} options
 * @param {Budget} budget
 * @returns {{ chosen: Entry[], all: Entry[] }} In the file's order. `all` are those of the chosen worlds.
 */
export function chooseLevels(project, { worlds, levels, layers = [] }, budget) {
  if (worlds !== undefined && !isNames(worlds))
    throw new TypeError("options.worlds must be an array of world names");
  if (levels !== undefined && !isNames(levels) && typeof levels !== "function") {
    throw new TypeError("options.levels must be an array of level names, or a function");
  }
  budget.spend("objects", project.list("worlds", []).length, project);
  const listed = project.children("worlds", []).map((entry) => {
    const name = entry.string("identifier");
    return { place: entry.called(`world ${quote(name)}`), name, id: entry.string("iid", "") };
  });
  if (listed.length === 0) listed.push({ place: project, name: "", id: project.string("dummyWorldIid", "") });
  const byWorld = pick(listed, (world) => world, worlds, "world").map(({ place, name }) =>
    readLevels(place, name, budget),
  );
  const all = byWorld.flat();
  if (typeof levels === "function") return { chosen: all.filter(({ level }) => levels(level)), all };
  if (levels) return { chosen: pick(all, ({ level }) => level, levels, "level"), all };
  // Worlds and depths each have a plane of their own in LDtk, but would share one here.
  const loaded = worlds ? byWorld : byWorld.filter((entries) => entries.length > 0).slice(0, 1);
  const floor = new Set(loaded.flatMap(groundFloor));
  // A path such as "Cellar/Walls" chooses its level too.
  const named = new Set(layers.flatMap((path) => /^(.*)\//s.exec(path)?.[1] ?? []));
  return { chosen: all.filter((entry) => floor.has(entry) || named.has(entry.level.name)), all };
}

/**
 * The levels of a world that lie at depth 0, or else at the depth of its first level.
 * @param {Entry[]} entries
 */
function groundFloor(entries) {
  const depth = entries.some(({ level }) => level.depth === 0) ? 0 : entries[0]?.level.depth;
  return entries.filter(({ level }) => level.depth === depth);
}

/**
 * The object that holds a level's layers: the level itself, or its own file.
 * @param {Fields} level
 * @param {import("../loaders/maps/files.js").Files} files
 */
export async function openLevel(level, files) {
  if (level.has("layerInstances") || !level.has("externalRelPath")) return level;
  const path = resolvePath(level.string("externalRelPath"), "");
  const file = await files.open(path, "level", level);
  const [expected, found] = [level, file].map((each) => each.get("iid"));
  if (expected && found && expected !== found) {
    throw file.error(
      `holds another level than ${quote(level.string("identifier"))}: its iid is ${quote(found)}`,
    );
  }
  return file;
}
