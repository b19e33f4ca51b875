// Generated from js/ by `make`. Do not edit.
export { BitmapData, BlendMode } from "./bitmap/bitmap-data.js";
export { poseOf, shapeOf } from "./bridge.js";
export { Bitmap } from "./display/bitmap.js";
export { DisplayObjectContainer } from "./display/container.js";
export { DisplayObject } from "./display/display-object.js";
export { CapsStyle, Graphics, GraphicsPathCommand, GraphicsPathWinding, JointStyle, LineScaleMode, } from "./display/graphics.js";
export { MovieClip, Shape, Sprite } from "./display/sprites.js";
export { Stage } from "./display/stage.js";
export { Transform } from "./display/transform.js";
export { ArgumentError, IllegalOperationError } from "./errors.js";
export { ColorTransform } from "./geom/color-transform.js";
export { Matrix } from "./geom/matrix.js";
export { Point } from "./geom/point.js";
export { Rectangle } from "./geom/rectangle.js";
export { init } from "./module.js";
export { paint } from "./render/paint.js";
export { NotImplementedError } from "./unsupported.js";
