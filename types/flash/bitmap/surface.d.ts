// Generated from js/ by `make`. Do not edit.
import type { Mask, Pixels } from "../../index.js";
export type Area = {
    left: number;
    top: number;
    right: number;
    bottom: number;
};
export declare class Surface {
    #private;
    width: number;
    height: number;
    transparent: boolean;
    /** Premultiplied 0xAARRGGBB, row by row. */
    pixels: Uint32Array;
    /** Goes up with every edit. */
    revision: number;
    /**
     * @param {number} width
     * @param {number} height
     * @param {boolean} transparent
     */
    constructor(width: number, height: number, transparent: boolean);
    get disposed(): boolean;
    dispose(): void;
    /** @param {number} color 0xAARRGGBB as a game gives it. */
    encode(color: number): number;
    /**
     * @param {number} x
     * @param {number} y
     */
    has(x: number, y: number): boolean;
    /**
     * The part of an area that lies on the surface, which may be empty.
     * @param {Area} area
     */
    clip(area: Area): Area;
    /** @param {Area} area On the surface. */
    edited({ left, top, right, bottom }: Area): void;
    /**
     * The pixels of alpha >= threshold. It belongs to the surface.
     * @param {number} threshold
     */
    maskAt(threshold: number): Mask;
    /** @returns {Pixels} A view for the core. Its bytes are BGRA, which has alpha where RGBA has it. */
    alphaSource(): Pixels;
    /** @param {Pixels["data"]} data Four bytes for every pixel, not premultiplied. */
    setRgba(data: Pixels["data"]): void;
    /** @returns {Uint8ClampedArray} Not premultiplied, as a canvas takes it. */
    toRgba(): Uint8ClampedArray;
}
/**
 * @param {Area} a
 * @param {Area} b
 * @returns {Area} Its width and height are never negative.
 */
export declare function intersect(a: Area, b: Area): Area;
/**
 * @param {Area} area
 * @param {number} dx
 * @param {number} dy
 * @returns {Area}
 */
export declare function shift({ left, top, right, bottom }: Area, dx: number, dy: number): Area;
