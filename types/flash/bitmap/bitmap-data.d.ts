// Generated from js/ by `make`. Do not edit.
import { DisplayObject } from "../display/display-object.js";
import { ColorTransform } from "../geom/color-transform.js";
import { Point } from "../geom/point.js";
import { Rectangle } from "../geom/rectangle.js";
import { Surface } from "./surface.js";
import type { Matrix as Affine, Bounds, Drawable, Pixels, Vec } from "../../index.js";
import type { Bitmap } from "../display/bitmap.js";
/** @import { Matrix as Affine, Bounds, Drawable, Pixels, Vec } from "../../index.js" */
/** @import { Bitmap } from "../display/bitmap.js" */
/** @import { Area } from "./surface.js" */
/** The key of a BitmapData's pixels. */
export declare const SURFACE: unique symbol;
export declare const BlendMode: Readonly<{
    ADD: "add";
    ALPHA: "alpha";
    DARKEN: "darken";
    DIFFERENCE: "difference";
    ERASE: "erase";
    HARDLIGHT: "hardlight";
    INVERT: "invert";
    LAYER: "layer";
    LIGHTEN: "lighten";
    MULTIPLY: "multiply";
    NORMAL: "normal";
    OVERLAY: "overlay";
    SCREEN: "screen";
    SHADER: "shader";
    SUBTRACT: "subtract";
}>;
/** Colours are 0xAARRGGBB. */
export declare class BitmapData {
    static RED_CHANNEL: number;
    static GREEN_CHANNEL: number;
    static BLUE_CHANNEL: number;
    static ALPHA_CHANNEL: number;
    /** @type {Surface} Internal. */
    [SURFACE]: Surface;
    /**
     * @param {number} width
     * @param {number} height
     */
    constructor(width: number, height: number, transparent?: boolean, fillColor?: number);
    /**
     * @param {Pixels | Drawable} source ImageData or an object like it, or else a canvas or an image.
     * @param {boolean} [transparent] If false, alpha is dropped.
     */
    static fromImageData(source: Pixels | Drawable, transparent?: boolean): BitmapData;
    /** @returns {ImageData} A copy. Where there is no such class, as in Node, a plain `{ width, height, data }`. */
    toImageData(): ImageData;
    get width(): number;
    get height(): number;
    get transparent(): boolean;
    get rect(): Rectangle;
    /** ActionScript 2's name for `rect`. */
    get rectangle(): Rectangle;
    clone(): BitmapData;
    /** Frees the pixels. Every later call but `dispose` throws. */
    dispose(): void;
    /** In Flash it held back redrawing during edits. Here nothing is drawn before `paint` is called. */
    lock(): void;
    /** @param {Bounds | null} [_changeRect] Not needed: edits are tracked. */
    unlock(_changeRect?: Bounds | null): void;
    /**
     * @param {number} x
     * @param {number} y
     * @returns {number} 0 outside the bitmap.
     */
    getPixel32(x: number, y: number): number;
    /**
     * @param {number} x
     * @param {number} y
     * @returns {number} 0xRRGGBB.
     */
    getPixel(x: number, y: number): number;
    /**
     * Does nothing outside the bitmap.
     * @param {number} x
     * @param {number} y
     * @param {number} color
     */
    setPixel32(x: number, y: number, color: number): void;
    /**
     * @param {number} x
     * @param {number} y
     * @param {number} color 0xRRGGBB. The pixel keeps its alpha.
     */
    setPixel(x: number, y: number, color: number): void;
    /**
     * @param {Bounds} rect Each edge goes to the nearest integer, halves to the even one.
     * @param {number} color Replaces the pixels, alpha included.
     */
    fillRect(rect: Bounds, color: number): void;
    /**
     * @param {BitmapData} sourceBitmapData
     * @param {Bounds} sourceRect Rounded as in `fillRect`.
     * @param {Vec} destPoint Cut towards zero.
     * @param {BitmapData | null} [alphaBitmapData] Its alpha scales the source's.
     * @param {Vec | null} [alphaPoint] Its pixel that goes with the corner of `sourceRect`.
     * @param {boolean} [mergeAlpha] Blend over the pixels instead of replacing them.
     */
    copyPixels(sourceBitmapData: BitmapData, sourceRect: Bounds, destPoint: Vec, alphaBitmapData?: BitmapData | null, alphaPoint?: Vec | null, mergeAlpha?: boolean): void;
    /**
     * The box round the pixels for which `(pixel & mask) == color` or, without `findColor`, for which it fails.
     * @param {number} mask
     * @param {number} color
     */
    getColorBoundsRect(mask: number, color: number, findColor?: boolean): Rectangle;
    /**
     * Whether a solid pixel, one of alpha >= its threshold, meets the second object. Each x, y, width and height
     * is cut towards zero.
     * @param {Vec} firstPoint Where this bitmap's top left corner lies.
     * @param {number} firstAlphaThreshold
     * @param {Point | Rectangle | Bitmap | BitmapData} secondObject A Bitmap stands for its BitmapData.
     * @param {Vec | null} [secondBitmapDataPoint] Where the second bitmap's top left corner lies.
     */
    hitTest(firstPoint: Vec, firstAlphaThreshold: number, secondObject: Point | Rectangle | Bitmap | BitmapData, secondBitmapDataPoint?: Vec | null, secondAlphaThreshold?: number): boolean;
    /**
     * Draws the source over the pixels, antialiased. A display object's own matrix, alpha and `visible` play no part.
     * @param {DisplayObject | BitmapData | Pixels | Drawable} source
     * @param {Affine | null} [matrix]
     * @param {ColorTransform | null} [colorTransform]
     * @param {string | null} [blendMode] "normal", "layer", "add", "difference" or "erase".
     * @param {Bounds | null} [clipRect] In this bitmap's coordinates.
     * @param {boolean} [smoothing] For a source that is not a display object.
     */
    draw(source: DisplayObject | BitmapData | Pixels | Drawable, matrix?: Affine | null, colorTransform?: ColorTransform | null, blendMode?: string | null, clipRect?: Bounds | null, smoothing?: boolean): void;
}
/**
 * @param {unknown} bitmapData
 * @param {string} name
 * @returns {Surface}
 */
export declare function surfaceOf(bitmapData: unknown, name: string): Surface;
