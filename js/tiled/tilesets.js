// Finds the tile that a global id names, and where Tiled draws its image.

import { compose, scaling, translation } from "../common/matrix.js";
import { matrixOf } from "../index.js";
import { quote, toNumber } from "../loaders/fields.js";
import { isMarked } from "../loaders/maps/behavior.js";
import { resolvePath } from "../loaders/maps/files.js";
import { isMarker, readOutline, readPosition, readRotation } from "./figures.js";
import { isometricProjection } from "./layout.js";
import { inherit, readClass, readProperties } from "./properties.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Matrix } from "../index.js" */
/** @import { Properties } from "../loaders/maps/behavior.js" */
/** @import { Files } from "../loaders/maps/files.js" */
/** @import { Budget } from "../loaders/maps/limits.js" */
/** @typedef {import("./figures.js").PlacedOutline & { properties: Properties }} TileShape */

/**
 * @typedef {object} TiledTile
 * @property {number} id Within its tileset.
 * @property {string} tileset The tileset's name.
 * @property {string} class
 * @property {Properties} properties
 * @property {boolean} hasShapes Whether it has shapes from Tiled's collision editor.
 */
/**
 * @typedef {object} TileDefinition
 * @property {TiledTile} info
 * @property {Tileset} tileset
 * @property {Fields} place
 * @property {number} width Of its image.
 * @property {number} height
 * @property {TileShape[]} objects Its collision shapes.
 */

// The top four bits of a global id. On a hexagonal map the last two turn a tile by 60 and 120 degrees.
const FLIP_X = 0x80000000;
const FLIP_Y = 0x40000000;
const FLIP_DIAGONAL = 0x20000000;
const TURN_120 = 0x10000000;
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
  ["bottom", { x: 0.5, y: 1 }],
  ["bottomright", { x: 1, y: 1 }],
  // The map's orientation decides.
  ["unspecified", undefined],
]);

/** @param {number} gid */
export function isEmpty(gid) {
  return (gid & ID_BITS) === 0;
}

/** @param {number} gid */
export function unflipped(gid) {
  return gid & ID_BITS;
}

/**
 * Every setting of a global id's top bits that the editor can make, from none at all.
 * @param {import("./layout.js").Orientation} orientation
 */
export function flipsOf(orientation) {
  const step = orientation === "hexagonal" ? TURN_120 : FLIP_DIAGONAL;
  return Array.from({ length: 2 ** 32 / step }, (_, i) => i * step);
}

/**
 * Takes a tile's image to where Tiled draws it in a rectangle whose top left corner is the origin.
 * @param {TileDefinition} tile
 * @param {number} gid
 * @param {{ width: number, height: number }} size Of the rectangle.
 * @param {import("./layout.js").Orientation} orientation
 * @returns {Matrix}
 */
export function imageMatrix(tile, gid, { width, height }, orientation) {
  const { offset, keepsAspect } = tile.tileset;
  let [scaleX, scaleY] = [width / tile.width, height / tile.height];
  if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  const isHexagonal = orientation === "hexagonal";
  const sixths = isHexagonal ? (gid & FLIP_DIAGONAL ? 1 : 0) + (gid & TURN_120 ? 2 : 0) : 0;
  const isSwapped = !isHexagonal && (gid & FLIP_DIAGONAL) !== 0;
  // With its sides swapped, the image still stands on the rectangle's bottom left corner.
  const shift = isSwapped ? (height - width) / 2 : 0;
  return compose(
    translation(width / 2 + offset.x * scaleX + shift, height / 2 + offset.y * scaleY + shift),
    matrixOf({ x: 0, y: 0, rotation: (sixths * Math.PI) / 3 }),
    scaling(gid & FLIP_X ? -1 : 1, gid & FLIP_Y ? -1 : 1),
    isSwapped ? SWAP_AXES : scaling(1, 1),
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
  /** Every id below this names a tile, listed or not. */
  #count;
  /** @type {boolean | undefined} */
  #hasMarks;

  /**
   * @param {Fields} file
   * @param {Budget} budget
   */
  constructor(file, budget) {
    this.#file = file;
    this.#budget = budget;
    this.name = file.string("name", "");
    this.offset = readPosition(file.child("tileoffset", {}));
    this.fillsCell = file.string("tilerendersize", "tile") === "grid";
    this.keepsAspect = file.string("fillmode", "stretch") === "preserve-aspect-fit";
    const alignment = file.string("objectalignment", "unspecified");
    if (!ALIGNMENTS.has(alignment))
      throw file.error(`"objectalignment" ${quote(alignment)} is unknown`, RangeError);
    this.alignment = ALIGNMENTS.get(alignment);

    if (Array.isArray(file.get("tiles") ?? [])) {
      for (const tile of file.children("tiles", [])) this.#listed.set(tile.integer("id", { min: 0 }), tile);
    } else {
      // Before Tiled 1.2, JSON keyed the tiles by id, and had their properties apart.
      const tiles = file.child("tiles");
      for (const id of tiles.keys()) this.#listed.set(Number(id), tiles.child(id));
    }
    // A collection of images keeps the ids of its tiles when some are removed, so its count says nothing.
    if ([...this.#listed.values()].some((tile) => tile.has("image"))) this.#count = 0;
    // Tiled cuts up the image that it finds, which may have grown since the count and its size were saved.
    else if (file.has("image")) this.#count = Infinity;
    else this.#count = file.integer("tilecount", { fallback: 0, min: 0 }) || Infinity;
  }

  /** Whether any of its tiles or their shapes is marked as colliding, be it one that the map does not use. */
  get hasMarks() {
    this.#hasMarks ??= this.listedIds().some((id) => {
      const group = this.#listed.get(id)?.child("objectgroup", {});
      const owners = group ? [group, ...group.children("objects", [])] : [];
      return [this.#properties(id), ...owners.map((owner) => readProperties(owner, this.#budget))].some(
        isMarked,
      );
    });
    return this.#hasMarks;
  }

  /** The tiles that have properties, shapes or an image of their own, in rising order. */
  listedIds() {
    const apart = this.#file.child("tileproperties", {}).keys().map(Number);
    return [...new Set([...this.#listed.keys(), ...apart])].sort((a, b) => a - b);
  }

  /** The listed tiles, and the others that the file counts. */
  *allIds() {
    const count = this.#count === 0 ? 0 : toNumber(this.#file.get("tilecount")) || 0;
    for (let id = 0; id < count; id++) yield id;
    yield* this.listedIds().filter((id) => id >= count);
  }

  /**
   * Whether the image of a tile that is not listed is drawn exactly over its cell.
   * @param {{ cellWidth: number, cellHeight: number }} cell
   */
  fits({ cellWidth, cellHeight }) {
    const [width, height] = ["tilewidth", "tileheight"].map((key) => toNumber(this.#file.get(key)));
    return width === cellWidth && height === cellHeight && this.offset.x === 0 && this.offset.y === 0;
  }

  /** @param {number} id */
  #properties(id) {
    const entry = this.#listed.get(id)?.called(`tile ${id}`);
    return entry?.has("properties")
      ? readProperties(entry, this.#budget)
      : readProperties(this.#file.child("tileproperties", {}), this.#budget, String(id));
  }

  /**
   * @param {number} id
   * @returns {TileDefinition | undefined}
   */
  tile(id) {
    if (id >= this.#count && !this.#listed.has(id)) return undefined;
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
    /** @param {"width" | "height"} side */
    const size = (side) =>
      entry?.integer(side, { fallback: 0, min: 0 }) ||
      entry?.integer(`image${side}`, { fallback: 0, min: 0 }) ||
      file.integer(`tile${side}`, { min: 1 });
    const [width, height] = [size("width"), size("height")];
    const objects = entry ? this.#shapes(entry.child("objectgroup", {}), height) : [];
    return {
      info: {
        id,
        tileset: this.name,
        class: entry ? readClass(entry) : "",
        properties: this.#properties(id),
        hasShapes: objects.length > 0,
      },
      tileset: this,
      place: entry ?? file,
      width,
      height,
      objects,
    };
  }

  /**
   * @param {Fields} group What a tile's collision editor holds.
   * @param {number} height Of the tile's image.
   * @returns {TileShape[]}
   */
  #shapes(group, height) {
    const budget = this.#budget;
    const shared = readProperties(group, budget);
    return group.children("objects", []).flatMap((place) => {
      if (place.has("template"))
        throw place.error("templates on tiles are not supported: detach it", RangeError);
      const outline = readOutline(place);
      if (outline.form === "text" || isMarker(outline)) return [];
      const properties = inherit([shared, readProperties(place, budget)], place, budget);
      const [position, rotation] = [readPosition(place), readRotation(place)];
      return [{ place, outline, position, rotation, projection: this.#projection(height), properties }];
    });
  }

  /**
   * The collision editor of an isometric tileset is a map of one cell, at the bottom left of the image.
   * @param {number} imageHeight
   */
  #projection(imageHeight) {
    const grid = this.#file.child("grid", {});
    if (grid.string("orientation", "orthogonal") !== "isometric") return undefined;
    const [width, height] = ["width", "height"].map(
      (side) => grid.integer(side, { fallback: 0, min: 0 }) || this.#file.integer(`tile${side}`, { min: 1 }),
    );
    const { matrix, curves } = isometricProjection(width, height, 1);
    const down = translation(0, imageHeight - height);
    return { matrix: compose(down, matrix), curves: compose(down, curves) };
  }
}

/** @type {WeakMap<Fields, Tileset>} A map and its templates share the tilesets that they both name. */
const tilesetsOfFiles = new WeakMap();

/** The tilesets of a map or template. Each is read when a tile of it is first needed. */
export class Tilesets {
  /** @type {Map<Fields, Promise<Tileset>>} */
  #opening = new Map();
  /** @type {Map<Fields, Tileset | Error>} */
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
    const found = this.#entryOf(id);
    if (!found) throw refuse(`tile id ${id} is in no tileset`);
    const { entry, firstGid } = found;
    const tileset = await this.#openOnce(entry);
    const tile = tileset.tile(id - firstGid);
    if (tile) return tile;
    throw refuse(`tile id ${id} names tile ${id - firstGid}, which the tileset ${quote(tileset.name)} lacks`);
  }

  /** Opens the tilesets that nothing has needed. One that fails is an error only when a tile of it is needed. */
  async openAll() {
    const results = await Promise.all(
      this.#entries.map(({ entry }) => this.#openOnce(entry).catch((error) => error)),
    );
    this.#opened = new Map(this.#entries.map(({ entry }, index) => [entry, results[index]]));
  }

  /** After `openAll`, the tilesets that opened, each with its range of global ids. */
  opened() {
    return this.#entries.flatMap(({ entry, firstGid }, index) => {
      const tileset = this.#opened.get(entry);
      const nextGid = this.#entries[index + 1]?.firstGid ?? ID_BITS + 1;
      return tileset instanceof Tileset ? [{ tileset, firstGid, nextGid }] : [];
    });
  }

  /**
   * After `openAll`, the tile that a global id names, if any.
   * @param {number} gid
   */
  openedTile(gid) {
    const found = this.#entryOf(gid & ID_BITS);
    if (!found) return undefined;
    const tileset = this.#opened.get(found.entry);
    if (tileset instanceof Tileset) return tileset.tile((gid & ID_BITS) - found.firstGid);
    throw tileset;
  }

  /**
   * @param {number} id A global id without its flip bits.
   * @returns {{ entry: Fields, firstGid: number } | undefined}
   */
  #entryOf(id) {
    let [low, high] = [0, this.#entries.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#entries[middle].firstGid <= id) low = middle + 1;
      else high = middle;
    }
    return this.#entries[low - 1];
  }

  /** @param {Fields} entry */
  #openOnce(entry) {
    const opening = this.#opening.get(entry) ?? this.#open(entry);
    this.#opening.set(entry, opening);
    return opening;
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
