// Generated from js/ by `make`. Do not edit.
import { atlasLimits } from "./frames.js";
export { atlasLimits };
import type { Anchored, Drawable, Figure, Mask, MaskOptions, Pixels } from "../index.js";
import type { SliceOptions } from "./timelines.js";
export type Source = Pixels | Drawable;
/**
 * Each mask is that of the frame's original image, untrimmed and upright, with its origin at the pivot.
 * @param {Source | readonly Source[]} source The image, or one for each entry of the atlas's `textures`.
 * @param {object | string} atlas TexturePacker's or Aseprite's JSON, or Starling's XML: parsed, as text or as bytes.
 * @param {MaskOptions & SliceOptions} [options]
 *   `anchor` replaces the pivots. `region` is where the atlas lies in the image.
 * @returns {Map<string, Mask>} By frame name, or by index ("0", "1") for frames that share a name.
 */
export declare function masksFromAtlas(source: Source | readonly Source[], atlas: object | string, options?: MaskOptions & SliceOptions): Map<string, Mask>;
/**
 * The slices of an Aseprite atlas as shapes. With the same options they have the same origin as the frame's mask.
 * @param {object | string} atlas Aseprite's JSON: parsed, as text or as bytes.
 * @param {Anchored & SliceOptions} [options]
 * @returns {Map<string, Map<string, Figure>>} By frame name, then by the name of each slice in that frame.
 */
export declare function hitboxesFromAtlas(atlas: object | string, options?: Anchored & SliceOptions): Map<string, Map<string, Figure>>;
export type SheetLayout = {
    frameWidth: number;
    /**
     * Default: `frameWidth`.
     */
    frameHeight?: number;
    /**
     * Before the first column and row.
     */
    margin?: number;
    /**
     * Between frames.
     */
    spacing?: number;
    /**
     * How many frames. Default: all that fit.
     */
    count?: number;
};
/**
 * @typedef {object} SheetLayout In pixels.
 * @property {number} frameWidth
 * @property {number} [frameHeight] Default: `frameWidth`.
 * @property {number} [margin] Before the first column and row.
 * @property {number} [spacing] Between frames.
 * @property {number} [count] How many frames. Default: all that fit.
 */
/**
 * The frames of a sheet whose frames are all one size, row by row.
 * @param {Source} source
 * @param {SheetLayout & MaskOptions} options
 * @returns {Mask[]}
 */
export declare function masksFromSheet(source: Source, options: SheetLayout & MaskOptions): Mask[];
