// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../loaders/fields.js";
import type { Bounds, Vec } from "../index.js";
export type Key = {
    frame: number;
    bounds: Fields;
    pivot?: Vec;
};
export type Slice = {
    name: string;
    place: Fields;
    keys: Key[];
};
/** @import { Fields } from "../loaders/fields.js" */
/** @import { Bounds, Vec } from "../index.js" */
/** @typedef {{ frame: number, bounds: Fields, pivot?: Vec }} Key It holds from its frame until the next key. */
/** @typedef {{ name: string, place: Fields, keys: Key[] }} Slice */
/**
 * @param {Fields} meta
 * @returns {Slice[]}
 */
export declare function readSlices(meta: Fields): Slice[];
/**
 * A slice's rectangle in one frame of the sprite, if it is there.
 * @param {Slice} slice
 * @param {number} frame
 * @returns {Bounds | undefined}
 */
export declare function boundsAt({ keys }: Slice, frame: number): Bounds | undefined;
/**
 * Where a slice's pivot lies in each frame of the sprite, in pixels. Every frame needs an origin, so the first
 * key reaches back, and a key without a pivot keeps the last one's place in the slice, else its top left corner.
 * @param {Slice} slice
 * @returns {(frame: number) => Vec}
 */
export declare function pivotsOf(slice: Slice): (frame: number) => Vec;
