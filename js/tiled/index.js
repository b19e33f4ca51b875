// `hittest/tiled`: the colliders of a map from the Tiled editor.

import { Behaviors } from "../loaders/maps/behavior.js";
import { addToWorld, boundsAround, Shapes } from "../loaders/maps/colliders.js";
import { Files } from "../loaders/maps/files.js";
import { Budget } from "../loaders/maps/limits.js";
import { checkOptions } from "../loaders/maps/options.js";
import { Selection } from "../loaders/maps/selection.js";
import { traceHit, tracePoint } from "../loaders/maps/trace.js";
import { areaAround } from "./chunks.js";
import { Figures } from "./figures.js";
import { chooseLayers } from "./layers.js";
import { insideCell, readLayout } from "./layout.js";
import { readObjectLayer } from "./object-layer.js";
import { parseTiled } from "./parse.js";
import { readProperties } from "./properties.js";
import { readTileLayer } from "./tile-layer.js";
import { Tilesets } from "./tilesets.js";

export { mapLimits as tiledLimits } from "../loaders/maps/limits.js";
export { addToWorld };

/** @import { Bounds, Cell, Shape, Vec } from "../index.js" */
/** @import { Loading } from "./layers.js" */
/** @typedef {import("../loaders/maps/behavior.js").Behavior} Behavior */
/** @typedef {import("../loaders/maps/behavior.js").Properties} Properties */
/** @typedef {import("./tilesets.js").TiledTile} TiledTile */
/** @typedef {import("../loaders/maps/options.js").MapOptions<TiledTile>} TiledOptions */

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
 * @typedef {Omit<import("../loaders/maps/colliders.js").Solid, "layerName"> & { tile: TiledTile | null }} Solid
 *   `tile` is what a tile object shows.
 */
/** @typedef {Identity & Solid} Collider A tile layer or an object. */
/**
 * @typedef {object} TiledMap
 * @property {import("./layout.js").Orientation} orientation
 * @property {number} width Of the map as Tiled draws it. In pixels, as are all sizes.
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

/**
 * Loads a map in the pixels that Tiled draws. Each tile layer becomes a grid, and each object a shape or a point.
 * @param {import("../loaders/source.js").Source} text A TMX or JSON file's text or bytes, or its parsed JSON.
 * @param {TiledOptions} [options]
 * @returns {Promise<TiledMap>}
 */
export async function loadTiled(text, options = {}) {
  checkOptions(options);
  const behaviors = new Behaviors(options);
  const budget = new Budget();
  const files = new Files(parseTiled, options.read, budget);
  const file = files.parse(text, "map", "map");
  const layout = readLayout(file);
  const { orientation, tileWidth, tileHeight, bounds } = layout;
  const shapes = new Shapes();
  /** @type {TiledMap} */
  const map = {
    orientation,
    width: bounds.width,
    height: bounds.height,
    tileWidth,
    tileHeight,
    bounds,
    class: file.string("class", ""),
    properties: readProperties(file, budget),
    colliders: [],
    points: [],
    tiles: new Map(),
    dispose: () => shapes.dispose(),
  };
  /** @type {Loading} */
  const loading = {
    map,
    isInfinite: file.boolean("infinite", false),
    layout,
    budget,
    files,
    shapes,
    figures: new Figures(shapes, budget),
    tilesets: new Tilesets(file.children("tilesets", []), "", files, budget),
    behaviors,
    kinds: new Map(),
    bareShapes: new Map(),
    painted: [],
  };
  try {
    const layers = [];
    const chosen = chooseLayers(file, options.layers, loading);
    for (const layer of chosen) {
      if (layer.type === "tilelayer") layers.push(await readTileLayer(layer, loading));
      else if (layer.type === "objectgroup") layers.push(await readObjectLayer(layer, loading));
    }
    const selection = new Selection(file, layers, options);
    // The game may set a cell to a tile of any tileset.
    if (chosen.some(({ type }) => type === "tilelayer")) await loading.tilesets.openAll();
    for (const layer of layers) layer.build(selection);
    selection.checkRoom(map, cellSampler(loading));
  } catch (error) {
    shapes.dispose();
    throw error;
  }
  if (loading.isInfinite)
    map.bounds = boundsAround(map.colliders.map(({ shape, pose }) => shape.bounds(pose)));
  return map;
}

/**
 * Picks points in the map's cells: for an infinite map, in those around its tiles.
 * @param {Loading} loading
 * @returns {(u: number, v: number) => Vec}
 */
function cellSampler({ layout, painted }) {
  const { column, row, columns, rows } =
    painted.length > 0 ? areaAround(painted) : { column: 0, row: 0, ...layout };
  return (u, v) => insideCell(layout, column + Math.floor(u * columns), row + Math.floor(v * rows));
}

/**
 * The cell that a hit or contact met, by Tiled's column and row, with its global tile id as `value`.
 * @param {{ cell: Cell | null, body?: { shape: Shape } } | null} hit
 * @param {{ shape: Shape }} [collider] The collider or body that was hit, if the hit has no `body`.
 * @returns {import("../loaders/maps/trace.js").MapCell<TiledTile> | null} Null unless a tile layer was hit.
 */
export function cellOf(hit, collider) {
  return traceHit(hit, collider);
}

/**
 * The cell of a layer that collides at a point of the world, as `cellOf` gives it.
 * @param {Vec} point
 * @param {import("../loaders/maps/trace.js").Placed} collider The layer's collider or body, such as `world.pick` finds.
 * @returns {import("../loaders/maps/trace.js").MapCell<TiledTile> | null}
 */
export function cellAt(point, collider) {
  return tracePoint(point, collider);
}
