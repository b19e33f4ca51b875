// Generated from js/ by `make`. Do not edit.
import type { Body, Mask, Matrix } from "../index.js";
export type Sprite = {
    frame: object;
    displayOriginX: number;
    displayOriginY: number;
};
export type ShapeOptions = {
    threshold?: number;
};
export type PoseOptions = {
    relativeTo?: object;
};
/**
 * The mask of the sprite's current frame. Sprites that show one frame share it: clone it to edit it.
 * @param {Sprite} sprite
 * @param {ShapeOptions} [options]
 * @returns {Mask}
 */
export declare function shapeOf(sprite: Sprite, { threshold }?: ShapeOptions): Mask;
/**
 * Puts `shapeOf(sprite)` where Phaser draws the sprite, before any camera.
 * @param {Sprite} sprite
 * @param {PoseOptions} [options]
 * @returns {Matrix}
 */
export declare function poseOf(sprite: Sprite, { relativeTo }?: PoseOptions): Matrix;
/**
 * Whether two sprites' solid pixels overlap. It also serves as the `processCallback` of Arcade Physics.
 * @param {Sprite} a
 * @param {Sprite} b
 * @param {ShapeOptions} [options]
 */
export declare function spritesOverlap(a: Sprite, b: Sprite, options?: ShapeOptions): boolean;
/**
 * Gives a body the sprite's current frame and pose.
 * @param {Body<any>} body
 * @param {Sprite} sprite
 * @param {ShapeOptions & PoseOptions} [options]
 */
export declare function syncBody(body: Body<any>, sprite: Sprite, options?: ShapeOptions & PoseOptions): void;
/**
 * Call this after drawing on the sprite's canvas texture, so that its frames are read again.
 * @param {Sprite} sprite
 */
export declare function forgetShapes(sprite: Sprite): void;
