// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../fields.js";
/** @import { Fields } from "../fields.js" */
/** The most that one call of `loadTiled` or `loadLdtk` takes. Past these it throws a RangeError. */
export declare const mapLimits: Readonly<{
    /** Of the map and every file that it refers to, together. */
    characters: number;
    /** External tilesets, templates and levels. */
    files: 4096;
    /** Opening and closing tags in one XML file. */
    tags: 2000000;
    /** Of all loaded tile layers. A cell is four bytes, so this caps decompressed data too. */
    cells: number;
    /** Levels, layers, objects, entities, chunks and kinds of tile. */
    objects: 500000;
    /** Properties, polygon points and LDtk's placed tiles, counted again for each object that inherits them. */
    values: 2000000;
    /** Groups, class properties and lists inside one another. */
    nesting: 64;
}>;
/** Counts before anything is allocated, so that a small file cannot ask for much time or memory. */
export declare class Budget {
    #private;
    /**
     * @param {"characters" | "files" | "cells" | "objects" | "values"} kind
     * @param {number} amount
     * @param {Fields} place
     */
    spend(kind: "characters" | "files" | "cells" | "objects" | "values", amount: number, place: Fields): void;
    /**
     * Past this limit a map still loads, and a grid's `set` refuses the tiles that were left out.
     * @param {number} amount
     */
    allowsSpares(amount: number): boolean;
}
/** @param {Fields} place */
export declare function checkNesting(place: Fields): void;
