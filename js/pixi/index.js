// `hittest/pixi`: the mask and pose of a PixiJS 7 or 8 sprite, read without importing PixiJS.

import { compose, translation } from "../common/matrix.js";
import { cachedMask, forgetImage, layOut, moveBody, parentsOf } from "../common/sprite.js";
import { overlaps } from "../index.js";

/** @import { Drawing } from "../common/sprite.js" */
/** @import { Body, Mask, Matrix, Vec } from "../index.js" */
/** @typedef {{ texture: object, anchor: Vec }} Sprite A Sprite or an AnimatedSprite. */
/** @typedef {{ threshold?: number }} ShapeOptions */
/** @typedef {{ relativeTo?: object }} PoseOptions A container whose coordinates to use. */

/** @type {WeakSet<object>} The sources whose updates drop their masks. */
const watched = new WeakSet();

/**
 * The parts that versions 8 and 7 name differently, in that order.
 * @param {any} sprite
 */
function partsOf(sprite) {
  const kind = sprite?.renderPipeId ?? sprite?.pluginName;
  const texture = (kind === "sprite" || kind === "batch") && !sprite.destroyed && sprite.texture;
  const source = texture && !texture.destroyed && (texture.source ?? texture.baseTexture);
  if (!source || source.destroyed) {
    const found = kind && !texture && !sprite.destroyed ? `, got a ${kind}` : "";
    throw new TypeError(`sprite must be a PixiJS Sprite that, like its texture, is not destroyed${found}`);
  }
  if (texture.valid === false) throw new TypeError("sprite's texture has not loaded yet");
  return {
    texture,
    source,
    uvs: texture.uvs ?? texture._uvs,
    width: source.pixelWidth ?? source.realWidth,
    height: source.pixelHeight ?? source.realHeight,
  };
}

/**
 * Texture coordinates give the region and its turn, whatever the resolution and `texture.rotate`.
 * @param {ReturnType<typeof partsOf>} parts
 * @returns {Drawing}
 */
function drawingOf({ texture, uvs, width, height }) {
  const { orig, trim, rotate } = texture;
  if (rotate % 2 === 1) throw new RangeError(`sprite's texture.rotate of ${rotate} is not a quarter turn`);
  // Corners 0, 1 and 2 are the quad's top left, top right and bottom right.
  const [left, right] = [Math.round(uvs.x0 * width), Math.round(uvs.x2 * width)];
  const [top, bottom] = [Math.round(uvs.y0 * height), Math.round(uvs.y2 * height)];
  return {
    region: {
      x: Math.min(left, right),
      y: Math.min(top, bottom),
      width: Math.abs(right - left),
      height: Math.abs(bottom - top),
    },
    turn: { swap: uvs.x0 === uvs.x1, fromRight: left > right, fromBottom: top > bottom },
    quad: trim ?? { x: 0, y: 0, width: orig.width, height: orig.height },
    width: orig.width,
    height: orig.height,
  };
}

/** @param {ReturnType<typeof partsOf>} parts */
function pixelsOf({ source, width, height }) {
  const resource = source.resource?.source ?? source.resource?.data ?? source.resource;
  const isBytes = resource instanceof Uint8Array || resource instanceof Uint8ClampedArray;
  if (isBytes && resource.length === 4 * width * height) return { width, height, data: resource };
  if (!resource || Array.isArray(resource) || ArrayBuffer.isView(resource)) {
    throw new TypeError(
      "sprite's texture has no image to read: make one from renderer.extract.canvas(texture)",
    );
  }
  return resource;
}

/**
 * Up to date even before the next render, unlike `worldTransform`.
 * @param {any} container
 * @returns {Matrix}
 */
function localMatrix(container) {
  const transform = container.updateLocalTransform ? container : container.transform;
  transform.updateLocalTransform();
  return transform.localTransform;
}

/**
 * The mask of the sprite's current texture. Sprites that show one texture share it: clone it to edit it.
 * @param {Sprite} sprite
 * @param {ShapeOptions} [options]
 * @returns {Mask}
 */
export function shapeOf(sprite, { threshold } = {}) {
  const parts = partsOf(sprite);
  const { source, texture } = parts;
  if (!watched.has(source)) {
    watched.add(source);
    for (const event of ["update", "resize"]) source.on(event, () => forgetImage(source));
  }
  return cachedMask(texture, source, () => pixelsOf(parts), drawingOf(parts), threshold);
}

/**
 * Puts `shapeOf(sprite)` where PixiJS draws the sprite.
 * @param {Sprite} sprite
 * @param {PoseOptions} [options]
 * @returns {Matrix}
 */
export function poseOf(sprite, { relativeTo } = {}) {
  const drawing = drawingOf(partsOf(sprite));
  const parents = parentsOf(/** @type {any} */ (sprite), (child) => child.parent, relativeTo);
  return compose(
    ...[sprite, ...parents].reverse().map(localMatrix),
    translation(-sprite.anchor.x * drawing.width, -sprite.anchor.y * drawing.height),
    layOut(drawing).matrix,
  );
}

/**
 * Whether two sprites' solid pixels overlap.
 * @param {Sprite} a
 * @param {Sprite} b
 * @param {ShapeOptions} [options]
 */
export function spritesOverlap(a, b, options) {
  return overlaps(shapeOf(a, options), poseOf(a), shapeOf(b, options), poseOf(b));
}

/**
 * Gives a body the sprite's current texture and pose.
 * @param {Body<any>} body
 * @param {Sprite} sprite
 * @param {ShapeOptions & PoseOptions} [options]
 */
export function syncBody(body, sprite, options) {
  moveBody(body, shapeOf(sprite, options), poseOf(sprite, options));
}
