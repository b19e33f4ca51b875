// Generated from js/ by `make`. Do not edit.
import { Bindings } from "../engines/bindings.js";
import type { BindingOptions } from "../engines/bindings.js";
import type { Grid, Mask, Matrix, Shape, World } from "../index.js";
export type Sprite = {
    frame: object;
    displayOriginX: number;
    displayOriginY: number;
};
export type Tile = {
    layer: object;
    collideUp: boolean;
};
export type TilemapLayer = {
    layer: object;
    tilemap: object;
    layerIndex: number;
};
export type Zone = {
    setRectangleDropZone: unknown;
};
export type Container = {
    list: object[];
    exclusive: boolean;
};
export type GameObject = Sprite | Tile | TilemapLayer | Zone | Container;
export type ShapeOptions = {
    threshold?: number;
};
export type PoseOptions = {
    relativeTo?: object;
};
export type SpriteBindings<T = any> = Bindings<T>;
/** @import { BindingOptions } from "../engines/bindings.js" */
/** @import { Grid, Mask, Matrix, Shape, World } from "../index.js" */
/** @typedef {{ frame: object, displayOriginX: number, displayOriginY: number }} Sprite Or an Image. */
/** @typedef {{ layer: object, collideUp: boolean }} Tile */
/** @typedef {{ layer: object, tilemap: object, layerIndex: number }} TilemapLayer */
/** @typedef {{ setRectangleDropZone: unknown }} Zone */
/** @typedef {{ list: object[], exclusive: boolean }} Container */
/** @typedef {Sprite | Tile | TilemapLayer | Zone | Container} GameObject */
/** @typedef {{ threshold?: number }} ShapeOptions */
/** @typedef {{ relativeTo?: object }} PoseOptions A container whose coordinates to use. */
/**
 * @template [T=any]
 * @typedef {Bindings<T>} SpriteBindings
 */
/**
 * The mask of a sprite's current frame or of a tile, the grid of a layer, the box of a zone, or the compound of a
 * container's children. Sprites that show one frame share its mask: clone it to edit it.
 * @template {GameObject} G
 * @param {G} sprite
 * @param {ShapeOptions} [options]
 * @returns {G extends Sprite | Tile ? Mask : G extends TilemapLayer ? Grid : Shape}
 */
export declare function shapeOf<G extends GameObject>(sprite: G, options?: ShapeOptions): G extends Sprite | Tile ? Mask : G extends TilemapLayer ? Grid : Shape;
/**
 * Puts `shapeOf(sprite)` where Phaser will draw the sprite in this frame, before any camera.
 * @param {GameObject} sprite
 * @param {PoseOptions} [options]
 * @returns {Matrix}
 */
export declare function poseOf(sprite: GameObject, options?: PoseOptions): Matrix;
/**
 * Whether the solid pixels of two game objects or tiles overlap. It also serves as the `processCallback` of Arcade
 * Physics, and takes each where Arcade has it.
 * @param {object} a
 * @param {object} b
 * @param {ShapeOptions} [options]
 * @returns {boolean}
 */
export declare function spritesOverlap(a: object, b: object, options?: ShapeOptions): boolean;
/**
 * Starts a set of sprites whose bodies in `world` follow them.
 * @template [T=any]
 * @param {World<T>} world
 * @param {BindingOptions} [options]
 * @returns {SpriteBindings<T>}
 */
export declare function bindSprites<T = any>(world: World<T>, options?: BindingOptions): SpriteBindings<T>;
