// `hittest/tiled`: the colliders of a map from the Tiled editor.

import { quote } from "../common/fields.js";
import { World } from "../index.js";
import { Figures } from "./figures.js";
import { Files, parseFile } from "./files.js";
import { chooseLayers } from "./layers.js";
import { Budget } from "./limits.js";
import { loadObjectLayer } from "./object-layer.js";
import { readProperties } from "./properties.js";
import { loadTileLayer } from "./tile-layer.js";
import { Tilesets } from "./tilesets.js";

export { tiledLimits } from "./limits.js";

/** @import { Body, Bounds, Placement, Shape, Vec } from "../index.js" */
/** @typedef {import("./properties.js").Behavior} Behavior */
/** @typedef {import("./properties.js").Properties} Properties */
/** @typedef {import("./tilesets.js").TiledTile} TiledTile */

/**
 * @typedef {object} TiledOptions
 * @property {readonly string[]} [layers]
 *   Names, or paths such as "Level/Walls", of layers and groups. Default: all.
 * @property {import("./files.js").Read} [read]
 *   Gets an external tileset or template by its path from the map's folder.
 * @property {(tile: TiledTile) => Behavior | boolean | null | undefined} [tile]
 *   Says how a kind of tile collides, over what its properties say. False or null: not at all.
 */
/**
 * @typedef {object} Identity
 * @property {string} layerName
 * @property {number} id The object's, or the tile layer's.
 * @property {string} name
 * @property {string} class
 * @property {Properties} properties With those of its template and tile.
 */
/** @typedef {Identity & Vec} TiledPoint */
/**
 * @typedef {object} Solid
 * @property {Shape} shape
 * @property {Placement} pose
 * @property {Behavior & { static: boolean }} options For `world.add`.
 * @property {TiledTile | null} tile What a tile object shows.
 */
/** @typedef {Identity & Solid} Collider A tile layer or an object. */
/**
 * @typedef {object} TiledMap
 * @property {number} width In pixels, as are all sizes.
 * @property {number} height
 * @property {number} tileWidth
 * @property {number} tileHeight
 * @property {Bounds} bounds The map's rectangle; for an infinite map, the box around its colliders.
 * @property {string} class
 * @property {Properties} properties
 * @property {Collider[]} colliders In the file's order.
 * @property {TiledPoint[]} points
 * @property {Map<number, TiledTile>} tiles By the value of a grid's cell.
 * @property {() => void} dispose Optional: frees the shapes that no body holds.
 */

/** @param {TiledOptions} options */
function checkOptions(options) {
  if (typeof options !== "object" || options === null) throw new TypeError("options must be an object");
  const { layers } = options;
  if (layers !== undefined && !(Array.isArray(layers) && layers.every((name) => typeof name === "string"))) {
    throw new TypeError("options.layers must be an array of layer names");
  }
  for (const key of /** @type {const} */ (["read", "tile"])) {
    if (options[key] !== undefined && typeof options[key] !== "function") {
      throw new TypeError(`options.${key} must be a function`);
    }
  }
}

/**
 * @param {Collider[]} colliders
 * @returns {Bounds}
 */
function boundsAround(colliders) {
  const [first = { x: 0, y: 0, width: 0, height: 0 }, ...rest] = colliders.map((c) => c.shape.bounds(c.pose));
  return rest.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [
      Math.max(a.x + a.width, b.x + b.width),
      Math.max(a.y + a.height, b.y + b.height),
    ];
    return { x, y, width: right - x, height: bottom - y };
  }, first);
}

/**
 * Loads an orthogonal map. Each tile layer becomes a grid, and each object a shape or a point.
 * @param {import("./files.js").Source} text A TMX or JSON file's text or bytes, or its parsed JSON.
 * @param {TiledOptions} [options]
 * @returns {Promise<TiledMap>}
 */
export async function loadTiled(text, options = {}) {
  checkOptions(options);
  const budget = new Budget();
  const file = parseFile(text, "map", "map", budget);
  const orientation = file.string("orientation", "orthogonal");
  if (orientation !== "orthogonal") {
    throw file.error(`the orientation ${quote(orientation)} is not supported, only "orthogonal"`, RangeError);
  }
  const [tileWidth, tileHeight] = [
    file.integer("tilewidth", { min: 1 }),
    file.integer("tileheight", { min: 1 }),
  ];
  const width = file.integer("width", { min: 0 }) * tileWidth;
  const height = file.integer("height", { min: 0 }) * tileHeight;
  const figures = new Figures(budget);
  /** @type {TiledMap} */
  const map = {
    width,
    height,
    tileWidth,
    tileHeight,
    bounds: { x: 0, y: 0, width, height },
    class: file.string("class", ""),
    properties: readProperties(file, budget),
    colliders: [],
    points: [],
    tiles: new Map(),
    dispose: () => figures.dispose(),
  };
  const files = new Files(options.read, budget);
  const tilesets = new Tilesets(file.children("tilesets", []), "", files, budget);
  const isInfinite = file.boolean("infinite", false);
  const loading = {
    map,
    isInfinite,
    budget,
    files,
    figures,
    tilesets,
    chooseTile: options.tile,
    cellTiles: new Map(),
  };
  try {
    for (const layer of chooseLayers(file, options.layers, budget)) {
      if (layer.type === "tilelayer") await loadTileLayer(layer, loading);
      else if (layer.type === "objectgroup") await loadObjectLayer(layer, loading);
    }
  } catch (error) {
    figures.dispose();
    throw error;
  }
  if (isInfinite) map.bounds = boundsAround(map.colliders);
  return map;
}

/**
 * Adds each collider as a static body whose `data` is the collider.
 * @param {World<any>} world
 * @param {{ colliders: readonly Collider[] }} map
 * @returns {Body<Collider>[]}
 */
export function addToWorld(world, map) {
  if (!(world instanceof World)) throw new TypeError("world must be a World");
  if (!Array.isArray(map?.colliders)) throw new TypeError("map must be the awaited result of loadTiled");
  return map.colliders.map((data) => world.add(data.shape, data.pose, { ...data.options, data }));
}
