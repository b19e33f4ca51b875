// `hittest/pixi`: the shapes and poses of PixiJS 7 and 8 sprites and containers, read without importing PixiJS.

import { Bindings } from "../engines/bindings.js";
import {
  objectPose,
  objectShape,
  partsOverlap,
  placedParts,
  relativeToOf,
  thresholdOf,
} from "../engines/scene-graph.js";
import { PIXI } from "./engine.js";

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
export function shapeOf(sprite, options) {
  return /** @type {any} */ (objectShape(PIXI, sprite, thresholdOf(options)));
}

/**
 * Puts `shapeOf(sprite)` where PixiJS draws the sprite.
 * @param {Sprite | Container} sprite
 * @param {PoseOptions} [options]
 * @returns {Matrix}
 */
export function poseOf(sprite, options) {
  return objectPose(PIXI, sprite, relativeToOf(options));
}

/**
 * Whether the solid pixels of two sprites or containers overlap.
 * @param {Sprite | Container} a
 * @param {Sprite | Container} b
 * @param {ShapeOptions} [options]
 * @returns {boolean}
 */
export function spritesOverlap(a, b, options) {
  const threshold = thresholdOf(options);
  return partsOverlap(placedParts(PIXI, a, threshold), placedParts(PIXI, b, threshold));
}

/**
 * Starts a set of sprites whose bodies in `world` follow them.
 * @template [T=any]
 * @param {World<T>} world
 * @param {BindingOptions} [options]
 * @returns {SpriteBindings<T>}
 */
export function bindSprites(world, options) {
  return new Bindings(PIXI, world, options);
}
