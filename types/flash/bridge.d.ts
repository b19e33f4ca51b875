// Generated from js/ by `make`. Do not edit.
import { BitmapData } from "./bitmap/bitmap-data.js";
import { Matrix } from "./geom/matrix.js";
import type { Shape } from "../index.js";
import type { DisplayObject } from "./display/display-object.js";
/**
 * What the `shapeFlag` test sees of an object and its children, in the object's own coordinates, except that a
 * bitmap counts by its solid pixels. It is a snapshot, and takes any pose.
 * @param {DisplayObject | BitmapData} object
 * @param {object} [options]
 * @param {number} [options.tolerance] How far, in the object's pixels, an outline may be from a curve. Default 0.05.
 * @param {number} [options.threshold] A bitmap's pixel is solid when alpha >= threshold. Default 128.
 * @returns {Shape}
 */
export declare function shapeOf(object: DisplayObject | BitmapData, options?: {
    tolerance?: number;
    threshold?: number;
}): Shape;
/**
 * Where an object lies on the stage now: the pose that goes with `shapeOf(object)`.
 * @param {DisplayObject} object
 * @returns {Matrix}
 */
export declare function poseOf(object: DisplayObject): Matrix;
