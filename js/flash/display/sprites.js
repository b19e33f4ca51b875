// The display objects that have `graphics`: Shape, Sprite and MovieClip.

import { all, inertProperties, refuseMethods, refuseProperties } from "../unsupported.js";
import { DisplayObjectContainer } from "./container.js";
import { DisplayObject } from "./display-object.js";
import { Drawing } from "./drawing.js";
import { Graphics } from "./graphics.js";
import { NODE } from "./node.js";

/** @param {DisplayObject} object */
function newGraphics(object) {
  const drawing = new Drawing();
  object[NODE].drawing = drawing;
  return new Graphics(drawing);
}

export class Shape extends DisplayObject {
  #graphics = newGraphics(this);

  get graphics() {
    return this.#graphics;
  }
}

export class Sprite extends DisplayObjectContainer {
  #graphics = newGraphics(this);

  /** Drawn behind the children. */
  get graphics() {
    return this.#graphics;
  }
}

refuseMethods(Sprite.prototype, "Sprite", "startDrag stopDrag startTouchDrag stopTouchDrag");
refuseProperties(Sprite.prototype, "Sprite", { buttonMode: false, dropTarget: undefined, hitArea: null });
inertProperties(Sprite.prototype, "Sprite", { soundTransform: undefined, useHandCursor: true });

/** A clip of one frame. It has ActionScript 2's drawing calls, whose alphas are in percent. */
export class MovieClip extends Sprite {
  /** Makes this clip the `_root` of itself and all in it. */
  get _lockroot() {
    return this[NODE].isRoot;
  }
  set _lockroot(value) {
    this[NODE].isRoot = Boolean(value);
  }

  /** @param {number} [rgb] Without it, nothing is filled. */
  beginFill(rgb, alpha = 100) {
    if (rgb === undefined) this.graphics.endFill();
    else this.graphics.beginFill(rgb, alpha / 100);
  }

  endFill() {
    this.graphics.endFill();
  }

  /** @param {Parameters<Graphics["lineStyle"]>} style */
  lineStyle(...style) {
    const [thickness, rgb, alpha = 100, ...rest] = style;
    this.graphics.lineStyle(thickness, rgb, alpha / 100, ...rest);
  }

  /** @param {Parameters<Graphics["moveTo"]>} point */
  moveTo(...point) {
    this.graphics.moveTo(...point);
  }

  /** @param {Parameters<Graphics["lineTo"]>} point */
  lineTo(...point) {
    this.graphics.lineTo(...point);
  }

  /** @param {Parameters<Graphics["curveTo"]>} points */
  curveTo(...points) {
    this.graphics.curveTo(...points);
  }

  clear() {
    this.graphics.clear();
  }
}

refuseMethods(
  MovieClip.prototype,
  "MovieClip",
  `addFrameScript gotoAndPlay gotoAndStop nextFrame nextScene play prevFrame prevScene stop
  attachBitmap attachMovie beginBitmapFill beginGradientFill lineGradientStyle
  createEmptyMovieClip createTextField duplicateMovieClip getDepth
  getNextHighestDepth loadMovie removeMovieClip swapDepths attachAudio getBytesLoaded getBytesTotal
  getInstanceAtDepth getSWFVersion getTextSnapshot getURL loadVariables unloadMovie`,
);
refuseProperties(MovieClip.prototype, "MovieClip", {
  currentFrame: 1,
  totalFrames: 1,
  _currentframe: 1,
  _totalframes: 1,
  _droptarget: undefined,
  ...all(
    null,
    `onData onDragOut onDragOver onEnterFrame onKeyDown onKeyUp onKillFocus onLoad onMouseDown onMouseMove onMouseUp
    onPress onRelease onReleaseOutside onRollOut onRollOver onSetFocus onUnload`,
  ),
});
inertProperties(MovieClip.prototype, "MovieClip", {
  ...all(null, "currentFrameLabel currentLabel"),
  ...all(false, "focusEnabled forceSmoothing isPlaying trackAsMenu"),
  ...all(1, "framesLoaded _framesloaded"),
  ...all(undefined, "currentScene menu scenes"),
  currentLabels: [],
  enabled: true,
});
