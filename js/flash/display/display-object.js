// flash.display.DisplayObject, with ActionScript 2's spellings beside ActionScript 3's.

import { instance, required } from "../errors.js";
import { boxesMeet, boxHolds, IDENTITY, invert, TWIPS, toRectangle, toTwips } from "../geom/twips.js";
import {
  all,
  inertProperties,
  NotImplementedError,
  refuseMethods,
  refuseProperties,
} from "../unsupported.js";
import { boundsIn, mapPoint, resize } from "./measure.js";
import { updateName } from "./names.js";
import { DisplayNode, NODE, nodeOf } from "./node.js";
import { Transform } from "./transform.js";

/** @import { Vec } from "../../index.js" */
/** @import { DisplayObjectContainer } from "./container.js" */
/** @import { Stage } from "./stage.js" */

/** Flash kept alpha as a signed 16-bit count of 256ths. */
const ALPHA_STEPS = 256;

let instances = 0;

export class DisplayObject {
  /** @type {DisplayNode} Internal. */
  [NODE] = new DisplayNode(this);
  #defaultName = `instance${++instances}`;

  /** A name that a game gives it is also a property of its parent. */
  get name() {
    return this[NODE].name ?? this.#defaultName;
  }
  set name(value) {
    const node = this[NODE];
    const old = node.name;
    node.name = String(value);
    updateName(node.parent, old);
    updateName(node.parent, node.name);
  }

  /** @returns {DisplayObjectContainer | null} */
  get parent() {
    return /** @type {DisplayObjectContainer | null} */ (this[NODE].parent?.object ?? null);
  }

  /** @returns {Stage | null} */
  get stage() {
    const { top } = this[NODE];
    return top.isStage ? /** @type {Stage} */ (top.object) : null;
  }

  /** @returns {DisplayObject | null} The main timeline, or the stage if there is none. Null off the stage. */
  get root() {
    return this[NODE].findRoot()?.object ?? null;
  }

  /** Cut towards zero to 1/20 px. */
  get x() {
    return this[NODE].matrix.tx / TWIPS;
  }
  set x(value) {
    this[NODE].moveTo(toTwips(value), this[NODE].matrix.ty);
  }

  /** Cut towards zero to 1/20 px. */
  get y() {
    return this[NODE].matrix.ty / TWIPS;
  }
  set y(value) {
    this[NODE].moveTo(this[NODE].matrix.tx, toTwips(value));
  }

  /** In degrees, from -180 to 180. */
  get rotation() {
    return this[NODE].rotation;
  }
  set rotation(value) {
    this[NODE].setRotation(Number(value));
  }

  get scaleX() {
    return this[NODE].scaleX;
  }
  set scaleX(value) {
    this[NODE].setScale(Number(value), this[NODE].scaleY);
  }

  get scaleY() {
    return this[NODE].scaleY;
  }
  set scaleY(value) {
    this[NODE].setScale(this[NODE].scaleX, Number(value));
  }

  /** Of the box in the parent's coordinates. Setting it changes the scale. */
  get width() {
    return toRectangle(this[NODE].box(this[NODE].matrix)).width;
  }
  set width(value) {
    resize(this[NODE], "width", Number(value));
  }

  /** Of the box in the parent's coordinates. Setting it changes the scale. */
  get height() {
    return toRectangle(this[NODE].box(this[NODE].matrix)).height;
  }
  set height(value) {
    resize(this[NODE], "height", Number(value));
  }

  /** Hit tests do not look at it. */
  get visible() {
    return this[NODE].visible;
  }
  set visible(value) {
    this[NODE].visible = Boolean(value);
  }

  /** Cut towards zero to 1/256. Hit tests do not look at it. */
  get alpha() {
    return this[NODE].alpha;
  }
  set alpha(value) {
    this[NODE].alpha = (Math.min(Math.max(value * ALPHA_STEPS, -0x8000), 0x7fff) | 0) / ALPHA_STEPS;
  }

  /** @returns {DisplayObject | null} */
  get mask() {
    return this[NODE].mask?.object ?? null;
  }
  set mask(value) {
    this[NODE].setMask(value === null || value === undefined ? null : nodeOf(value, "mask"));
  }

  get transform() {
    return new Transform(this);
  }
  set transform(value) {
    this.transform.matrix = instance(value, Transform, "transform", "Transform").matrix;
  }

  /** @param {Vec} point A Point is left as it is. A plain `{ x, y }` is changed too. */
  localToGlobal(point) {
    return mapPoint(this[NODE].stageMatrix(), point);
  }

  /** @param {Vec} point A Point is left as it is. A plain `{ x, y }` is changed too. */
  globalToLocal(point) {
    return mapPoint(invert(this[NODE].stageMatrix()) ?? IDENTITY, point);
  }

  /**
   * The box of the object and its children, with half of each stroke's thickness.
   * @param {DisplayObject | null} [targetCoordinateSpace] By default the object itself.
   */
  getBounds(targetCoordinateSpace) {
    return boundsIn(this[NODE], targetCoordinateSpace ?? this, true);
  }

  /**
   * As `getBounds`, without the thickness of strokes.
   * @param {DisplayObject | null} [targetCoordinateSpace]
   */
  getRect(targetCoordinateSpace) {
    return boundsIn(this[NODE], targetCoordinateSpace ?? this, false);
  }

  /**
   * Whether the two stage boxes overlap or touch.
   * @param {DisplayObject} obj
   */
  hitTestObject(obj) {
    return boxesMeet(this[NODE].stageBox(), nodeOf(obj, "obj").stageBox());
  }

  /**
   * Whether a stage point is in the stage box or, with `shapeFlag`, on the shape of an object on the stage.
   * @param {number} x
   * @param {number} y
   */
  hitTestPoint(x, y, shapeFlag = false) {
    required(y, "y");
    const node = this[NODE];
    if (!Number.isFinite(x - y)) return false;
    const point = { x: toTwips(x), y: toTwips(y) };
    return shapeFlag ? node.top.isStage && node.shapeHolds(point) : boxHolds(node.stageBox(), point);
  }

  // ActionScript 2. Its setters pass over whatever is not a number.

  /**
   * `hitTest(target)` or `hitTest(x, y, shapeFlag)`. A missing target hits nothing.
   * @param {DisplayObject | number | null} targetOrX
   * @param {number} [y]
   */
  hitTest(targetOrX, y, shapeFlag = false) {
    if (y !== undefined) return this.hitTestPoint(Number(targetOrX), y, shapeFlag);
    if (typeof targetOrX === "string") throw new NotImplementedError("a target path in hitTest()");
    if (targetOrX === null || targetOrX === undefined) return false;
    return this.hitTestObject(nodeOf(targetOrX, "target").object);
  }

  /** @param {DisplayObject | null} mask */
  setMask(mask) {
    this.mask = mask;
  }

  get _name() {
    return this.name;
  }
  set _name(value) {
    this.name = value;
  }

  get _parent() {
    return this.parent;
  }

  get _root() {
    return this.root;
  }

  get _x() {
    return this.x;
  }
  set _x(value) {
    if (isNumeric(value)) this.x = value;
  }

  get _y() {
    return this.y;
  }
  set _y(value) {
    if (isNumeric(value)) this.y = value;
  }

  get _rotation() {
    return this.rotation;
  }
  set _rotation(value) {
    if (isNumeric(value)) this.rotation = value;
  }

  /** In percent. */
  get _xscale() {
    return percent(this.scaleX);
  }
  set _xscale(value) {
    if (isNumeric(value)) this.scaleX = value / 100;
  }

  /** In percent. */
  get _yscale() {
    return percent(this.scaleY);
  }
  set _yscale(value) {
    if (isNumeric(value)) this.scaleY = value / 100;
  }

  get _width() {
    return this.width;
  }
  set _width(value) {
    if (isNumeric(value)) this.width = value;
  }

  get _height() {
    return this.height;
  }
  set _height(value) {
    if (isNumeric(value)) this.height = value;
  }

  get _visible() {
    return this.visible;
  }
  set _visible(value) {
    if (isNumeric(value)) this.visible = Number(value) !== 0;
  }

  /** In percent. */
  get _alpha() {
    return percent(this.alpha);
  }
  set _alpha(value) {
    if (isNumeric(value)) this.alpha = value / 100;
  }
}

refuseMethods(
  DisplayObject.prototype,
  "DisplayObject",
  `addEventListener removeEventListener dispatchEvent hasEventListener willTrigger
  local3DToGlobal globalToLocal3D`,
);
refuseProperties(DisplayObject.prototype, "DisplayObject", {
  blendMode: "normal",
  blendShader: null,
  cacheAsBitmap: false,
  filters: [],
  opaqueBackground: null,
  scale9Grid: null,
  scrollRect: null,
  z: 0,
  scaleZ: 1,
  rotationX: 0,
  rotationY: 0,
  rotationZ: undefined,
  loaderInfo: undefined,
  mouseX: undefined,
  mouseY: undefined,
  _xmouse: undefined,
  _ymouse: undefined,
});
inertProperties(DisplayObject.prototype, "DisplayObject", {
  ...all(null, "accessibilityProperties metaData"),
  ...all(undefined, "_focusrect _global _highquality _level0 _quality _soundbuftime _target _url"),
});

/** @param {unknown} value */
function isNumeric(value) {
  return value !== null && !Number.isNaN(Number(value));
}

/**
 * Rounded to ActionScript 2's 15 digits, so that 57 percent reads back as 57.
 * @param {number} fraction
 */
function percent(fraction) {
  return Number((fraction * 100).toPrecision(15));
}
