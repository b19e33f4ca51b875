// Reads the cells of an IntGrid layer, and sorts the tiles of a tile layer or auto-layer into cells.

import { scaling } from "../common/matrix.js";
import { box, compound } from "../index.js";
import { quote, toNumber } from "../loaders/fields.js";
import { turnBehavior } from "../loaders/maps/behavior.js";
import { readPair } from "./parse.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Bounds } from "../index.js" */
/** @import { Kind, Legend } from "../loaders/maps/grids.js" */
/** @import { Palette } from "./definitions.js" */
/** @import { Loading } from "./layers.js" */
/** @typedef {{ columns: number, rows: number, size: number }} Lattice */
/**
 * @typedef {object} Cells
 * @property {Uint32Array[]} sheets The values of one grid each, row by row.
 * @property {Omit<Legend, "list">} legend
 */

/** The cells of tile layers hold numbers from here on, which no IntGrid value reaches. */
const FIRST_TILE_VALUE = 2 ** 24;

/** @type {Cells["legend"]} */
const NO_TILES = { kindOf: () => undefined, valueAt: (given) => given, spares: () => [] };

const FLIP_X = 1;
const FLIP_Y = 2;

/**
 * @typedef {object} Placing How a tile lies in its cell.
 * @property {number} flips
 * @property {Bounds} [area] What it covers, from the cell's corner, unless that is the whole cell.
 */

/**
 * A tile or IntGrid value at one place in its cell. Levels share these, so `options.tile` is asked once.
 * @param {Palette} palette
 * @param {number} id
 * @param {Placing} placing
 * @param {Loading} loading
 */
function kindFor(palette, id, { flips, area }, { kinds, behaviors, shapes, budget }) {
  const key = [palette.key, id, flips, area?.x, area?.y].join();
  const known = kinds.get(key);
  if (known) return known;
  const { place } = palette;
  budget.spend("objects", 1, place);
  const tile = palette.tile(id);
  const chosen = behaviors.chosenFor(tile);
  const flipping = scaling(flips & FLIP_X ? -1 : 1, flips & FLIP_Y ? -1 : 1);
  /** @type {Kind["pieces"]} */
  const pieces = chosen
    ? [turnBehavior({ ...behaviors.of(tile.properties, place), ...chosen }, flipping)]
    : [];
  if (chosen && area) {
    const part = { shape: shapes.keep(box(area.width, area.height)), pose: area };
    pieces[0].shape = place.blame(() => shapes.keep(compound([part])));
  }
  const kind = { value: id, tile, pieces, stored: FIRST_TILE_VALUE + kinds.size };
  kinds.set(key, kind);
  return kind;
}

/**
 * @param {Fields} layer
 * @param {Lattice} lattice
 * @param {Loading} loading
 * @returns {Cells}
 */
export function readIntGrid(layer, { columns, rows }, loading) {
  loading.budget.spend("cells", columns * rows, layer);
  const palette = loading.definitions.palette("layers", layer, "layerDefUid");
  const cells = new Uint32Array(columns * rows);
  if (layer.has("intGrid") && !layer.has("intGridCsv")) {
    // Before LDtk 0.8 the filled cells were listed, with values from 0.
    loading.budget.spend("values", layer.list("intGrid").length, layer);
    for (const cell of layer.children("intGrid")) {
      const value = cell.integer("v", { min: -1, max: FIRST_TILE_VALUE - 2 }) + 1;
      cells[cell.integer("coordId", { min: 0, max: cells.length - 1 })] = value;
    }
  } else {
    const values = layer.list("intGridCsv");
    if (values.length !== cells.length) {
      const problem = `"intGridCsv" has ${values.length} cells, but ${columns} x ${rows} is ${cells.length}`;
      throw layer.error(problem, RangeError);
    }
    for (let i = 0; i < cells.length; i++) {
      const value = toNumber(values[i]);
      if (value !== value >>> 0 || value >= FIRST_TILE_VALUE) {
        const cell = `column ${i % columns}, row ${Math.floor(i / columns)}`;
        throw layer.error(`the cell at ${cell} must be an IntGrid value, got ${quote(values[i])}`);
      }
      cells[i] = value;
    }
  }
  return { sheets: [cells], legend: intGridLegend(palette, loading) };
}

/**
 * @param {Palette} palette
 * @param {Loading} loading
 * @returns {Cells["legend"]}
 */
function intGridLegend(palette, loading) {
  return {
    kindOf: (value) => kindFor(palette, value, { flips: 0 }, loading),
    valueAt: (given) => given,
    *spares() {
      for (const value of palette.labelledIds()) if (value > 0) yield { values: [value] };
    },
  };
}

/**
 * A cell of a tile layer may be set to what another cell holds, or to a tile's id.
 * @param {Palette} palette
 * @param {(id: number) => number} valueOfId For the tile unflipped and on the grid.
 * @param {Loading} loading
 * @returns {Cells["legend"]}
 */
function tileLegend(palette, valueOfId, loading) {
  const placed = placedOf(palette, loading);
  return {
    kindOf: (value) => placed.get(value),
    valueAt: (given) => (given < FIRST_TILE_VALUE ? valueOfId(given) : given),
    *spares() {
      for (const id of palette.labelledIds()) yield { values: [valueOfId(id)] };
      for (const value of placed.keys()) yield { values: [value] };
    },
  };
}

/**
 * @param {Palette} palette
 * @param {Loading} loading
 */
function placedOf(palette, { placed }) {
  const kinds = placed.get(palette) ?? new Map();
  placed.set(palette, kinds);
  return kinds;
}

/**
 * Where a tile lies along one axis. Rules may put it off the grid, and it need not be of a cell's size.
 * @param {number} position In the layer's pixels.
 * @param {number} slack By how much a cell is larger than a tile.
 * @param {number} pivot The point that a tile shares with its cell, as a fraction of both.
 * @param {number} size Of a cell.
 * @param {number} count Of the cells.
 */
function locate(position, slack, pivot, size, count) {
  const cell = Math.max(0, Math.min(count - 1, Math.round(position / size)));
  return { cell, offset: position - cell * size + pivot * slack };
}

/**
 * A cell holds one value, so tiles that are stacked go on further sheets, the top one on the first.
 * A tile is left out where one above it already collides in just the same way.
 * @param {Fields} layer
 * @param {Lattice} lattice
 * @param {Loading} loading
 * @returns {Cells}
 */
export function readTiles(layer, { columns, rows, size }, loading) {
  const { budget, definitions } = loading;
  const key = layer.string("__type") === "Tiles" ? "gridTiles" : "autoLayerTiles";
  budget.spend("values", layer.list(key).length, layer);
  const tiles = layer.children(key);
  /** @type {Uint32Array[]} */
  const sheets = [];
  // A layer without a tileset draws nothing.
  if (!layer.has("__tilesetDefUid")) return { sheets, legend: NO_TILES };

  const palette = definitions.palette("tilesets", layer, "__tilesetDefUid");
  const side = palette.place.integer("tileGridSize", { min: 1 });
  const definition = definitions.find("layers", layer, "layerDefUid");
  const pivot = { x: definition.measure("tilePivotX"), y: definition.measure("tilePivotY") };
  const placed = placedOf(palette, loading);

  /**
   * @param {number} id
   * @param {import("../index.js").Vec} position
   * @param {number} flips
   */
  function place(id, { x, y }, flips) {
    const across = locate(x, size - side, flips & FLIP_X ? 1 - pivot.x : pivot.x, size, columns);
    const down = locate(y, size - side, flips & FLIP_Y ? 1 - pivot.y : pivot.y, size, rows);
    const area = { x: across.offset, y: down.offset, width: side, height: side };
    const isWholeCell = side === size && area.x === 0 && area.y === 0;
    const kind = kindFor(palette, id, { flips, area: isWholeCell ? undefined : area }, loading);
    placed.set(kind.stored, kind);
    return {
      kind,
      index: down.cell * columns + across.cell,
      where: isWholeCell ? "" : `${area.x} ${area.y}`,
    };
  }

  /** @type {Map<number, Set<string>>} The ways in which each cell collides so far. */
  const stacks = new Map();
  for (const tile of tiles.reverse()) {
    const flips = tile.integer("f", { fallback: 0, min: 0, max: FLIP_X | FLIP_Y });
    const { kind, index, where } = place(tile.integer("t", { min: 0 }), readPair(tile, "px"), flips);
    if (kind.pieces.length === 0) continue;

    const { layer: bits, sensor, oneWay, group, weight, collides } = kind.pieces[0];
    const way = JSON.stringify({ where, bits, sensor, oneWay, group, weight, collides });
    const stack = stacks.get(index) ?? new Set();
    if (stack.has(way)) continue;
    if (stack.size === sheets.length) {
      budget.spend("cells", columns * rows, layer);
      budget.spend("objects", 1, layer);
      sheets.push(new Uint32Array(columns * rows));
    }
    sheets[stack.size][index] = kind.stored;
    stacks.set(index, stack.add(way));
  }
  return { sheets, legend: tileLegend(palette, (id) => place(id, { x: 0, y: 0 }, 0).kind.stored, loading) };
}
