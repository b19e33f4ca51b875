// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../loaders/fields.js";
import type { Bounds, Vec } from "../index.js";
import type { NamedFrame } from "./frames.js";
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
export type SliceOptions = {
    /**
     * The name of the Aseprite slice whose pivot is the origin.
     */
    pivotSlice?: string;
    /**
     * Which frame of the Aseprite sprite an entry shows, from 0, for names that do not tell.
     */
    spriteFrame?: (name: string, index: number) => number;
};
/** @import { Fields } from "../loaders/fields.js" */
/** @import { Bounds, Vec } from "../index.js" */
/** @import { NamedFrame } from "./frames.js" */
/** @typedef {{ frame: number, bounds: Fields, pivot?: Vec }} Key It holds from its frame until the next key. */
/** @typedef {{ name: string, place: Fields, keys: Key[] }} Slice */
/**
 * @typedef {object} SliceOptions
 * @property {string} [pivotSlice] The name of the Aseprite slice whose pivot is the origin.
 * @property {(name: string, index: number) => number} [spriteFrame]
 *   Which frame of the Aseprite sprite an entry shows, from 0, for names that do not tell.
 */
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
 * The frame of the sprite that each entry shows.
 * @param {NamedFrame[]} frames
 * @param {Fields} meta
 * @param {Slice[]} slices
 * @param {SliceOptions} options
 */
export declare function numberFrames(frames: NamedFrame[], meta: Fields, slices: Slice[], { spriteFrame }: SliceOptions): number[];
/**
 * Where a slice's pivot lies in each frame of the sprite, in pixels. Every frame needs an origin, so the first
 * key reaches back, and a key without a pivot keeps the last one's place in the slice, else its top left corner.
 * @param {Slice[]} slices
 * @param {string} name
 * @returns {(frame: number) => Vec}
 */
export declare function pivotsOf(slices: Slice[], name: string): (frame: number) => Vec;
