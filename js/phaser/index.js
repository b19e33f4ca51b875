// `hittest/phaser`: the mask and pose of a Phaser 3 or 4 sprite, read without importing Phaser.

import { UNTURNED } from "../common/frame.js";
import { compose, scaling, translation } from "../common/matrix.js";
import { cachedMask, forgetImage, layOut, moveBody, parentsOf } from "../common/sprite.js";
import { matrixOf, overlaps } from "../index.js";

/** @import { Drawing } from "../common/sprite.js" */
/** @import { Body, Mask, Matrix } from "../index.js" */
/** @typedef {{ frame: object, displayOriginX: number, displayOriginY: number }} Sprite Or an Image. */
/** @typedef {{ threshold?: number }} ShapeOptions */
/** @typedef {{ relativeTo?: object }} PoseOptions A container whose coordinates to use. */

const CANVAS_RENDERER = 1;
const MIRRORED = { ...UNTURNED, fromRight: true };

/** These have a frame, but draw something else. */
const NOT_SPRITES =
  /^(Text|(Dynamic)?BitmapText|TileSprite|NineSlice|Rope|Mesh(2D)?|Plane|Video|RenderTexture)$/;

/**
 * @param {Sprite} sprite
 * @returns {any}
 */
function checked(sprite) {
  const { type, frame, scene, displayOriginX } = /** @type {any} */ (sprite) ?? {};
  if (NOT_SPRITES.test(type)) throw new TypeError(`sprite must be a Phaser Sprite or Image, got a ${type}`);
  if (!frame?.source || !scene || typeof displayOriginX !== "number") {
    throw new TypeError("sprite must be a Phaser Sprite or Image that, like its texture, is not destroyed");
  }
  return sprite;
}

/**
 * Follows Phaser's renderers, which differ from one another on resolution, crops and rotated frames.
 * @param {any} sprite
 * @returns {Drawing}
 */
function drawingOf(sprite) {
  const { frame, flipX, flipY } = sprite;
  const { renderer } = sprite.scene.sys;
  const isCanvas = renderer?.type === CANVAS_RENDERER;
  const quad = { x: frame.x, y: frame.y, width: frame.cutWidth, height: frame.cutHeight };
  let region = { ...quad, x: frame.cutX, y: frame.cutY };
  let turn = UNTURNED;

  if (sprite.isCropped) {
    const crop = sprite._crop;
    if (crop.flipX !== flipX || crop.flipY !== flipY) frame.updateCropUVs(crop, flipX, flipY);
    region = { x: crop.cx, y: crop.cy, width: crop.cw, height: crop.ch };
    Object.assign(quad, { x: crop.x, y: crop.y, width: crop.cw, height: crop.ch });
    if (isCanvas && flipX) quad.x = 2 * sprite.displayOriginX - crop.x - crop.cw;
    if (isCanvas && flipY) quad.y = 2 * sprite.displayOriginY - crop.y - crop.ch;
  } else if (frame.rotated && !isCanvas) {
    // No renderer turns the frame back. WebGL mirrors it, and stretches it to the upright size.
    region = { ...region, width: region.height, height: region.width };
    turn = MIRRORED;
  }

  // Only Phaser 3's WebGL renderer has pipelines, and it ignores a sprite's resolution.
  const resolution = renderer?.pipelines ? 1 : frame.source.resolution;
  const { source } = frame;
  const [x, width, left, columns] = wholePixels(
    quad.x,
    quad.width / resolution,
    region.x,
    region.width,
    source.width,
    isCanvas,
  );
  const [y, height, top, rows] = wholePixels(
    quad.y,
    quad.height / resolution,
    region.y,
    region.height,
    source.height,
    isCanvas,
  );
  return {
    region: { x: left, y: top, width: columns, height: rows },
    turn,
    quad: { x, y, width, height },
    width: frame.realWidth / resolution,
    height: frame.realHeight / resolution,
  };
}

/**
 * One axis of a quad and its region, grown to whole pixels and cut at the image's edge. A crop can end
 * within a pixel, and a rotated frame beyond the edge.
 * @param {number} start Of the quad.
 * @param {number} length
 * @param {number} from The region's start.
 * @param {number} size
 * @param {number} edge
 * @param {boolean} isCanvas A canvas cuts the quad with the region. WebGL stretches what is left.
 * @returns {[start: number, length: number, from: number, size: number]}
 */
function wholePixels(start, length, from, size, edge, isCanvas) {
  const to = Math.min(from + size, edge);
  if (!(to > from)) return [start, 0, 0, 0];
  const unit = length / (isCanvas ? size : to - from);
  const first = Math.max(0, Math.floor(from));
  const count = Math.ceil(to) - first;
  return [start + (first - from) * unit, count * unit, first, count];
}

/** @param {any} object */
function placementOf({ x, y, rotation, scaleX, scaleY }) {
  return matrixOf({ x, y, rotation, scaleX, scaleY });
}

/**
 * The mask of the sprite's current frame. Sprites that show one frame share it: clone it to edit it.
 * @param {Sprite} sprite
 * @param {ShapeOptions} [options]
 * @returns {Mask}
 */
export function shapeOf(sprite, { threshold } = {}) {
  const { frame } = checked(sprite);
  const { source } = frame;
  const pixels = () => {
    if (source.isRenderTexture || source.isGLTexture || source.compressionAlgorithm) {
      throw new TypeError("sprite's texture is on the GPU alone: make a mask from its snapshot instead");
    }
    const { image, width, height } = source;
    return image instanceof Uint8Array ? { width, height, data: image } : image;
  };
  return cachedMask(frame, source, pixels, drawingOf(sprite), threshold);
}

/**
 * Puts `shapeOf(sprite)` where Phaser draws the sprite, before any camera.
 * @param {Sprite} sprite
 * @param {PoseOptions} [options]
 * @returns {Matrix}
 */
export function poseOf(sprite, { relativeTo } = {}) {
  const { frame, flipX, flipY, displayOriginX, displayOriginY } = checked(sprite);
  const parents = parentsOf(/** @type {any} */ (sprite), (child) => child.parentContainer, relativeTo);
  // A flip mirrors the frame in its own rectangle, unless the atlas gave it a pivot to mirror about.
  const originX = flipX && !frame.customPivot ? frame.realWidth - displayOriginX : displayOriginX;
  const originY = flipY && !frame.customPivot ? frame.realHeight - displayOriginY : displayOriginY;
  return compose(
    ...[sprite, ...parents].reverse().map(placementOf),
    scaling(flipX ? -1 : 1, flipY ? -1 : 1),
    translation(-originX, -originY),
    layOut(drawingOf(sprite)).matrix,
  );
}

/**
 * Whether two sprites' solid pixels overlap. It also serves as the `processCallback` of Arcade Physics.
 * @param {Sprite} a
 * @param {Sprite} b
 * @param {ShapeOptions} [options]
 */
export function spritesOverlap(a, b, options) {
  return overlaps(shapeOf(a, options), poseOf(a), shapeOf(b, options), poseOf(b));
}

/**
 * Gives a body the sprite's current frame and pose.
 * @param {Body<any>} body
 * @param {Sprite} sprite
 * @param {ShapeOptions & PoseOptions} [options]
 */
export function syncBody(body, sprite, options) {
  moveBody(body, shapeOf(sprite, options), poseOf(sprite, options));
}

/**
 * Call this after drawing on the sprite's canvas texture, so that its frames are read again.
 * @param {Sprite} sprite
 */
export function forgetShapes(sprite) {
  forgetImage(checked(sprite).frame.source);
}
