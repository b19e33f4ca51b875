// Looks up what a project defines once for all of its levels: layers, IntGrid values, tilesets and entities.

import { quote } from "../loaders/fields.js";
import { plainName } from "../loaders/maps/behavior.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Properties } from "../loaders/maps/behavior.js" */
/** @import { Budget } from "../loaders/maps/limits.js" */

/**
 * @typedef {object} LdtkTile An IntGrid value, or a tile of a tileset.
 * @property {number} id The value, or the tile's id.
 * @property {string} name The value's identifier, or the tile's first enum tag. It may be empty.
 * @property {string} class The same, as a Tiled tile calls it.
 * @property {string} tileset The name of the value's layer, or of the tile's tileset.
 * @property {string[]} tags The name of the value's group, or the tile's enum tags.
 * @property {Properties} properties What its name and tags say, and a tile's custom data if that is a JSON object.
 * @property {string} data A tile's custom data.
 * @property {false} hasShapes LDtk has no collision editor.
 */
/** @typedef {Map<number, { name: string, tags: string[], data: string }>} Labels By value or tile id. */

const BEHAVIOR_NAME = /^(?:(sensor)|oneway(up|down|left|right)?)$/;

/**
 * IntGrid values have no fields, so a name such as `sensor` or `one_way_left` stands for that property.
 * @param {string[]} names
 * @returns {Properties}
 */
function propertiesOfNames(names) {
  /** @type {Properties} */
  const properties = {};
  for (const name of names) {
    const match = BEHAVIOR_NAME.exec(plainName(name));
    if (match?.[1]) properties.sensor = true;
    else if (match) properties.oneWay = match[2] ?? true;
  }
  return properties;
}

/**
 * @param {string} data
 * @returns {Properties}
 */
function propertiesOfData(data) {
  try {
    return data.trimStart().startsWith("{") ? JSON.parse(data) : {};
  } catch {
    // Custom data is free text, which only some games write as JSON.
    return {};
  }
}

/**
 * @param {Fields} layer
 * @returns {Labels}
 */
function valueLabels(layer) {
  const groups = new Map(
    layer
      .children("intGridValuesGroups", [])
      .map((group) => [group.get("uid"), group.string("identifier", "")]),
  );
  return new Map(
    layer.children("intGridValues", []).map((entry, index) => {
      const group = groups.get(entry.get("groupUid"));
      // Before LDtk 0.8, a value was its place in the list.
      const value = entry.integer("value", { fallback: index + 1 });
      return [value, { name: entry.string("identifier", ""), tags: group ? [group] : [], data: "" }];
    }),
  );
}

/**
 * @param {Fields} tileset
 * @param {Budget} budget
 * @returns {Labels}
 */
function tileLabels(tileset, budget) {
  /** @type {Labels} */
  const labels = new Map();
  /** @param {number} id */
  const labelOf = (id) => {
    const label = labels.get(id) ?? { name: "", tags: [], data: "" };
    labels.set(id, label);
    return label;
  };
  for (const entry of tileset.children("enumTags", [])) {
    const [tag, ids] = [entry.string("enumValueId"), entry.list("tileIds")];
    budget.spend("values", ids.length, entry);
    for (const id of ids) {
      if (typeof id !== "number") throw entry.error(`"tileIds" must hold numbers, got ${quote(id)}`);
      labelOf(id).name ||= tag;
      labelOf(id).tags.push(tag);
    }
  }
  for (const entry of tileset.children("customData", []))
    labelOf(entry.integer("tileId")).data = entry.string("data", "");
  return labels;
}

/** The tiles of a tileset, or the values of an IntGrid layer. */
export class Palette {
  /** @type {Map<number, LdtkTile>} */
  #tiles = new Map();
  #labels;

  /**
   * @param {Fields} place Its definition.
   * @param {Labels} labels
   * @param {number} key Tells it from the project's other palettes.
   */
  constructor(place, labels, key) {
    this.key = key;
    this.place = place;
    this.#labels = labels;
  }

  /** The values of an IntGrid layer, or the tiles that have a tag or custom data. */
  labelledIds() {
    return this.#labels.keys();
  }

  /**
   * @param {number} id
   * @returns {LdtkTile} The same object each time.
   */
  tile(id) {
    const known = this.#tiles.get(id);
    if (known) return known;
    const { name, tags, data } = this.#labels.get(id) ?? { name: "", tags: [], data: "" };
    const properties = { ...propertiesOfNames([...tags, name]), ...propertiesOfData(data) };
    const tileset = this.place.string("identifier");
    /** @type {LdtkTile} */
    const tile = { id, name, class: name, tileset, tags, properties, data, hasShapes: false };
    this.#tiles.set(id, tile);
    return tile;
  }
}

/** @typedef {"layers" | "tilesets" | "entities"} Section */

export class Definitions {
  /** @type {Map<Fields, Palette>} */
  #palettes = new Map();
  #sections;
  #budget;

  /**
   * @param {Fields} definitions The project's `defs`.
   * @param {Budget} budget
   */
  constructor(definitions, budget) {
    /** @param {Section} section */
    const byUid = (section) => {
      budget.spend("objects", definitions.list(section, []).length, definitions);
      return new Map(definitions.children(section, []).map((entry) => [entry.integer("uid"), entry]));
    };
    this.#sections = { layers: byUid("layers"), tilesets: byUid("tilesets"), entities: byUid("entities") };
    this.#budget = budget;
  }

  layerNames() {
    return Array.from(this.#sections.layers.values(), (layer) => layer.string("identifier"));
  }

  /**
   * The definition whose uid an instance holds under `key`.
   * @param {Section} section
   * @param {Fields} instance
   * @param {string} key
   */
  find(section, instance, key) {
    const uid = instance.integer(key);
    const found = this.#sections[section].get(uid);
    if (found) return found;
    throw instance.error(`"${key}" is ${uid}, but none of the project's ${section} has that uid`, RangeError);
  }

  /**
   * @param {"layers" | "tilesets"} section
   * @param {Fields} instance
   * @param {string} key
   */
  palette(section, instance, key) {
    const place = this.find(section, instance, key);
    const palette =
      this.#palettes.get(place) ??
      new Palette(
        place,
        section === "layers" ? valueLabels(place) : tileLabels(place, this.#budget),
        this.#palettes.size,
      );
    this.#palettes.set(place, palette);
    return palette;
  }
}
