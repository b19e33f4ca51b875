// Sorts the pieces of a layer's tiles into as few grids as can hold them.

import { bodyOptions } from "./behavior.js";

/** @import { Tile } from "../../index.js" */
/** @import { Overrides } from "./behavior.js" */
/** @import { Solid } from "./colliders.js" */
/** @import { Kind, Piece } from "./grids.js" */
/**
 * @typedef {object} Sheet What one grid will be made from.
 * @property {Solid["options"]} options Of its body.
 * @property {Record<number, Tile>} tiles
 * @property {Set<number>} values Those that have a piece in it.
 */

/**
 * A grid's tile collides in one way only, so each further piece of a tile, such as the sensor on top of a solid
 * block, goes on a further sheet. So does a piece that needs other options of its body.
 */
export class Sheets {
  /** @type {Sheet[]} */
  all = [];
  /** @type {Map<string, Sheet>} */
  #byKey = new Map();
  #layer;

  /** @param {Overrides} layer What the layer says for all of its tiles. */
  constructor(layer) {
    this.#layer = layer;
  }

  /**
   * Parts what a grid's tile can say from what only its body can.
   * @param {Piece} piece
   * @param {number} index Among the pieces of its tile.
   */
  #split({ group, weight, oneWay, collides: _, ...rest }, index) {
    // A tile cannot take back its body's one-way side.
    const isTwoWay = oneWay === null && Boolean(this.#layer.oneWay);
    /** @type {Overrides} */
    const body = {
      ...(group !== undefined && { group }),
      ...(weight !== undefined && { weight }),
      ...(isTwoWay && { oneWay: null }),
    };
    /** @type {Tile} */
    const tile = { ...rest, ...(oneWay && { oneWay }) };
    const key = `${index} ${group} ${weight} ${isTwoWay}`;
    return { key, body, tile: Object.keys(tile).length > 0 ? tile : undefined };
  }

  /**
   * @param {string} key
   * @param {Overrides} body
   */
  #sheet(key, body) {
    let sheet = this.#byKey.get(key);
    if (!sheet) {
      sheet = { options: bodyOptions({ ...this.#layer, ...body }), tiles: {}, values: new Set() };
      this.#byKey.set(key, sheet);
      this.all.push(sheet);
    }
    return sheet;
  }

  addPlainSheet() {
    this.#sheet(this.#split({}, 0).key, {});
  }

  /**
   * @param {number} value
   * @param {Kind} kind
   */
  add(value, { pieces }) {
    pieces.forEach((piece, index) => {
      const { key, body, tile } = this.#split(piece, index);
      const sheet = this.#sheet(key, body);
      sheet.values.add(value);
      if (tile) sheet.tiles[value] = tile;
    });
  }

  /**
   * Whether a tile can be added once the grids are made: each piece is a whole cell of a sheet that exists.
   * @param {Kind} kind
   */
  hasRoomFor({ pieces }) {
    return pieces.every((piece, index) => {
      const { key, tile } = this.#split(piece, index);
      return !tile && this.#byKey.has(key);
    });
  }
}
