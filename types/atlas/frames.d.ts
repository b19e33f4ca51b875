// Generated from js/ by `make`. Do not edit.
import { Fields } from "../loaders/fields.js";
import type { Frame } from "../common/frame.js";
export type NamedFrame = Frame & {
    name: string;
    key: string;
    index: number;
    place: Fields;
};
export type Page = {
    frames: NamedFrame[];
    size: {
        place: Fields;
        width: number;
        height: number;
    };
};
export type Take = (name: string, entry: Fields, read: (place: Fields) => Frame) => NamedFrame;
/** @import { Frame } from "../common/frame.js" */
/**
 * @typedef {Frame & { name: string, key: string, index: number, place: Fields }} NamedFrame
 *   `key` is what the result calls it, and `index` is its place among the frames of all pages.
 */
/** @typedef {{ frames: NamedFrame[], size: { place: Fields, width: number, height: number } }} Page One image. */
/** @typedef {(name: string, entry: Fields, read: (place: Fields) => Frame) => NamedFrame} Take Reads and counts. */
/** The most that one call takes. More is a RangeError. */
export declare const atlasLimits: Readonly<{
    characters: number;
    frames: 100000;
    /** Of all frames at their untrimmed sizes. A mask takes about a bit for each. */
    pixels: number;
    /** Frames times slices. */
    hitboxes: 1000000;
}>;
/**
 * Starling draws all of a frame's pixels, even those outside its stated original, so the mask grows to hold them.
 * @param {Frame} frame
 * @returns {Frame}
 */
export declare function grown(frame: Frame): Frame;
/**
 * @param {unknown} atlas
 * @returns {{ pages: Page[], frames: NamedFrame[], meta: Fields }}
 */
export declare function readAtlas(atlas: unknown): {
    pages: Page[];
    frames: NamedFrame[];
    meta: Fields;
};
