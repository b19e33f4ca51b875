// Walks a map's tree of layers and picks out those to load.

import { quote } from "../loaders/fields.js";
import { checkNesting } from "../loaders/maps/limits.js";
import { refuseMissing } from "../loaders/maps/options.js";
import { markOfName } from "../loaders/maps/selection.js";
import { readProperties } from "./properties.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Behaviors, Overrides, Properties } from "../loaders/maps/behavior.js" */
/** @import { Area, Kind } from "../loaders/maps/grids.js" */
/** @import { Selection } from "../loaders/maps/selection.js" */
/** @import { Layout, Size } from "./layout.js" */

/**
 * @typedef {object} Layer A layer with what its groups pass down to it.
 * @property {Fields} fields
 * @property {string} type
 * @property {string} name
 * @property {import("../index.js").Vec} offset
 * @property {Properties} properties Its own.
 * @property {Overrides} behavior
 */
/**
 * @typedef {object} Loading What the layers of one map share while they load.
 * @property {import("./index.js").TiledMap} map The result so far.
 * @property {boolean} isInfinite
 * @property {Layout & Size} layout
 * @property {import("../loaders/maps/limits.js").Budget} budget
 * @property {import("../loaders/maps/files.js").Files} files
 * @property {import("../loaders/maps/colliders.js").Shapes} shapes
 * @property {import("./figures.js").Figures} figures
 * @property {import("./tilesets.js").Tilesets} tilesets
 * @property {Behaviors<import("./tilesets.js").TiledTile>} behaviors
 * @property {Map<number, Kind>} kinds By the value of a cell.
 * @property {Map<string, import("../index.js").Shape | undefined>} bareShapes Of tiles without collision shapes.
 * @property {Area[]} painted Where an infinite map's layers have tiles.
 */
/**
 * @typedef {import("../loaders/maps/selection.js").Survey & { build: (selection: Selection) => void }} ReadLayer
 *   A layer that is read. `build` adds its colliders and points to the map, once it is known what collides.
 */

const TYPES = ["tilelayer", "objectgroup", "imagelayer", "group"];

/**
 * In the file's order. Hidden layers count: the layer that collides is often one of them.
 * @param {Fields} map
 * @param {readonly string[] | undefined} wanted Names or paths of layers and groups.
 * @param {Loading} loading
 */
export function chooseLayers(map, wanted, { budget, behaviors }) {
  /** @type {Layer[]} */
  const chosen = [];
  /** @type {string[]} */
  const paths = [];
  const missing = new Set(wanted);

  /**
   * @param {Fields} parent
   * @param {Pick<Layer, "offset" | "behavior"> & { path: string, isChosen: boolean }} above
   */
  function walk(parent, above) {
    checkNesting(parent);
    for (const entry of parent.children("layers", parent === map ? undefined : [])) {
      const name = entry.string("name", "");
      const fields = entry.called(`layer ${quote(name)}`);
      const path = above.path + name;
      paths.push(path);
      const matches = wanted?.filter((choice) => choice === name || choice === path) ?? [];
      for (const choice of matches) missing.delete(choice);
      const isChosen = above.isChosen || matches.length > 0;
      const type = fields.string("type");
      if (!isChosen && type !== "group") continue;
      if (!TYPES.includes(type)) throw fields.error(`the type ${quote(type)} is not supported`, RangeError);
      budget.spend("objects", 1, fields);
      const properties = readProperties(fields, budget);
      const behavior = { ...above.behavior, ...markOfName(name), ...behaviors.of(properties, fields) };
      const offset = {
        x: above.offset.x + fields.measure("offsetx"),
        y: above.offset.y + fields.measure("offsety"),
      };
      if (type === "group") walk(fields, { offset, behavior, path: `${path}/`, isChosen });
      else chosen.push({ fields, type, name, offset, properties, behavior });
    }
  }

  walk(map, { offset: { x: 0, y: 0 }, behavior: {}, path: "", isChosen: wanted === undefined });
  refuseMissing("layer", missing, paths);
  return chosen;
}
