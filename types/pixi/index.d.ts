// Generated from js/ by `make`. Do not edit.
import { Bindings } from "../engines/bindings.js";
import type { BindingOptions } from "../engines/bindings.js";
import type { Mask, Matrix, Shape, Vec, World } from "../index.js";
export type Sprite = {
    texture: object;
    anchor: Vec;
};
export type Container = {
    children: object[];
};
export type ShapeOptions = {
    threshold?: number;
};
export type PoseOptions = {
    relativeTo?: object;
};
export type SpriteBindings<T = any> = Bindings<T>;
/** @import { BindingOptions } from "../engines/bindings.js" */
/** @import { Mask, Matrix, Shape, Vec, World } from "../index.js" */
/** @typedef {{ texture: object, anchor: Vec }} Sprite A Sprite or an AnimatedSprite. */
/** @typedef {{ children: object[] }} Container */
/** @typedef {{ threshold?: number }} ShapeOptions */
/** @typedef {{ relativeTo?: object }} PoseOptions A container whose coordinates to use. */
/**
 * @template [T=any]
 * @typedef {Bindings<T>} SpriteBindings
 */
/**
 * The mask of a sprite's current texture, or the compound of a container's children. Sprites that show one texture
 * share its mask: clone it to edit it.
 * @template {Sprite | Container} S
 * @param {S} sprite
 * @param {ShapeOptions} [options]
 * @returns {S extends Sprite ? Mask : Shape}
 */
export declare function shapeOf<S extends Sprite | Container>(sprite: S, options?: ShapeOptions): S extends Sprite ? Mask : Shape;
/**
 * Puts `shapeOf(sprite)` where PixiJS draws the sprite.
 * @param {Sprite | Container} sprite
 * @param {PoseOptions} [options]
 * @returns {Matrix}
 */
export declare function poseOf(sprite: Sprite | Container, options?: PoseOptions): Matrix;
/**
 * Whether the solid pixels of two sprites or containers overlap.
 * @param {Sprite | Container} a
 * @param {Sprite | Container} b
 * @param {ShapeOptions} [options]
 * @returns {boolean}
 */
export declare function spritesOverlap(a: Sprite | Container, b: Sprite | Container, options?: ShapeOptions): boolean;
/**
 * Starts a set of sprites whose bodies in `world` follow them.
 * @template [T=any]
 * @param {World<T>} world
 * @param {BindingOptions} [options]
 * @returns {SpriteBindings<T>}
 */
export declare function bindSprites<T = any>(world: World<T>, options?: BindingOptions): SpriteBindings<T>;
