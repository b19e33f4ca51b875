// Generated from js/ by `make`. Do not edit.
import { Fields } from "../common/fields.js";
import type { Frame } from "../common/frame.js";
export type NamedFrame = Frame & {
    name: string;
    place: Fields;
};
export type Page = {
    frames: NamedFrame[];
    size: Fields;
};
/** @import { Frame } from "../common/frame.js" */
/** @import { Vec } from "../index.js" */
/** @typedef {Frame & { name: string, place: Fields }} NamedFrame */
/** @typedef {{ frames: NamedFrame[], size: Fields }} Page One image of an atlas. */
/** The most that one call of `masksFromAtlas` or `masksFromSheet` takes. More is a RangeError. */
export declare const atlasLimits: Readonly<{
    characters: number;
    frames: 100000;
    /** Of all frames at their untrimmed sizes. A mask takes about a bit for each. */
    pixels: number;
}>;
/**
 * @param {unknown} atlas
 * @param {string} [pivotSlice]
 * @returns {Page[]}
 */
export declare function readPages(atlas: unknown, pivotSlice?: string): Page[];
