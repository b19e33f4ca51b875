// flash.display.BitmapData: reads each call's arguments as ActionScript 3 did.

import { limits } from "../../index.js";
import { DisplayObject } from "../display/display-object.js";
import { NODE } from "../display/node.js";
import {
  ArgumentError,
  checkDrawable,
  checkMatrix,
  checkPoint,
  checkRectangle,
  flashError,
  instance,
  oneOf,
  required,
} from "../errors.js";
import { ColorTransform } from "../geom/color-transform.js";
import { Point } from "../geom/point.js";
import { Rectangle } from "../geom/rectangle.js";
import { IDENTITY, roundEven, toMatrix, toTwipMatrix } from "../geom/twips.js";
import { rasterize } from "../render/raster.js";
import { sceneOf, sceneOfSurface } from "../render/scene.js";
import { NotImplementedError, refuseMethods } from "../unsupported.js";
import { BLENDS, OPAQUE, unmultiply } from "./color.js";
import { hitsPoint, hitsRectangle, hitsSurface } from "./hit.js";
import { readImage } from "./image.js";
import { colorBounds, copy, fill } from "./operations.js";
import { Surface, shift } from "./surface.js";

/** @import { Matrix as Affine, Bounds, Drawable, Pixels, Vec } from "../../index.js" */
/** @import { Bitmap } from "../display/bitmap.js" */
/** @import { Area } from "./surface.js" */

/** The key of a BitmapData's pixels. */
export const SURFACE = Symbol("surface");

/** Flash Player 11 refused a bitmap of this many pixels. */
const PIXEL_LIMIT = 2 ** 29;

export const BlendMode = Object.freeze({
  ADD: "add",
  ALPHA: "alpha",
  DARKEN: "darken",
  DIFFERENCE: "difference",
  ERASE: "erase",
  HARDLIGHT: "hardlight",
  INVERT: "invert",
  LAYER: "layer",
  LIGHTEN: "lighten",
  MULTIPLY: "multiply",
  NORMAL: "normal",
  OVERLAY: "overlay",
  SCREEN: "screen",
  SHADER: "shader",
  SUBTRACT: "subtract",
});

/** Colours are 0xAARRGGBB. */
export class BitmapData {
  // ActionScript 2's.
  static RED_CHANNEL = 1;
  static GREEN_CHANNEL = 2;
  static BLUE_CHANNEL = 4;
  static ALPHA_CHANNEL = 8;

  /** @type {Surface} Internal. */
  [SURFACE];

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height, transparent = true, fillColor = 0xffffffff) {
    required(height, "height");
    this[SURFACE] = newSurface(width | 0, height | 0, Boolean(transparent));
    this[SURFACE].pixels.fill(this[SURFACE].encode(fillColor));
  }

  /**
   * @param {Pixels | Drawable} source ImageData or an object like it, or else a canvas or an image.
   * @param {boolean} [transparent] If false, alpha is dropped.
   */
  static fromImageData(source, transparent = true) {
    const image = readImage(source);
    const bitmapData = new BitmapData(image.width, image.height, transparent, 0);
    bitmapData[SURFACE].setRgba(image.data);
    return bitmapData;
  }

  /** @returns {ImageData} A copy. Where there is no such class, as in Node, a plain `{ width, height, data }`. */
  toImageData() {
    const { width, height } = this;
    const data = this[SURFACE].toRgba();
    return globalThis.ImageData
      ? new ImageData(data, width, height)
      : /** @type {ImageData} */ ({ width, height, data });
  }

  get width() {
    return live(this[SURFACE]).width;
  }

  get height() {
    return live(this[SURFACE]).height;
  }

  get transparent() {
    return live(this[SURFACE]).transparent;
  }

  get rect() {
    return new Rectangle(0, 0, this.width, this.height);
  }

  /** ActionScript 2's name for `rect`. */
  get rectangle() {
    return this.rect;
  }

  clone() {
    const twin = new BitmapData(this.width, this.height, this.transparent, 0);
    twin[SURFACE].pixels.set(this[SURFACE].pixels);
    return twin;
  }

  /** Frees the pixels. Every later call but `dispose` throws. */
  dispose() {
    this[SURFACE].dispose();
  }

  /** In Flash it held back redrawing during edits. Here nothing is drawn before `paint` is called. */
  lock() {
    live(this[SURFACE]);
  }

  /** @param {Bounds | null} [_changeRect] Not needed: edits are tracked. */
  unlock(_changeRect) {
    live(this[SURFACE]);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number} 0 outside the bitmap.
   */
  getPixel32(x, y) {
    required(y, "y");
    const surface = live(this[SURFACE]);
    return surface.has(x | 0, y | 0) ? unmultiply(surface.pixels[(y | 0) * surface.width + (x | 0)]) : 0;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number} 0xRRGGBB.
   */
  getPixel(x, y) {
    return this.getPixel32(x, y) & ~OPAQUE;
  }

  /**
   * Does nothing outside the bitmap.
   * @param {number} x
   * @param {number} y
   * @param {number} color
   */
  setPixel32(x, y, color) {
    required(color, "color");
    const surface = live(this[SURFACE]);
    const left = x | 0;
    const top = y | 0;
    if (!surface.has(left, top)) return;
    surface.pixels[top * surface.width + left] = surface.encode(color);
    surface.edited({ left, top, right: left + 1, bottom: top + 1 });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} color 0xRRGGBB. The pixel keeps its alpha.
   */
  setPixel(x, y, color) {
    required(color, "color");
    this.setPixel32(x, y, (this.getPixel32(x, y) & OPAQUE) | (color & ~OPAQUE));
  }

  /**
   * @param {Bounds} rect Each edge goes to the nearest integer, halves to the even one.
   * @param {number} color Replaces the pixels, alpha included.
   */
  fillRect(rect, color) {
    const { left, top, right, bottom } = toArea(rect, "rect");
    required(color, "color");
    const area = {
      left: Math.min(left, right),
      top: Math.min(top, bottom),
      right: Math.max(left, right),
      bottom: Math.max(top, bottom),
    };
    fill(live(this[SURFACE]), area, color);
  }

  /**
   * @param {BitmapData} sourceBitmapData
   * @param {Bounds} sourceRect Rounded as in `fillRect`.
   * @param {Vec} destPoint Cut towards zero.
   * @param {BitmapData | null} [alphaBitmapData] Its alpha scales the source's.
   * @param {Vec | null} [alphaPoint] Its pixel that goes with the corner of `sourceRect`.
   * @param {boolean} [mergeAlpha] Blend over the pixels instead of replacing them.
   */
  copyPixels(
    sourceBitmapData,
    sourceRect,
    destPoint,
    alphaBitmapData = null,
    alphaPoint = null,
    mergeAlpha = false,
  ) {
    const target = live(this[SURFACE]);
    const surface = surfaceOf(sourceBitmapData, "sourceBitmapData");
    const area = toArea(sourceRect, "sourceRect");
    const { x, y } = checkPoint(destPoint, "destPoint");
    const source = { surface, dx: (x | 0) - area.left, dy: (y | 0) - area.top };
    const corner = checkPoint(alphaPoint ?? new Point(), "alphaPoint");
    const shares = alphaBitmapData === null ? null : surfaceOf(alphaBitmapData, "alphaBitmapData");
    const alpha = shares?.transparent
      ? { surface: shares, dx: (x | 0) - (corner.x | 0), dy: (y | 0) - (corner.y | 0) }
      : null;
    copy(target, shift(area, source.dx, source.dy), source, alpha, Boolean(mergeAlpha));
  }

  /**
   * The box round the pixels for which `(pixel & mask) == color` or, without `findColor`, for which it fails.
   * @param {number} mask
   * @param {number} color
   */
  getColorBoundsRect(mask, color, findColor = true) {
    required(color, "color");
    const { left, top, right, bottom } = colorBounds(live(this[SURFACE]), mask, color, Boolean(findColor));
    return new Rectangle(left, top, right - left, bottom - top);
  }

  /**
   * Whether a solid pixel, one of alpha >= its threshold, meets the second object. Each x, y, width and height
   * is cut towards zero.
   * @param {Vec} firstPoint Where this bitmap's top left corner lies.
   * @param {number} firstAlphaThreshold
   * @param {Point | Rectangle | Bitmap | BitmapData} secondObject A Bitmap stands for its BitmapData.
   * @param {Vec | null} [secondBitmapDataPoint] Where the second bitmap's top left corner lies.
   */
  hitTest(
    firstPoint,
    firstAlphaThreshold,
    secondObject,
    secondBitmapDataPoint = null,
    secondAlphaThreshold = 1,
  ) {
    const surface = live(this[SURFACE]);
    const left = checkPoint(firstPoint, "firstPoint").x | 0;
    const top = firstPoint.y | 0;
    const threshold = toThreshold(firstAlphaThreshold);
    if (secondObject instanceof Point) {
      return hitsPoint(surface, threshold, (secondObject.x | 0) - left, (secondObject.y | 0) - top);
    }
    if (secondObject instanceof Rectangle) {
      const { x, y, width, height } = secondObject;
      return hitsRectangle(surface, threshold, (x | 0) - left, (y | 0) - top, width | 0, height | 0);
    }
    const other = secondSurface(secondObject);
    const { x, y } = checkPoint(secondBitmapDataPoint, "secondBitmapDataPoint");
    return hitsSurface(
      surface,
      threshold,
      other,
      toThreshold(secondAlphaThreshold),
      (x | 0) - left,
      (y | 0) - top,
    );
  }

  /**
   * Draws the source over the pixels, antialiased. A display object's own matrix, alpha and `visible` play no part.
   * @param {DisplayObject | BitmapData | Pixels | Drawable} source
   * @param {Affine | null} [matrix]
   * @param {ColorTransform | null} [colorTransform]
   * @param {string | null} [blendMode] "normal", "layer", "add", "difference" or "erase".
   * @param {Bounds | null} [clipRect] In this bitmap's coordinates.
   * @param {boolean} [smoothing] For a source that is not a display object.
   */
  draw(source, matrix = null, colorTransform = null, blendMode = null, clipRect = null, smoothing = false) {
    const target = live(this[SURFACE]);
    const place = toMatrix(matrix === null ? IDENTITY : toTwipMatrix(checkMatrix(matrix, "matrix")));
    const mode = oneOf(blendMode ?? "normal", Object.values(BlendMode), "blendMode");
    const blend = BLENDS[mode];
    if (!blend) throw new NotImplementedError(`the blendMode "${mode}" of draw()`);
    if (colorTransform !== null) instance(colorTransform, ColorTransform, "colorTransform", "ColorTransform");
    const area = target.clip(toArea(clipRect ?? this.rect, "clipRect"));
    const scene =
      source instanceof DisplayObject
        ? sceneOf(source[NODE], place, "draw")
        : sceneOfSurface(drawnSurface(source), place, Boolean(smoothing));
    rasterize(target, area, scene, colorTransform, blend);
  }
}

refuseMethods(
  BitmapData.prototype,
  "BitmapData",
  `applyFilter colorTransform compare copyChannel copyPixelsToByteArray drawWithQuality encode floodFill
  generateFilterRect getPixels getVector histogram merge noise paletteMap perlinNoise pixelDissolve scroll
  setPixels setVector threshold`,
);
refuseMethods(BitmapData, "BitmapData", "loadBitmap");

/** @param {string} reason */
function invalid(reason) {
  return flashError(ArgumentError, 2015, `Invalid BitmapData: ${reason}.`);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} transparent
 */
function newSurface(width, height, transparent) {
  if (
    Math.min(width, height) < 1 ||
    Math.max(width, height) > limits.maskSide ||
    width * height >= PIXEL_LIMIT
  ) {
    throw invalid(
      `width and height must be 1 to ${limits.maskSide}, with under 2^29 pixels, not ${width} by ${height}`,
    );
  }
  return new Surface(width, height, transparent);
}

/** @param {Surface} surface */
function live(surface) {
  if (surface.disposed) throw invalid("it has been disposed of");
  return surface;
}

/**
 * @param {unknown} bitmapData
 * @param {string} name
 * @returns {Surface}
 */
export function surfaceOf(bitmapData, name) {
  return live(instance(bitmapData, BitmapData, name, "BitmapData")[SURFACE]);
}

/** @param {unknown} object */
function secondSurface(object) {
  if (object instanceof BitmapData) return live(object[SURFACE]);
  const picture = object instanceof DisplayObject && object[NODE].picture;
  if (!picture) {
    throw flashError(
      ArgumentError,
      2005,
      "Parameter secondObject must be a Point, Rectangle, Bitmap or BitmapData.",
    );
  }
  if (!picture.surface) throw invalid("the Bitmap has none");
  return live(picture.surface);
}

/** @param {BitmapData | Pixels | Drawable} source */
function drawnSurface(source) {
  return live(
    (source instanceof BitmapData ? source : BitmapData.fromImageData(checkDrawable(source, "source")))[
      SURFACE
    ],
  );
}

/** @param {number} value Read as a uint, so that -1 acts as 255. */
function toThreshold(value) {
  return Math.min(value >>> 0, 255);
}

/**
 * @param {Bounds} rect
 * @param {string} name
 * @returns {Area}
 */
function toArea(rect, name) {
  const { x, y, width, height } = checkRectangle(rect, name);
  return {
    left: roundEven(x),
    top: roundEven(y),
    right: roundEven(Number(x) + Number(width)),
    bottom: roundEven(Number(y) + Number(height)),
  };
}
