// How much one map may ask for, and the count of what it has asked for so far.

/** @import { Fields } from "../fields.js" */

/** The most that one call of `loadTiled` or `loadLdtk` takes. Past these it throws a RangeError. */
export const mapLimits = Object.freeze({
  /** Of the map and every file that it refers to, together. */
  characters: 2 ** 26,
  /** External tilesets, templates and levels. */
  files: 4096,
  /** Opening and closing tags in one XML file. */
  tags: 2_000_000,
  /** Of all loaded tile layers. A cell is four bytes, so this caps decompressed data too. */
  cells: 2 ** 26,
  /** Levels, layers, objects, entities, chunks and kinds of tile. */
  objects: 500_000,
  /** Properties, polygon points and LDtk's placed tiles, counted again for each object that inherits them. */
  values: 2_000_000,
  /** Groups, class properties and lists inside one another. */
  nesting: 64,
});

/** How many tiles that no cell holds yet are looked at and put into grids, over all layers. */
const MOST_SPARES = 2 ** 18;

/** Counts before anything is allocated, so that a small file cannot ask for much time or memory. */
export class Budget {
  #spent = { characters: 0, files: 0, cells: 0, objects: 0, values: 0 };
  #spares = 0;

  /**
   * @param {"characters" | "files" | "cells" | "objects" | "values"} kind
   * @param {number} amount
   * @param {Fields} place
   */
  spend(kind, amount, place) {
    this.#spent[kind] += amount;
    if (this.#spent[kind] > mapLimits[kind]) {
      throw place.error(`the map has more than the limit of ${mapLimits[kind]} ${kind}`, RangeError);
    }
  }

  /**
   * Past this limit a map still loads, and a grid's `set` refuses the tiles that were left out.
   * @param {number} amount
   */
  allowsSpares(amount) {
    this.#spares += amount;
    return this.#spares <= MOST_SPARES;
  }
}

/** @param {Fields} place */
export function checkNesting(place) {
  if (place.depth > mapLimits.nesting) {
    throw place.error(`nesting is deeper than the limit of ${mapLimits.nesting}`, RangeError);
  }
}
