// Walks a map's tree of layers and picks out those to load.

import { quote } from "../common/fields.js";
import { checkNesting } from "./limits.js";
import { behaviorOf, readProperties } from "./properties.js";

/** @import { Fields } from "../common/fields.js" */
/** @import { Budget } from "./limits.js" */

/**
 * @typedef {object} Layer A layer with what its groups pass down to it.
 * @property {Fields} fields
 * @property {string} type
 * @property {string} name
 * @property {import("../index.js").Vec} offset
 * @property {import("./properties.js").Properties} properties Its own.
 * @property {import("./properties.js").Behavior} behavior
 */
/**
 * @typedef {object} Loading What the layers of one map share while they load.
 * @property {import("./index.js").TiledMap} map The result so far.
 * @property {boolean} isInfinite
 * @property {Budget} budget
 * @property {import("./files.js").Files} files
 * @property {import("./figures.js").Figures} figures
 * @property {import("./tilesets.js").Tilesets} tilesets
 * @property {import("./index.js").TiledOptions["tile"]} chooseTile
 * @property {Map<number, import("../index.js").Tile | null>} cellTiles By global id.
 */

const TYPES = ["tilelayer", "objectgroup", "imagelayer", "group"];
const MOST_NAMES_LISTED = 20;

/**
 * In the file's order. Hidden layers count: the layer that collides is often one of them.
 * @param {Fields} map
 * @param {readonly string[] | undefined} wanted Names or paths of layers and groups.
 * @param {Budget} budget
 */
export function chooseLayers(map, wanted, budget) {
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
      const behavior = { ...above.behavior, ...behaviorOf(properties, fields) };
      const offset = {
        x: above.offset.x + fields.number("offsetx", { fallback: 0 }),
        y: above.offset.y + fields.number("offsety", { fallback: 0 }),
      };
      if (type === "group") walk(fields, { offset, behavior, path: `${path}/`, isChosen });
      else chosen.push({ fields, type, name, offset, properties, behavior });
    }
  }

  walk(map, { offset: { x: 0, y: 0 }, behavior: {}, path: "", isChosen: wanted === undefined });
  for (const name of missing) {
    const known = paths.slice(0, MOST_NAMES_LISTED).map(quote).join(", ");
    const more = paths.length > MOST_NAMES_LISTED ? " and more" : "";
    throw new RangeError(
      `options.layers: the map has no layer ${quote(name)}; it has ${known || "none"}${more}`,
    );
  }
  return chosen;
}
