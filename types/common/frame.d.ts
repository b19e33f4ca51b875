// Generated from js/ by `make`. Do not edit.
import type { Bounds, Mask, Vec } from "../index.js";
export type Frame = {
    /**
     * Where the copy lies in the sheet, with its sides as they lie there.
     */
    region: Bounds;
    turn?: Turn;
    /**
     * Where the copy's top left corner lies in the original.
     */
    trim: Vec;
    /**
     * Of the original.
     */
    width: number;
    height: number;
    anchor?: Vec;
};
export type Turn = {
    swap: boolean;
    fromRight: boolean;
    fromBottom: boolean;
};
/** @import { Bounds, Mask, Vec } from "../index.js" */
/**
 * @typedef {object} Frame In the sheet's pixels.
 * @property {Bounds} region Where the copy lies in the sheet, with its sides as they lie there.
 * @property {Turn} [turn]
 * @property {Vec} trim Where the copy's top left corner lies in the original.
 * @property {number} width Of the original.
 * @property {number} height
 * @property {Vec} [anchor]
 */
/**
 * How to read the copy: with x and y exchanged, then from the right or the bottom of the region.
 * @typedef {{ swap: boolean, fromRight: boolean, fromBottom: boolean }} Turn
 */
/** @type {Turn} */
export declare const UNTURNED: Turn;
/** @type {Turn} The copy was turned a quarter clockwise, as packers do. */
export declare const CLOCKWISE: Turn;
/**
 * @param {Mask} sheet The whole sheet at `threshold`.
 * @param {Frame} frame
 * @param {number} [threshold]
 */
export declare function frameMask(sheet: Mask, { region, turn, trim, width, height, anchor }: Frame, threshold?: number): Mask;
