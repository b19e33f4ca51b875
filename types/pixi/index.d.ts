// Generated from js/ by `make`. Do not edit.
import type { Body, Mask, Matrix, Vec } from "../index.js";
export type Sprite = {
    texture: object;
    anchor: Vec;
};
export type ShapeOptions = {
    threshold?: number;
};
export type PoseOptions = {
    relativeTo?: object;
};
/**
 * The mask of the sprite's current texture. Sprites that show one texture share it: clone it to edit it.
 * @param {Sprite} sprite
 * @param {ShapeOptions} [options]
 * @returns {Mask}
 */
export declare function shapeOf(sprite: Sprite, { threshold }?: ShapeOptions): Mask;
/**
 * Puts `shapeOf(sprite)` where PixiJS draws the sprite.
 * @param {Sprite} sprite
 * @param {PoseOptions} [options]
 * @returns {Matrix}
 */
export declare function poseOf(sprite: Sprite, { relativeTo }?: PoseOptions): Matrix;
/**
 * Whether two sprites' solid pixels overlap.
 * @param {Sprite} a
 * @param {Sprite} b
 * @param {ShapeOptions} [options]
 */
export declare function spritesOverlap(a: Sprite, b: Sprite, options?: ShapeOptions): boolean;
/**
 * Gives a body the sprite's current texture and pose.
 * @param {Body<any>} body
 * @param {Sprite} sprite
 * @param {ShapeOptions & PoseOptions} [options]
 */
export declare function syncBody(body: Body<any>, sprite: Sprite, options?: ShapeOptions & PoseOptions): void;
