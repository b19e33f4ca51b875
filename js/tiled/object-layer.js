// Turns the objects of a layer into colliders and points, with what their templates and tiles give them.

import { compose, translation, turn } from "../common/matrix.js";
import { box, compound, matrixOf } from "../index.js";
import { isMarker, readOutline, readRotation } from "./figures.js";
import { resolvePath } from "./files.js";
import { behaviorOf, inherit, readClass, readProperties, turnBehavior } from "./properties.js";
import { tileBehavior } from "./tile-layer.js";
import { imageMatrix, isEmpty, Tilesets } from "./tilesets.js";

/** @import { Fields } from "../common/fields.js" */
/** @import { Outline } from "./figures.js" */
/** @import { Layer, Loading } from "./layers.js" */
/** @import { Properties } from "./properties.js" */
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
 */
export async function loadObjectLayer(layer, loading) {
  const objects = layer.fields.children("objects", []).map((object) => {
    return object.has("id") ? object.called(`object ${object.integer("id")}`) : object;
  });
  loading.budget.spend("objects", objects.length, layer.fields);
  // All at once, so that templates are fetched side by side.
  const templates = await Promise.all(objects.map((object) => templateOf(object, loading)));
  for (const [index, object] of objects.entries()) {
    place(object, await describe(object, templates[index], loading.tilesets, loading), layer, loading);
  }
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
 * @param {Loading} loading
 */
function place(object, description, layer, loading) {
  const { outline, tile, rotation } = description;
  const x = layer.offset.x + object.number("x", { fallback: 0 });
  const y = layer.offset.y + object.number("y", { fallback: 0 });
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
  const fromTile = tile ? tileBehavior(tile, loading) : {};
  if (!fromTile) return;

  const { shape, offset, image } = tile
    ? tileFigure(object, description, tile, loading)
    : { ...loading.figures.figure(outline, object), image: translation(0, 0) };
  const turning = matrixOf({ x: 0, y: 0, rotation });
  const shift = turn(turning, offset);
  const pose = { x: x + shift.x, y: y + shift.y, rotation };
  object.blame(() => shape.bounds(pose));
  const behavior = { ...fromTile, ...behaviorOf(description.properties, object) };
  const options = { static: true, ...layer.behavior, ...turnBehavior(behavior, compose(turning, image)) };
  loading.map.colliders.push({ shape, pose, options, ...identity, tile: tile?.info ?? null });
}

/**
 * The tile's collision shapes, else its rectangle, about the point that the object is aligned by.
 * @param {Fields} object
 * @param {Description} description
 * @param {TileDefinition} tile
 * @param {Loading} loading
 */
function tileFigure(object, { gid, outline }, tile, { figures }) {
  const [width, height] = [outline.width || tile.width, outline.height || tile.height];
  const { alignment } = tile.tileset;
  const corner = translation(-alignment.x * width, -alignment.y * height);
  const image = compose(corner, imageMatrix(tile, gid, width, height));
  const parts = figures.parts(tile.objects, image);
  const shape = object.blame(() => {
    if (parts.length > 0) return figures.keep(compound(parts));
    const drawn = figures.keep(box(tile.width, tile.height)).bounds(image);
    const anchor = { x: -drawn.x / drawn.width, y: -drawn.y / drawn.height };
    return figures.keep(box(drawn.width, drawn.height, { anchor }));
  });
  return { shape, offset: { x: 0, y: 0 }, image };
}
