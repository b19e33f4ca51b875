// Finds the tile that a global id names, and where Tiled draws its image.

import { quote } from "../common/fields.js";
import { compose, scaling, translation } from "../common/matrix.js";
import { isMarker, readOutline } from "./figures.js";
import { resolvePath } from "./files.js";
import { readClass, readProperties } from "./properties.js";

/** @import { Fields } from "../common/fields.js" */
/** @import { Matrix, Vec } from "../index.js" */
/** @import { Files } from "./files.js" */
/** @import { Budget } from "./limits.js" */

/**
 * @typedef {object} TiledTile
 * @property {number} id Within its tileset.
 * @property {string} tileset The tileset's name.
 * @property {string} class
 * @property {import("./properties.js").Properties} properties
 * @property {boolean} hasShapes Whether it has shapes from Tiled's collision editor.
 */
/**
 * @typedef {object} TileDefinition
 * @property {TiledTile} info
 * @property {Tileset} tileset
 * @property {Fields} place
 * @property {number} width Of its image.
 * @property {number} height
 * @property {Fields[]} objects Its collision shapes.
 */

// The top four bits of a global id. The fourth turns hexagonal tiles, and means nothing here.
const FLIP_X = 0x80000000;
const FLIP_Y = 0x40000000;
const FLIP_DIAGONAL = 0x20000000;
const ID_BITS = 0x0fffffff;

const SWAP_AXES = { a: 0, b: 1, c: 1, d: 0, tx: 0, ty: 0 };

/** The point of a tile object that its position names, as a fraction of its size. */
const ALIGNMENTS = new Map([
  ["topleft", { x: 0, y: 0 }],
  ["top", { x: 0.5, y: 0 }],
  ["topright", { x: 1, y: 0 }],
  ["left", { x: 0, y: 0.5 }],
  ["center", { x: 0.5, y: 0.5 }],
  ["right", { x: 1, y: 0.5 }],
  ["bottomleft", { x: 0, y: 1 }],
  ["unspecified", { x: 0, y: 1 }],
  ["bottom", { x: 0.5, y: 1 }],
  ["bottomright", { x: 1, y: 1 }],
]);

/** @param {number} gid */
export function isEmpty(gid) {
  return (gid & ID_BITS) === 0;
}

/**
 * Takes a tile's image to where Tiled draws it in a rectangle whose top left corner is the origin.
 * @param {TileDefinition} tile
 * @param {number} gid
 * @param {number} width Of the rectangle.
 * @param {number} height
 * @returns {Matrix}
 */
export function imageMatrix(tile, gid, width, height) {
  const { offset, keepsAspect } = tile.tileset;
  let [scaleX, scaleY] = [width / tile.width, height / tile.height];
  if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  // With its sides swapped, the image still stands on the rectangle's bottom left corner.
  const shift = gid & FLIP_DIAGONAL ? (height - width) / 2 : 0;
  return compose(
    translation(width / 2 + offset.x * scaleX + shift, height / 2 + offset.y * scaleY + shift),
    scaling(gid & FLIP_X ? -1 : 1, gid & FLIP_Y ? -1 : 1),
    gid & FLIP_DIAGONAL ? SWAP_AXES : scaling(1, 1),
    scaling(scaleX, scaleY),
    translation(-tile.width / 2, -tile.height / 2),
  );
}

export class Tileset {
  /** @type {Map<number, Fields>} The tiles that the file says something about. */
  #listed = new Map();
  /** @type {Map<number, TileDefinition>} */
  #tiles = new Map();
  #file;
  #budget;
  #isCollection;

  /**
   * @param {Fields} file
   * @param {Budget} budget
   */
  constructor(file, budget) {
    this.#file = file;
    this.#budget = budget;
    this.name = file.string("name", "");
    const offset = file.child("tileoffset", {});
    this.offset = { x: offset.number("x", { fallback: 0 }), y: offset.number("y", { fallback: 0 }) };
    this.fillsCell = file.string("tilerendersize", "tile") === "grid";
    this.keepsAspect = file.string("fillmode", "stretch") === "preserve-aspect-fit";
    const alignment = file.string("objectalignment", "unspecified");
    if (!ALIGNMENTS.has(alignment))
      throw file.error(`"objectalignment" ${quote(alignment)} is unknown`, RangeError);
    this.alignment = /** @type {Vec} */ (ALIGNMENTS.get(alignment));

    if (Array.isArray(file.get("tiles") ?? [])) {
      for (const tile of file.children("tiles", [])) this.#listed.set(tile.integer("id", { min: 0 }), tile);
    } else {
      // Before Tiled 1.2, JSON keyed the tiles by id, and had their properties apart.
      const tiles = file.child("tiles");
      for (const id of tiles.keys()) this.#listed.set(Number(id), tiles.child(id));
    }
    this.#isCollection = [...this.#listed.values()].some((tile) => tile.has("image"));
  }

  /**
   * @param {number} id
   * @returns {TileDefinition | undefined}
   */
  tile(id) {
    // A collection of images keeps the ids of its tiles when some are removed, so its count says nothing.
    const count = this.#isCollection
      ? 0
      : this.#file.integer("tilecount", { fallback: 0, min: 0 }) || Infinity;
    if (id >= count && !this.#listed.has(id)) return undefined;
    const tile = this.#tiles.get(id) ?? this.#define(id);
    this.#tiles.set(id, tile);
    return tile;
  }

  /**
   * @param {number} id
   * @returns {TileDefinition}
   */
  #define(id) {
    const file = this.#file;
    const entry = this.#listed.get(id)?.called(`tile ${id}`);
    const objects = (entry?.child("objectgroup", {}).children("objects", []) ?? []).filter((object) => {
      if (object.has("template"))
        throw object.error("templates on tiles are not supported: detach it", RangeError);
      const outline = readOutline(object);
      return outline.form !== "text" && !isMarker(outline);
    });
    const orientation = file.child("grid", {}).string("orientation", "orthogonal");
    if (objects.length > 0 && orientation !== "orthogonal") {
      throw file.error(`collision shapes on an ${quote(orientation)} tileset are not supported`, RangeError);
    }
    /** @param {"width" | "height"} side */
    const size = (side) =>
      entry?.integer(side, { fallback: 0, min: 0 }) ||
      entry?.integer(`image${side}`, { fallback: 0, min: 0 }) ||
      file.integer(`tile${side}`, { min: 1 });
    const properties = entry?.has("properties")
      ? readProperties(entry, this.#budget)
      : readProperties(file.child("tileproperties", {}), this.#budget, String(id));
    return {
      info: {
        id,
        tileset: this.name,
        class: entry ? readClass(entry) : "",
        properties,
        hasShapes: objects.length > 0,
      },
      tileset: this,
      place: entry ?? file,
      width: size("width"),
      height: size("height"),
      objects,
    };
  }
}

/** @type {WeakMap<Fields, Tileset>} A map and its templates share the tilesets that they both name. */
const tilesetsOfFiles = new WeakMap();

/** The tilesets of a map or template. Each is read when a tile of it is first needed. */
export class Tilesets {
  /** @type {Map<Fields, Promise<Tileset>>} */
  #opened = new Map();
  #entries;
  #path;
  #files;
  #budget;

  /**
   * @param {Fields[]} entries
   * @param {string} path Of the file that lists them.
   * @param {Files} files
   * @param {Budget} budget
   */
  constructor(entries, path, files, budget) {
    this.#entries = entries
      .map((entry) => ({ entry, firstGid: entry.integer("firstgid", { min: 1 }) }))
      .sort((a, b) => a.firstGid - b.firstGid);
    this.#path = path;
    this.#files = files;
    this.#budget = budget;
  }

  /**
   * @param {number} gid With or without flip bits.
   * @param {(problem: string) => Error} refuse Makes the error for an id that names no tile.
   */
  async tile(gid, refuse) {
    const id = gid & ID_BITS;
    let [low, high] = [0, this.#entries.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#entries[middle].firstGid <= id) low = middle + 1;
      else high = middle;
    }
    if (low === 0) throw refuse(`tile id ${id} is in no tileset`);
    const { entry, firstGid } = this.#entries[low - 1];
    const opening = this.#opened.get(entry) ?? this.#open(entry);
    this.#opened.set(entry, opening);
    const tileset = await opening;
    const tile = tileset.tile(id - firstGid);
    if (tile) return tile;
    throw refuse(`tile id ${id} names tile ${id - firstGid}, which the tileset ${quote(tileset.name)} lacks`);
  }

  /** @param {Fields} entry */
  async #open(entry) {
    let file = entry;
    if (entry.has("source")) {
      file = await this.#files.open(resolvePath(entry.string("source"), this.#path), "tileset", entry);
      if (file.has("source"))
        throw file.error("an external tileset cannot refer to another: that could be a cycle");
    }
    const tileset = tilesetsOfFiles.get(file) ?? new Tileset(file, this.#budget);
    tilesetsOfFiles.set(file, tileset);
    return tileset;
  }
}
