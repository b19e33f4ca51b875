// flash.display.Bitmap: a BitmapData on the display list.

import { BitmapData, SURFACE } from "../bitmap/bitmap-data.js";
import { instance, oneOf } from "../errors.js";
import { DisplayObject } from "./display-object.js";
import { NODE } from "./node.js";

/** @import { Picture } from "./node.js" */

export class Bitmap extends DisplayObject {
  /** @type {BitmapData | null} */
  #bitmapData = null;
  /** @type {Picture} */
  #picture = { surface: null, width: 0, height: 0, smoothing: false, snapping: "auto" };

  /** @param {BitmapData | null} [bitmapData] */
  constructor(bitmapData = null, pixelSnapping = "auto", smoothing = false) {
    super();
    this[NODE].picture = this.#picture;
    this.bitmapData = bitmapData;
    this.pixelSnapping = pixelSnapping;
    this.smoothing = smoothing;
  }

  /** Its size is read when it is set, and is 0 by 0 if it has been disposed of by then. */
  get bitmapData() {
    return this.#bitmapData;
  }
  set bitmapData(value) {
    this.#bitmapData =
      value === null || value === undefined ? null : instance(value, BitmapData, "bitmapData", "BitmapData");
    const surface = this.#bitmapData?.[SURFACE] ?? null;
    Object.assign(this.#picture, { surface, width: surface?.width ?? 0, height: surface?.height ?? 0 });
  }

  /** "auto", "always" or "never": when the picture is drawn at the nearest whole pixel. */
  get pixelSnapping() {
    return this.#picture.snapping;
  }
  set pixelSnapping(value) {
    this.#picture.snapping = oneOf(value, ["auto", "always", "never"], "pixelSnapping");
  }

  get smoothing() {
    return this.#picture.smoothing;
  }
  set smoothing(value) {
    this.#picture.smoothing = Boolean(value);
  }
}
