// Generated from js/ by `make`. Do not edit.
import { World } from "../index.js";
import type { Body, Bounds, Pose, Shape, Vec } from "../index.js";
export type Context = import("./view.js").Context;
export type Graphics = {
    fillTriangle: unknown;
} | {
    poly: unknown;
} | {
    drawPolygon: unknown;
};
export type Style = {
    /**
     * A CSS colour or 0xRRGGBB, or null for no fill.
     */
    fill?: string | number | null;
    /**
     * A CSS colour or 0xRRGGBB, or null for no outline.
     */
    stroke?: string | number | null;
    /**
     * In the context's units, whatever the pose's scale. Default 1.
     */
    lineWidth?: number;
};
/**
 * Draws any shape under any pose, through the context's own transform.
 * @param {Context | Graphics} target
 * @param {Shape} shape
 * @param {Pose} [pose]
 * @param {Style} [style]
 */
export declare function drawShape(target: Context | Graphics, shape: Shape, pose?: Pose, style?: Style): void;
/**
 * Draws a contact or a hit: a dot at its point and an arrow along its normal, at least as long as its depth.
 * A miss draws nothing.
 * @param {Context | Graphics} target
 * @param {{ point: Vec, normal: Vec, depth?: number } | null} contact
 * @param {Style} [style]
 */
export declare function drawContact(target: Context | Graphics, contact: {
    point: Vec;
    normal: Vec;
    depth?: number;
} | null, style?: Style): void;
/**
 * Draws the enabled bodies and the contacts of the last step's pairs. It only reads the world.
 * @template T
 * @param {Context | Graphics} target
 * @param {World<T>} world
 * @param {object} [options]
 * @param {Style | ((body: Body<T>, colliding: boolean) => Style | null | undefined)} [options.style]
 *   A function hides a body by returning null.
 * @param {boolean} [options.contacts] Default true.
 * @param {boolean} [options.bounds] Draw each body's bounding box too.
 * @param {Bounds} [options.view] The part of the world that is seen. By default, all that falls on a context's canvas.
 */
export declare function drawWorld<T>(target: Context | Graphics, world: World<T>, options?: {
    style?: Style | ((body: Body<T>, colliding: boolean) => Style | null | undefined);
    contacts?: boolean;
    bounds?: boolean;
    view?: Bounds;
}): void;
