// `hittest/phaser`: the shapes and poses of Phaser 3 and 4 game objects, read without importing Phaser.

import { Bindings } from "../engines/bindings.js";
import {
  objectPose,
  objectShape,
  partsOverlap,
  placedParts,
  relativeToOf,
  thresholdOf,
} from "../engines/scene-graph.js";
import { bodyPart, moveToBody } from "./arcade.js";
import { AREA, PHASER } from "./engine.js";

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
export function shapeOf(sprite, options) {
  return /** @type {any} */ (objectShape(PHASER, sprite, thresholdOf(options)));
}

/**
 * Puts `shapeOf(sprite)` where Phaser will draw the sprite in this frame, before any camera.
 * @param {GameObject} sprite
 * @param {PoseOptions} [options]
 * @returns {Matrix}
 */
export function poseOf(sprite, options) {
  return objectPose(PHASER, sprite, relativeToOf(options));
}

/**
 * @param {any} given Whatever Arcade passes to a callback, which may be a body with no game object.
 * @param {number} [threshold]
 */
function arcadeParts(given, threshold) {
  const object = (given?.isBody && given.gameObject) || given;
  if (object?.isBody) return [bodyPart(object)];
  // A zone has no pixels to be more exact about, and its body may have been given another size.
  if (object?.body?.isBody && object.body.enable && PHASER.kindOf(object) === AREA)
    return [bodyPart(object.body)];
  return placedParts(PHASER, object, threshold, (matrix) => moveToBody(object, matrix));
}

/**
 * Whether the solid pixels of two game objects or tiles overlap. It also serves as the `processCallback` of Arcade
 * Physics, and takes each where Arcade has it.
 * @param {object} a
 * @param {object} b
 * @param {ShapeOptions} [options]
 * @returns {boolean}
 */
export function spritesOverlap(a, b, options) {
  const threshold = thresholdOf(options);
  return partsOverlap(arcadeParts(a, threshold), arcadeParts(b, threshold));
}

/**
 * Starts a set of sprites whose bodies in `world` follow them.
 * @template [T=any]
 * @param {World<T>} world
 * @param {BindingOptions} [options]
 * @returns {SpriteBindings<T>}
 */
export function bindSprites(world, options) {
  return new Bindings(PHASER, world, options);
}
