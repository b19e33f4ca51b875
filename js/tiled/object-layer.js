// Turns the objects of a layer into colliders and points, with what their templates and tiles give them.

import { turn } from "../common/matrix.js";
import { matrixOf } from "../index.js";
import { bodyOptions, isMarked, turnBehavior } from "../loaders/maps/behavior.js";
import { resolvePath } from "../loaders/maps/files.js";
import { drawnPosition, isMarker, readOutline, readPosition, readRotation } from "./figures.js";
import { inherit, readClass, readProperties } from "./properties.js";
import { objectPieces } from "./tile-shapes.js";
import { isEmpty, Tilesets } from "./tilesets.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Properties } from "../loaders/maps/behavior.js" */
/** @import { Selection } from "../loaders/maps/selection.js" */
/** @import { Outline } from "./figures.js" */
/** @import { Layer, Loading, ReadLayer } from "./layers.js" */
/** @import { TileDefinition } from "./tilesets.js" */

/**
 * @typedef {object} Description An object apart from its position.
 * @property {string} name
 * @property {string} class
 * @property {number} rotation
 * @property {Outline} outline
 * @property {number} gid
 * @property {TileDefinition} [tile]
 * @property {Properties} properties Its own and its template's.
 */

/** @type {WeakMap<Fields, Promise<Description>>} */
const templatesOfFiles = new WeakMap();

/**
 * @param {Layer} layer
 * @param {Loading} loading
 * @returns {Promise<ReadLayer>}
 */
export async function readObjectLayer(layer, loading) {
  const objects = layer.fields.children("objects", []).map((object) => {
    return object.has("id") ? object.called(`object ${object.integer("id")}`) : object;
  });
  loading.budget.spend("objects", objects.length, layer.fields);
  // All at once, so that templates are fetched side by side.
  const templates = await Promise.all(objects.map((object) => templateOf(object, loading)));
  /** @type {Description[]} */
  const descriptions = [];
  for (const [index, object] of objects.entries()) {
    descriptions.push(await describe(object, templates[index], loading.tilesets, loading));
  }
  const solids = descriptions.filter(
    ({ tile, outline }) => tile || !(isMarker(outline) || outline.form === "text"),
  );
  const { collides } = layer.behavior;
  return {
    name: layer.name,
    marks:
      collides === true ||
      solids.some(({ tile, properties }) => isMarked(properties) || tile?.tileset.hasMarks),
    draws: collides !== false && solids.some(({ tile }) => tile),
    hasOnlyPoints: solids.length === 0 && objects.length > 0,
    build(selection) {
      for (const [index, object] of objects.entries())
        place(object, descriptions[index], layer, selection, loading);
    },
  };
}

/**
 * @param {Fields} object
 * @param {Loading} loading
 */
async function templateOf(object, loading) {
  const reference = object.string("template", "");
  if (!reference) return undefined;
  const path = resolvePath(reference, "");
  const file = await loading.files.open(path, "template", object);
  if (!templatesOfFiles.has(file)) {
    const base = file.child("object");
    if (base.has("template")) throw base.error("a template cannot use a template: that could be a cycle");
    // A template numbers its tiles by its own tileset, not by the map's.
    const entries = file.has("tileset") ? [file.child("tileset")] : [];
    const tilesets = new Tilesets(entries, path, loading.files, loading.budget);
    templatesOfFiles.set(file, describe(base, undefined, tilesets, loading));
  }
  return templatesOfFiles.get(file);
}

/**
 * As in Tiled, an instance overrides its template's size only as a whole, and its name only if it has one.
 * @param {Fields} object
 * @param {Description | undefined} template
 * @param {Tilesets} tilesets
 * @param {Loading} loading
 * @returns {Promise<Description>}
 */
async function describe(object, template, tilesets, { budget }) {
  const own = readOutline(object);
  const { form, points } = template && own.form === "rectangle" ? template.outline : own;
  const { width, height } = template && !(own.width > 0 && own.height > 0) ? template.outline : own;
  const gid = object.integer("gid", { fallback: 0, min: 0, max: 0xffffffff });
  const tile = isEmpty(gid)
    ? undefined
    : await tilesets.tile(gid, (problem) => object.error(problem, RangeError));
  return {
    name: object.string("name", "") || (template?.name ?? ""),
    class: readClass(object) || (template?.class ?? ""),
    rotation: template && !object.has("rotation") ? template.rotation : readRotation(object),
    outline: { form, points, width, height },
    gid: tile ? gid : (template?.gid ?? 0),
    tile: tile ?? template?.tile,
    properties: inherit([template?.properties, readProperties(object, budget)], object, budget),
  };
}

/**
 * @param {Fields} object
 * @param {Description} description
 * @param {Layer} layer
 * @param {Selection} selection
 * @param {Loading} loading
 */
function place(object, description, layer, selection, loading) {
  const { outline, tile, rotation } = description;
  const { projection } = loading.layout;
  const placed = { place: object, outline, position: readPosition(object), rotation, projection };
  const drawn = drawnPosition(placed);
  const [x, y] = [layer.offset.x + drawn.x, layer.offset.y + drawn.y];
  const identity = {
    layerName: layer.name,
    id: object.integer("id", { fallback: 0 }),
    name: description.name,
    class: description.class || (tile?.info.class ?? ""),
    properties: inherit([tile?.info.properties, description.properties], object, loading.budget),
  };
  if (!tile && outline.form === "text") return;
  if (!tile && isMarker(outline)) {
    loading.map.points.push({ x, y, ...identity });
    return;
  }
  const own = loading.behaviors.of(description.properties, object);
  const inherited = { ...layer.behavior, ...own };
  if (!tile && !selection.keeps(inherited)) return;
  const pieces = tile
    ? objectPieces(tile, description.gid, placed, own, loading)
    : [{ ...loading.figures.figure(placed), behavior: own }];
  const turning = matrixOf({ x: 0, y: 0, rotation });
  for (const { shape, behavior, offset } of pieces) {
    if (!selection.keeps(inherited, behavior)) continue;
    const shift = turn(turning, offset);
    const pose = { x: x + shift.x, y: y + shift.y, rotation };
    object.blame(() => shape.bounds(pose));
    const options = bodyOptions({ ...layer.behavior, ...turnBehavior(behavior, turning) });
    loading.map.colliders.push({ shape, pose, options, ...identity, tile: tile?.info ?? null });
  }
}
