// Turns the layers of a level into colliders and points.

import { limits } from "../index.js";
import { quote } from "../loaders/fields.js";
import { firstOfEach, makeGrids } from "../loaders/maps/grids.js";
import { refuseMissing } from "../loaders/maps/options.js";
import { markOfName } from "../loaders/maps/selection.js";
import { readIntGrid, readTiles } from "./cells.js";
import { readFieldValues, readNames, readPair } from "./parse.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Vec } from "../index.js" */
/** @import { Kind } from "../loaders/maps/grids.js" */
/** @import { Selection, Survey } from "../loaders/maps/selection.js" */
/** @import { Definitions, LdtkTile, Palette } from "./definitions.js" */
/** @import { LdtkLevel } from "./levels.js" */

/**
 * @typedef {object} Loading What the levels of one project share while they load.
 * @property {import("./index.js").LdtkMap} map The result so far.
 * @property {Set<string> | undefined} wanted Names or paths of layers.
 * @property {Definitions} definitions
 * @property {import("../loaders/maps/limits.js").Budget} budget
 * @property {import("../loaders/maps/colliders.js").Shapes} shapes
 * @property {import("../loaders/maps/behavior.js").Behaviors<LdtkTile>} behaviors
 * @property {Map<string, Kind & { stored: number }>} kinds With the value that their cells hold.
 * @property {Map<Palette, Map<number, Kind>>} placed The kinds of each tileset, by the value that their cells hold.
 * @property {Set<number>} sharedValues Those that mean one thing in one layer and another in the next.
 */
/** @typedef {{ fields: Fields, name: string, type: string, level: LdtkLevel, origin: Vec }} Layer */
/** @typedef {Survey & { build?: (selection: Selection) => void }} ReadLayer `build` adds its colliders to the map. */

const TYPES = ["IntGrid", "Entities", "Tiles", "AutoLayer"];

/**
 * @param {readonly string[] | undefined} wanted Names of layers, or paths such as "Level_0/Walls".
 * @param {Definitions} definitions
 * @param {{ level: LdtkLevel }[]} entries
 */
export function checkLayerNames(wanted = [], definitions, entries) {
  const layers = new Set(definitions.layerNames());
  const levels = new Set(entries.map(({ level }) => level.name));
  const missing = wanted.filter((choice) => {
    const cut = choice.lastIndexOf("/");
    return !layers.has(choice.slice(cut + 1)) || (cut !== -1 && !levels.has(choice.slice(0, cut)));
  });
  refuseMissing("layer", missing, layers);
}

/**
 * In the file's order, which is from the top layer down. Hidden layers count, as they do in Tiled maps.
 * @param {Fields} content Holds the level's `layerInstances`.
 * @param {LdtkLevel} level
 * @param {Loading} loading
 * @returns {ReadLayer[]}
 */
export function readLayers(content, level, loading) {
  const { wanted, budget } = loading;
  budget.spend("objects", content.list("layerInstances").length, content);
  return content.children("layerInstances").flatMap((entry) => {
    const name = entry.string("__identifier");
    if (wanted && !wanted.has(name) && !wanted.has(`${level.name}/${name}`)) return [];
    const fields = entry.called(`layer ${quote(name)}`);
    const type = fields.string("__type");
    if (!TYPES.includes(type)) throw fields.error(`the type ${quote(type)} is not supported`, RangeError);
    const origin = {
      x: level.bounds.x + fields.measure("__pxTotalOffsetX"),
      y: level.bounds.y + fields.measure("__pxTotalOffsetY"),
    };
    const layer = { fields, name, type, level, origin };
    if (type === "Entities") {
      loadEntities(layer, loading);
      return [{ name, marks: false, draws: false, hasOnlyPoints: true }];
    }
    // An auto-layer is the art of an IntGrid layer, and is often named after it.
    const mayCollide = wanted || type === "IntGrid" || (type === "Tiles" && markOfName(name).collides);
    return [mayCollide ? readCellLayer(layer, loading) : { name, marks: false, draws: false }];
  });
}

/**
 * Each level has its own instance of a layer. Together they count as one layer.
 * @param {Survey[]} instances
 */
export function surveyLayers(instances) {
  /** @type {Map<string, Survey>} */
  const layers = new Map();
  for (const instance of instances)
    if (!layers.get(instance.name)?.draws) layers.set(instance.name, instance);
  return [...layers.values()];
}

/**
 * @param {Layer} layer
 * @param {Loading} loading
 * @returns {ReadLayer}
 */
function readCellLayer({ fields, name, type, level, origin }, loading) {
  const { map, budget } = loading;
  const [columns, rows] = ["__cWid", "__cHei"].map((key) =>
    fields.integer(key, { min: 1, max: limits.gridSide }),
  );
  const size = fields.integer("__gridSize", { min: 1 });
  const read = type === "IntGrid" ? readIntGrid : readTiles;
  const { sheets, legend } = read(fields, { columns, rows, size }, loading);
  const identity = { layerName: name, level, id: fields.string("iid", ""), name, class: type, tile: null };
  const behavior = markOfName(name);
  const shared = { place: fields, cellWidth: size, cellHeight: size, pose: origin, behavior };
  const parts = sheets.map((cells) => ({ cells, values: [...firstOfEach(cells, fields, budget).keys()] }));
  return {
    name,
    marks: behavior.collides === true,
    draws: behavior.collides !== false && parts.some(({ values }) => values.length > 0),
    build(selection) {
      const list = listerOf(loading);
      const layer = { ...shared, legend: { ...legend, list }, selection };
      for (const { cells, values } of parts) {
        for (const solid of makeGrids({ column: 0, row: 0, columns, rows, cells }, values, layer, loading)) {
          map.colliders.push({ ...solid, ...identity, properties: {} });
        }
      }
    },
  };
}

/**
 * Each IntGrid layer numbers its values from 1. `map.tiles` leaves out a value that has two meanings.
 * @param {Loading} loading
 * @returns {import("../loaders/maps/grids.js").Legend["list"]}
 */
function listerOf({ map, sharedValues }) {
  return (value, { tile }) => {
    if ((map.tiles.get(value) ?? tile) !== tile) sharedValues.add(value);
    if (sharedValues.has(value)) map.tiles.delete(value);
    else map.tiles.set(value, /** @type {LdtkTile} */ (tile));
  };
}

/**
 * @param {Layer} layer
 * @param {Loading} loading
 */
function loadEntities({ fields, name: layerName, level, origin }, { map, budget, definitions }) {
  budget.spend("objects", fields.list("entityInstances").length, fields);
  for (const entity of fields.children("entityInstances")) {
    const name = entity.string("__identifier");
    // Before LDtk 0.8, only an entity's definition had its size and pivot.
    const definition = () => definitions.find("entities", entity, "defUid");
    const sized = entity.has("width") ? entity : definition();
    const [width, height] = ["width", "height"].map((key) => sized.number(key, { min: 0 }));
    const pivot = entity.has("__pivot")
      ? readPair(entity, "__pivot")
      : { x: definition().measure("pivotX"), y: definition().measure("pivotY") };
    const position = readPair(entity, "px");
    const [x, y] = [origin.x + position.x, origin.y + position.y];
    map.points.push({
      x,
      y,
      bounds: { x: x - pivot.x * width, y: y - pivot.y * height, width, height },
      layerName,
      level,
      id: entity.string("iid", ""),
      name,
      class: name,
      tags: readNames(entity, "__tags", budget),
      properties: readFieldValues(entity, budget),
    });
  }
}
