// Every member of Flash's classes works or throws. None reads as undefined, which a game would take for false or NaN.
import assert from "node:assert/strict";
import { test } from "node:test";
import { box } from "./support.js";

const flash = { ...(await import("hittest/flash")) };
const { Bitmap, BitmapData, ColorTransform, MovieClip, NotImplementedError, Rectangle, Shape, Stage } = flash;

/** The names in ActionScript 2 and 3, by the class that declares them. */
const MEMBERS = {
  DisplayObject: `accessibilityProperties addEventListener alpha blendMode blendShader cacheAsBitmap
    dispatchEvent filters getBounds getRect globalToLocal globalToLocal3D
    hasEventListener height hitTestObject hitTestPoint loaderInfo local3DToGlobal
    localToGlobal mask metaData mouseX mouseY name opaqueBackground parent
    removeEventListener root rotation rotationX rotationY rotationZ scale9Grid scaleX
    scaleY scaleZ scrollRect stage toString transform visible width willTrigger x y z`,
  DisplayObjectContainer: `accessibilityImplementation addChild addChildAt areInaccessibleObjectsUnderPoint
    contains contextMenu doubleClickEnabled focusRect getChildAt getChildByName
    getChildIndex getObjectsUnderPoint mouseChildren mouseEnabled needsSoftKeyboard
    numChildren removeChild removeChildAt removeChildren requestSoftKeyboard
    setChildIndex softKeyboardInputAreaOfInterest stopAllMovieClips swapChildren
    swapChildrenAt tabChildren tabEnabled tabIndex textSnapshot`,
  Sprite: `buttonMode dropTarget graphics hitArea soundTransform startDrag startTouchDrag
    stopDrag stopTouchDrag useHandCursor`,
  MovieClip: `_alpha _currentframe _droptarget _focusrect _framesloaded _global _height
    _highquality _level0 _lockroot _name _parent _quality _root _rotation _soundbuftime
    _target _totalframes _url _visible _width _x _xmouse _xscale _y _ymouse _yscale
    addFrameScript attachAudio attachBitmap attachMovie beginBitmapFill beginFill
    beginGradientFill clear createEmptyMovieClip createTextField currentFrame
    currentFrameLabel currentLabel currentLabels currentScene curveTo duplicateMovieClip
    enabled endFill focusEnabled forceSmoothing framesLoaded getBytesLoaded
    getBytesTotal getDepth getInstanceAtDepth getNextHighestDepth getSWFVersion
    getTextSnapshot getURL gotoAndPlay gotoAndStop hitTest isPlaying lineGradientStyle
    lineStyle lineTo loadMovie loadVariables menu moveTo nextFrame nextScene onData
    onDragOut onDragOver onEnterFrame onKeyDown onKeyUp onKillFocus onLoad onMouseDown
    onMouseMove onMouseUp onPress onRelease onReleaseOutside onRollOut onRollOver
    onSetFocus onUnload play prevFrame prevScene removeMovieClip scenes setMask stop
    swapDepths totalFrames trackAsMenu unloadMovie`,
  Shape: `graphics`,
  Stage: `align allowsFullScreen allowsFullScreenInteractive autoOrients browserZoomFactor
    color colorCorrection colorCorrectionSupport contentsScaleFactor deviceOrientation
    displayContextInfo displayState focus frameRate fullScreenHeight
    fullScreenSourceRect fullScreenWidth invalidate isFocusInaccessible mouseLock
    nativeWindow orientation quality scaleMode setAspectRatio setOrientation
    showDefaultContextMenu softKeyboardRect stage3Ds stageFocusRect stageHeight
    stageVideos stageWidth supportedOrientations wmodeGPU`,
  Bitmap: `bitmapData pixelSnapping smoothing`,
  BitmapData: `applyFilter clone colorTransform compare copyChannel copyPixels
    copyPixelsToByteArray dispose draw drawWithQuality encode fillRect floodFill
    generateFilterRect getColorBoundsRect getPixel getPixel32 getPixels getVector height
    histogram hitTest lock merge noise paletteMap perlinNoise pixelDissolve rect
    rectangle scroll setPixel setPixel32 setPixels setVector threshold transparent
    unlock width`,
  Graphics: `beginBitmapFill beginFill beginGradientFill beginShaderFill clear copyFrom
    cubicCurveTo curveTo drawCircle drawEllipse drawGraphicsData drawPath drawRect
    drawRoundRect drawRoundRectComplex drawTriangles endFill lineBitmapStyle
    lineGradientStyle lineShaderStyle lineStyle lineTo moveTo readGraphicsData`,
  Point: `add clone copyFrom equals length normalize offset setTo subtract toString x y`,
  Rectangle: `bottom bottomRight clone contains containsPoint containsRect containsRectangle
    copyFrom equals height inflate inflatePoint intersection intersects isEmpty left
    offset offsetPoint right setEmpty setTo size toString top topLeft union width x y`,
  Matrix: `a b c clone concat copyColumnFrom copyColumnTo copyFrom copyRowFrom copyRowTo
    createBox createGradientBox d deltaTransformPoint identity invert rotate scale setTo
    toString transformPoint translate tx ty`,
  ColorTransform: `alphaMultiplier alphaOffset blueMultiplier blueOffset color concat greenMultiplier
    greenOffset redMultiplier redOffset rgb toString`,
  Transform: `colorTransform concatenatedColorTransform concatenatedMatrix getRelativeMatrix3D
    matrix matrix3D perspectiveProjection pixelBounds`,
};

const STATIC_MEMBERS = {
  BitmapData: "ALPHA_CHANNEL BLUE_CHANNEL GREEN_CHANNEL RED_CHANNEL loadBitmap",
  Point: "distance interpolate polar",
  Stage:
    "addListener align displayState height removeListener scaleMode showMenu supportsOrientationChange width",
};

function undefinedMembers(object, names) {
  return names.split(/\s+/).filter((name) => {
    try {
      return object[name] === undefined;
    } catch (error) {
      assert.ok(error instanceof NotImplementedError && error.message.includes(name), error);
      return false;
    }
  });
}

test("no member of any class reads as undefined", () => {
  const shape = new Shape();
  const made = "MovieClip Sprite Stage Point Rectangle Matrix ColorTransform"
    .split(" ")
    .map((name) => new flash[name]());
  const objects = [...made, shape, shape.graphics, shape.transform, new Bitmap(), new BitmapData(1, 1)];
  for (const [className, names] of Object.entries(MEMBERS)) {
    const instances = objects.filter((object) => object instanceof flash[className]);
    assert.ok(instances.length > 0, className);
    for (const object of instances) assert.deepEqual(undefinedMembers(object, names), [], className);
  }
  for (const [className, names] of Object.entries(STATIC_MEMBERS)) {
    assert.deepEqual(undefinedMembers(flash[className], names), [], className);
  }
});

test("ActionScript 2's rectangle and rgb are rect and color", () => {
  assert.deepEqual(box(new BitmapData(5, 3).rectangle), [0, 0, 5, 3]);
  const tint = Object.assign(new ColorTransform(), { rgb: 0x102030 });
  assert.deepEqual(
    [tint.rgb, tint.color, tint.greenOffset, tint.redMultiplier],
    [0x102030, 0x102030, 0x20, 0],
  );
});

test("containsRectangle includes all four edges", () => {
  const contains = (...sides) => new Rectangle(0, 0, 10, 10).containsRectangle(new Rectangle(...sides));
  assert.deepEqual(
    [contains(0, 0, 10, 10), contains(2, 2, 3, 3), contains(10, 10, 0, 0)],
    [true, true, true],
  );
  assert.deepEqual(
    [contains(-1, 0, 5, 5), contains(0, -1, 5, 5), contains(6, 0, 5, 5), contains(0, 6, 5, 5)],
    [false, false, false, false],
  );
});

test("a clip is one frame without a label, and is not playing", () => {
  const { currentLabel, currentFrameLabel, currentLabels, isPlaying, framesLoaded } = new MovieClip();
  assert.deepEqual(
    [currentLabel, currentFrameLabel, currentLabels, isPlaying, framesLoaded],
    [null, null, [], false, 1],
  );
});

test("a property that bears on no hit test keeps what a game sets, for that object alone", () => {
  const clip = Object.assign(new MovieClip(), { enabled: false, isPlaying: true, menu: "pause" });
  assert.deepEqual(
    [clip.enabled, clip.isPlaying, clip.menu, new MovieClip().enabled],
    [false, true, "pause", true],
  );
});

test("a handler that would never be called is refused, and so is the size of no stage in particular", () => {
  assert.throws(() => Object.assign(new MovieClip(), { onMouseDown() {} }), /MovieClip.onMouseDown/);
  assert.throws(() => Stage.width, /Stage.width/);
});
