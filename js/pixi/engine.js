// The objects of PixiJS 7 and 8, described for the code that both engines share.

import { compose, scaling } from "../common/matrix.js";
import { afterSet, wrapMethod } from "../engines/intercept.js";
import { MIRROR_X, MIRROR_Y } from "../engines/scene-graph.js";
import { isSprite, shows, spriteLook, spriteMask, spriteMatrix } from "./sprites.js";

/** @import { Engine, Kind } from "../engines/scene-graph.js" */

/** @type {Kind} */
const SPRITE = { shapeOf: spriteMask, matrixOf: spriteMatrix };

/** Version 7's classes that draw something else than a sprite, each after a member that only it has. */
const TELLTALES = {
  tileTransform: "TilingSprite",
  _svgRoot: "HTMLText",
  fontName: "BitmapText",
  drawRect: "Graphics",
  leftWidth: "NineSlicePlane",
  geometry: "Mesh",
  setProperties: "ParticleContainer",
};

/**
 * A minifier renames classes, so this goes by what draws the object.
 * @param {any} object
 * @returns {string}
 */
function classOf(object) {
  const pipe = object.renderPipeId;
  if (pipe) return pipe[0].toUpperCase() + pipe.slice(1);
  const found = Object.entries(TELLTALES).find(([member]) => member in object);
  return found?.[1] ?? ("localStyleID" in object ? "Text" : object.isSprite ? "Sprite" : "Container");
}

/** @type {Engine["describe"]} */
function describe(object) {
  if (!Array.isArray(object.children) || typeof object.destroyed !== "boolean") return undefined;
  const kind = classOf(object);
  const name = "label" in object ? object.label : object.name;
  return typeof name === "string" && name && name !== kind ? `a ${kind} named "${name}"` : `a ${kind}`;
}

/** @param {any} object */
const isPlaced = (object) => Array.isArray(object.children) && object.destroyed === false;

/** @param {any} child Version 7 marks a display mask by the first, and version 8 by the second. */
const counts = (child) => child.visible && !child.isMask && child.measurable !== false;

/**
 * Up to date even before the next render, unlike `worldTransform`.
 * @type {Engine["place"]}
 */
function place(object, out, mirror) {
  const transform = object.updateLocalTransform ? object : object.transform;
  transform.updateLocalTransform();
  const { a, b, c, d, tx, ty } = transform.localTransform;
  out.a = a;
  out.b = b;
  out.c = c;
  out.d = d;
  out.tx = tx;
  out.ty = ty;
  if (mirror & (MIRROR_X | MIRROR_Y)) mirrorAboutPivot(object, out, mirror);
  const scale = transform._scale ?? transform.scale;
  return (scale.x < 0 ? MIRROR_X : 0) | (scale.y < 0 ? MIRROR_Y : 0);
}

/** @type {(...args: Parameters<Engine["place"]>) => void} */
function mirrorAboutPivot({ pivot, origin }, out, mirror) {
  const [x, y] = [pivot.x + (origin?.x ?? 0), pivot.y + (origin?.y ?? 0)];
  const [scaleX, scaleY] = [mirror & MIRROR_X ? -1 : 1, mirror & MIRROR_Y ? -1 : 1];
  const about = { ...scaling(scaleX, scaleY), tx: x - scaleX * x, ty: y - scaleY * y };
  Object.assign(out, compose(out, about));
}

/** @param {{ x: number, y: number } | undefined} point */
const isZero = (point) => point === undefined || (point.x === 0 && point.y === 0);

/** @type {Engine["readPlacement"]} */
function readPlacement(object, out) {
  const { position } = object;
  // Version 8's getters would make points of its own for each object that still shares the default ones.
  const scale = object._scale ?? object.scale;
  out.x = position.x;
  out.y = position.y;
  out.rotation = object.rotation;
  out.scaleX = scale.x;
  out.scaleY = scale.y;
  return (
    isZero(object._pivot ?? object.pivot) && isZero(object._skew ?? object.skew) && isZero(object._origin)
  );
}

/** @type {unknown} The child that its own parent is adding again. */
let reordered = null;

/**
 * Version 7 brings a child to the front by taking it out and adding it again, which must not count as leaving.
 * @param {any} container
 */
function watchReordering(container) {
  for (const name of ["addChild", "addChildAt"]) {
    wrapMethod(container, name, (add) => (/** @type {any[]} */ ...args) => {
      const outer = reordered;
      reordered = args[0]?.parent === container ? args[0] : null;
      try {
        return add.apply(container, args);
      } finally {
        reordered = outer;
      }
    });
  }
}

/** @type {Engine["watch"]} */
function watch(object, { onActive, onHolder }) {
  for (const event of ["added", "removed"]) object.on(event, () => object === reordered || onHolder(object));
  afterSet(object, "visible", onActive);
  if ("tempDisplayObjectParent" in object) watchReordering(object);
}

/** @type {Engine} */
export const PIXI = {
  name: "PixiJS",
  expected: "Sprite or Container",
  describe,
  kindOf: (object) => (isSprite(object) ? SPRITE : undefined),
  isContainer: (object) => isPlaced(object) && classOf(object) === "Container",
  childrenOf: (object) => object.children.filter(counts),
  contentsOf: (object) => object.children,
  parentOf: (object) => object.parent,
  // Version 7 lends a stage a parent while it draws it.
  holderOf: ({ parent, tempDisplayObjectParent }) => (parent === tempDisplayObjectParent ? null : parent),
  // Each version leaves its own mark on a container that it has drawn as the root.
  isStage: (object) => Boolean(object.isRenderGroup ?? object.tempDisplayObjectParent),
  isPlaced,
  isActive: (object) => object.visible,
  activeField: "visible",
  watch,
  isDestroyed: (object) => object.destroyed,
  destroyEvent: "destroyed",
  place,
  readPlacement,
  readFlips(_object, out) {
    // A PixiJS object flips by its scale alone.
    out.a = out.d = 1;
    out.tx = out.ty = 0;
  },
  lookOf: spriteLook,
  shows,
  moveTo: (object, x, y) => void object.position.set(x, y),
};
