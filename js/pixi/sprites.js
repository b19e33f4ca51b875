// The mask of a PixiJS sprite, and where its pixels lie in the sprite's own coordinates.

import { compose, translation } from "../common/matrix.js";
import { aboutOrigin, cachedMask, cacheOf, forgetImage, layOut, remember } from "../engines/sprite.js";

/** @import { Look } from "../engines/scene-graph.js" */
/** @import { Drawing } from "../engines/sprite.js" */

/** @type {WeakSet<object>} The sources whose updates drop their masks. */
const watched = new WeakSet();

/**
 * In version 7 a Text is a sprite. So is an HTMLText, but its pixels come some frames late.
 * @param {any} object
 */
export function isSprite(object) {
  const isPlain = object.renderPipeId === "sprite" || (object.isSprite && object.pluginName === "batch");
  return Boolean(isPlain) && !object.destroyed && !object._svgRoot;
}

/**
 * Version 7 redraws a changed Text only at the next render.
 * @param {any} sprite
 */
function redrawText(sprite) {
  if (sprite.localStyleID !== undefined) sprite.updateText(true);
}

/**
 * The parts that versions 8 and 7 name differently, in that order.
 * @param {any} sprite
 */
function partsOf(sprite) {
  redrawText(sprite);
  const { texture } = sprite;
  const source = texture && !texture.destroyed && (texture.source ?? texture.baseTexture);
  if (!source || source.destroyed) {
    throw new TypeError("sprite must be a PixiJS Sprite whose texture is not destroyed");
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
 * @param {any} sprite
 * @param {number} [threshold]
 */
export function spriteMask(sprite, threshold) {
  const parts = partsOf(sprite);
  const { source, texture } = parts;
  if (!watched.has(source)) {
    watched.add(source);
    for (const event of ["update", "resize"]) source.on(event, forgetting(source));
  }
  return cachedMask(cacheOf(texture, source), () => pixelsOf(parts), drawingOf(parts), threshold);
}

/** @param {object} source Apart, so that the listener keeps nothing else alive. */
const forgetting = (source) => () => forgetImage(source);

/**
 * From the sprite's mask to its own coordinates.
 * @param {any} sprite
 */
export function spriteMatrix(sprite) {
  const drawing = drawingOf(partsOf(sprite));
  const { x, y } = sprite.anchor;
  return compose(translation(-x * drawing.width, -y * drawing.height), layOut(drawing).matrix);
}

/**
 * Whether a look is still the sprite's. This runs for every bound sprite in every frame.
 * @param {any} sprite
 * @param {any} look
 */
export function shows(sprite, look) {
  redrawText(sprite);
  const { texture, anchor } = sprite;
  const { uvs } = look;
  return (
    look.texture === texture &&
    look.anchorX === anchor.x &&
    look.anchorY === anchor.y &&
    // A game may animate by moving the texture's frame, or by giving the texture another source.
    look.source === (texture.source ?? texture.baseTexture) &&
    uvs === (texture.uvs ?? texture._uvs) &&
    look.x0 === uvs.x0 &&
    look.y0 === uvs.y0 &&
    look.x2 === uvs.x2 &&
    look.y2 === uvs.y2 &&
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
  if (last === null) return isSprite(sprite) ? findLook(sprite, threshold) : null;
  return shows(sprite, last) ? last : findLook(sprite, threshold);
}

/**
 * @param {any} sprite
 * @param {number | undefined} threshold
 * @returns {Look}
 */
function findLook(sprite, threshold) {
  const { texture, source, uvs } = partsOf(sprite);
  const { looks, image } = cacheOf(texture, source);
  for (const look of looks) if (look.threshold === threshold && shows(sprite, look)) return look;

  const { shape, scaleX, scaleY } = aboutOrigin(spriteMask(sprite, threshold), spriteMatrix(sprite));
  const { x: anchorX, y: anchorY } = sprite.anchor;
  const { x0, y0, x2, y2 } = uvs;
  return remember(looks, {
    shape,
    scaleX,
    scaleY,
    threshold,
    image,
    texture,
    source,
    anchorX,
    anchorY,
    uvs,
    x0,
    y0,
    x2,
    y2,
  });
}
