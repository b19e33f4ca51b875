// `hittest/ldtk`: the colliders and entities of a project from the LDtk editor.

import { Behaviors } from "../loaders/maps/behavior.js";
import { addToWorld, boundsAround, Shapes } from "../loaders/maps/colliders.js";
import { Files } from "../loaders/maps/files.js";
import { Budget } from "../loaders/maps/limits.js";
import { checkOptions } from "../loaders/maps/options.js";
import { Selection } from "../loaders/maps/selection.js";
import { traceHit, tracePoint } from "../loaders/maps/trace.js";
import { Definitions } from "./definitions.js";
import { checkLayerNames, readLayers, surveyLayers } from "./layers.js";
import { chooseLevels, openLevel } from "./levels.js";
import { parseLdtk } from "./parse.js";

export { mapLimits as ldtkLimits } from "../loaders/maps/limits.js";
export { addToWorld };

/** @import { Bounds, Cell, Shape, Vec } from "../index.js" */
/** @typedef {import("../loaders/maps/behavior.js").Behavior} Behavior */
/** @typedef {import("../loaders/maps/behavior.js").Properties} Properties */
/** @typedef {import("./definitions.js").LdtkTile} LdtkTile */
/** @typedef {import("./levels.js").LdtkLevel} LdtkLevel */
/** @typedef {import("../loaders/maps/options.js").MapOptions<LdtkTile> & import("./levels.js").LevelOptions} LdtkOptions */

/**
 * @typedef {object} Identity
 * @property {string} layerName
 * @property {LdtkLevel} level
 * @property {string} id The `iid` of the layer or entity.
 * @property {string} name Its identifier.
 * @property {string} class An entity's identifier, or a layer's type: "IntGrid", "Tiles" or "AutoLayer".
 * @property {Properties} properties An entity's fields.
 */
/** @typedef {Identity & Vec & { bounds: Bounds, tags: string[] }} LdtkEntity At its pivot, in the world's pixels. */
/** @typedef {Identity & import("../loaders/maps/colliders.js").Solid & { tile: null }} Collider One layer of one level. */
/**
 * @typedef {object} LdtkMap
 * @property {number} width Of `bounds`. In pixels, as are all sizes.
 * @property {number} height
 * @property {number} tileWidth The project's default grid size. Each layer has its own.
 * @property {number} tileHeight
 * @property {Bounds} bounds The box around the levels.
 * @property {string} class Empty, as are the `properties`: only levels and entities have fields.
 * @property {Properties} properties
 * @property {LdtkLevel[]} levels Those loaded, in the file's order.
 * @property {Collider[]} colliders
 * @property {LdtkEntity[]} points The entities.
 * @property {Map<number, LdtkTile>} tiles By the value of a grid's cell, unless two layers use that value.
 * @property {() => void} dispose Optional: frees the shapes that no body holds.
 */

/**
 * Loads a project. Each IntGrid layer of each level becomes a grid, and each entity a point.
 * An auto-layer collides only if `options.layers` names it, and a tile layer also if its name says collision.
 * @param {import("../loaders/source.js").Source} text An .ldtk file's text or bytes, or its parsed JSON.
 * @param {LdtkOptions} [options]
 * @returns {Promise<LdtkMap>}
 */
export async function loadLdtk(text, options = {}) {
  checkOptions(options, "levels", "worlds");
  const behaviors = new Behaviors(options);
  const budget = new Budget();
  const files = new Files(parseLdtk, options.read, budget);
  const project = files.parse(text, "project", "project");
  const definitions = new Definitions(project.child("defs"), budget);
  const { chosen, all } = chooseLevels(project, options, budget);
  checkLayerNames(options.layers, definitions, all);
  // All at once, so that level files are fetched side by side.
  const contents = await Promise.all(chosen.map(({ place }) => openLevel(place, files)));

  const levels = chosen.map(({ level }) => level);
  const bounds = boundsAround(levels.map((level) => level.bounds));
  const gridSize = project.integer("defaultGridSize", { min: 1, fallback: 16 });
  const shapes = new Shapes();
  /** @type {LdtkMap} */
  const map = {
    width: bounds.width,
    height: bounds.height,
    tileWidth: gridSize,
    tileHeight: gridSize,
    bounds,
    class: "",
    properties: {},
    levels,
    colliders: [],
    points: [],
    tiles: new Map(),
    dispose: () => shapes.dispose(),
  };
  const loading = {
    map,
    wanted: options.layers && new Set(options.layers),
    definitions,
    budget,
    shapes,
    behaviors,
    kinds: new Map(),
    placed: new Map(),
    sharedValues: new Set(),
  };
  try {
    const layers = levels.flatMap((level, index) => readLayers(contents[index], level, loading));
    const selection = new Selection(project, surveyLayers(layers), options);
    for (const layer of layers) layer.build?.(selection);
    if (levels.length > 0)
      selection.checkRoom(map, (u, v, i) => pointIn(levels[i % levels.length].bounds, u, v));
  } catch (error) {
    shapes.dispose();
    throw error;
  }
  return map;
}

/**
 * @param {Bounds} bounds
 * @param {number} u A fraction of its width.
 * @param {number} v
 */
function pointIn({ x, y, width, height }, u, v) {
  return { x: x + u * width, y: y + v * height };
}

/**
 * The cell that a hit or contact met, by its column and row in the level, with its IntGrid value or tile id.
 * @param {{ cell: Cell | null, body?: { shape: Shape } } | null} hit
 * @param {{ shape: Shape }} [collider] The collider or body that was hit, if the hit has no `body`.
 * @returns {import("../loaders/maps/trace.js").MapCell<LdtkTile> | null} Null unless a layer was hit.
 */
export function cellOf(hit, collider) {
  return traceHit(hit, collider);
}

/**
 * The cell of a layer that collides at a point of the world, as `cellOf` gives it.
 * @param {Vec} point
 * @param {import("../loaders/maps/trace.js").Placed} collider The layer's collider or body, such as `world.pick` finds.
 * @returns {import("../loaders/maps/trace.js").MapCell<LdtkTile> | null}
 */
export function cellAt(point, collider) {
  return tracePoint(point, collider);
}
