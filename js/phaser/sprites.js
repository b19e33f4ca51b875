// The mask of a Phaser Sprite or Image, and where its pixels lie in the sprite's own coordinates.

import { UNTURNED } from "../common/frame.js";
import { compose, scaling, translation } from "../common/matrix.js";
import { afterCall } from "../engines/intercept.js";
import { aboutOrigin, cachedMask, cacheOf, forgetImage, layOut, remember } from "../engines/sprite.js";

/** @import { Look } from "../engines/scene-graph.js" */
/** @import { Drawing } from "../engines/sprite.js" */
/** @import { Matrix } from "../index.js" */

export const CANVAS_RENDERER = 1;
const MIRRORED = { ...UNTURNED, fromRight: true };

/** These have a frame, but draw something else. */
const NOT_SPRITES =
  /^(Text|(Dynamic)?BitmapText|TileSprite|NineSlice|Rope|Mesh(2D)?|Plane|Video|RenderTexture|SpriteGPULayer)$/;

/** The methods of a CanvasTexture that change what the canvas renderer draws, and may not update its source. */
const CANVAS_EDITS = ["update", "draw", "drawFrame", "clear", "setPixel", "putData"];

/** @type {WeakSet<object>} The sources whose updates drop their masks. */
const watched = new WeakSet();

/** @param {any} object */
export function isSprite({ type, frame, scene, displayOriginX }) {
  return Boolean(frame?.source && scene) && typeof displayOriginX === "number" && !NOT_SPRITES.test(type);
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

/**
 * Phaser has no event for a texture that is drawn on. `refresh()` calls the source's `update`.
 * @param {any} source A TextureSource.
 */
function watchSource(source) {
  if (watched.has(source)) return;
  watched.add(source);
  const forget = () => forgetImage(source);
  afterCall(source, "update", forget);
  for (const name of CANVAS_EDITS) afterCall(source.texture, name, forget);
}

/** @param {any} source A TextureSource. */
export function pixelsOf(source) {
  if (source.isRenderTexture || source.isGLTexture || source.compressionAlgorithm) {
    throw new TypeError(
      `the texture "${source.texture.key}" is on the GPU alone: make a mask from its snapshot instead`,
    );
  }
  watchSource(source);
  const { image, width, height } = source;
  return image instanceof Uint8Array ? { width, height, data: image } : image;
}

/**
 * @param {any} sprite
 * @param {number} [threshold]
 */
export function spriteMask(sprite, threshold) {
  const { frame } = sprite;
  return cachedMask(cacheOf(frame, frame.source), () => pixelsOf(frame.source), drawingOf(sprite), threshold);
}

/**
 * Writes what `flipX` and `flipY` do in an object's own coordinates. They mirror the frame within its rectangle,
 * unless the atlas gave it a pivot to mirror about.
 * @param {any} object
 * @param {Matrix} out
 */
export function readFlips(object, out) {
  const { flipX, flipY, frame } = object;
  out.a = flipX ? -1 : 1;
  out.d = flipY ? -1 : 1;
  out.tx = flipX && frame && !frame.customPivot ? frame.realWidth - 2 * object.displayOriginX : 0;
  out.ty = flipY && frame && !frame.customPivot ? frame.realHeight - 2 * object.displayOriginY : 0;
  return out;
}

/**
 * From the sprite's mask to its own coordinates.
 * @param {any} sprite
 */
export function spriteMatrix(sprite) {
  return compose(
    readFlips(sprite, scaling(1, 1)),
    translation(-sprite.displayOriginX, -sprite.displayOriginY),
    layOut(drawingOf(sprite)).matrix,
  );
}

/**
 * Whether a look is still the sprite's. This runs for every bound sprite in every frame.
 * @param {any} sprite
 * @param {any} look
 */
export function shows(sprite, look) {
  const { frame } = sprite;
  return (
    look.frame === frame &&
    look.flipX === sprite.flipX &&
    look.flipY === sprite.flipY &&
    look.originX === sprite.displayOriginX &&
    look.originY === sprite.displayOriginY &&
    look.cutX === frame.cutX &&
    look.cutY === frame.cutY &&
    look.cutWidth === frame.cutWidth &&
    look.cutHeight === frame.cutHeight &&
    !sprite.isCropped &&
    !look.image.stale
  );
}

/**
 * @param {any} sprite
 * @param {number | undefined} threshold
 * @param {Look | null} last
 * @returns {Look | null} Null if it is no sprite.
 */
export function spriteLook(sprite, threshold, last) {
  return last !== null && shows(sprite, last) ? last : findLook(sprite, threshold, last);
}

/** @type {typeof spriteLook} */
function findLook(sprite, threshold, last) {
  const { frame, flipX, flipY } = sprite;
  if (last === null ? !isSprite(sprite) : !frame.source) return null;
  const { looks, image } = cacheOf(frame, frame.source);
  for (const look of looks) if (look.threshold === threshold && shows(sprite, look)) return look;

  const { shape, scaleX, scaleY } = aboutOrigin(spriteMask(sprite, threshold), spriteMatrix(sprite));
  const { cutX, cutY, cutWidth, cutHeight } = frame;
  const [originX, originY] = [sprite.displayOriginX, sprite.displayOriginY];
  const look = {
    shape,
    scaleX,
    scaleY,
    threshold,
    image,
    frame,
    flipX,
    flipY,
    originX,
    originY,
    cutX,
    cutY,
    cutWidth,
    cutHeight,
  };
  if (!sprite.isCropped) return remember(looks, look);
  look.frame = null; // A crop can change unseen, so this look never matches again.
  return look;
}
