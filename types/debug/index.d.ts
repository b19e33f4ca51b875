// Generated from js/ by `make`. Do not edit.
import { World } from "../index.js";
import type { Body, Pose, Shape, Vec } from "../index.js";
export type Context = import("./view.js").Context;
export type Style = {
    /**
     * A CSS colour, or null for no fill.
     */
    fill?: string | null;
    /**
     * A CSS colour, or null for no outline.
     */
    stroke?: string | null;
    /**
     * In the context's units, whatever the pose's scale. Default 1.
     */
    lineWidth?: number;
};
/**
 * Draws any shape under any pose, through the context's own transform.
 * @param {Context} context
 * @param {Shape} shape
 * @param {Pose} [pose]
 * @param {Style} [style]
 */
export declare function drawShape(context: Context, shape: Shape, pose?: Pose, style?: Style): void;
/**
 * Draws a contact or a hit: a dot at its point and an arrow along its normal, at least as long as its depth.
 * A miss draws nothing.
 * @param {Context} context
 * @param {{ point: Vec, normal: Vec, depth?: number } | null} contact
 * @param {Style} [style]
 */
export declare function drawContact(context: Context, contact: {
    point: Vec;
    normal: Vec;
    depth?: number;
} | null, style?: Style): void;
/**
 * Draws the enabled bodies and the contacts of the last step's pairs. It only reads the world.
 * @template T
 * @param {Context} context
 * @param {World<T>} world
 * @param {object} [options]
 * @param {Style | ((body: Body<T>, colliding: boolean) => Style | null | undefined)} [options.style]
 *   A function hides a body by returning null.
 * @param {boolean} [options.contacts] Default true.
 * @param {boolean} [options.bounds] Draw each body's bounding box too.
 */
export declare function drawWorld<T>(context: Context, world: World<T>, { style, contacts, bounds }?: {
    style?: Style | ((body: Body<T>, colliding: boolean) => Style | null | undefined);
    contacts?: boolean;
    bounds?: boolean;
}): void;
