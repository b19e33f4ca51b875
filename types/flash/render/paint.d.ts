// Generated from js/ by `make`. Do not edit.
import type { DisplayObject } from "../display/display-object.js";
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/**
 * Paints an object and its children where they lie on the stage, under the context's transform and
 * `globalAlpha`. It clears nothing, and leaves the context's styles as they were.
 * @param {Context} context
 * @param {DisplayObject} object
 */
export declare function paint(context: Context, object: DisplayObject): void;
