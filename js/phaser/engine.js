// Phaser's game objects, described for the code that both engines share. Games overwrite an object's `type`, so kinds
// are told by their members.

import { afterCall } from "../engines/intercept.js";
import { MIRROR_X, MIRROR_Y, Placement } from "../engines/scene-graph.js";
import { box } from "../index.js";
import { isAhead, limited, moveTo, pendingTurn } from "./arcade.js";
import { isSprite, readFlips, shows, spriteLook, spriteMask, spriteMatrix } from "./sprites.js";
import { layerGrid, tileMask, tileMatrix } from "./tiles.js";

/** @import { Engine, Kind } from "../engines/scene-graph.js" */
/** @import { Shape } from "../index.js" */

/** A sine or cosine below this is a quarter turn's rounding error. The core takes it for 0 too. */
const ROUNDING = 1e-15;

const placement = new Placement();

/** @type {WeakMap<object, { key: number[], shape: Shape }>} */
const rectangles = new WeakMap();

/** @param {any} object */
function rectangleOf(object) {
  const { width, height, originX, originY } = object;
  const key = [width, height, originX, originY];
  let known = rectangles.get(object);
  if (!known?.key.every((value, i) => value === key[i])) {
    known = { key, shape: box(width, height, { anchor: { x: originX, y: originY } }) };
    rectangles.set(object, known);
  }
  return known.shape;
}

/** @type {Kind} */
const SPRITE = { shapeOf: spriteMask, matrixOf: spriteMatrix };
/** @type {Kind} */
const TILE = { shapeOf: tileMask, matrixOf: tileMatrix };
/** @type {Kind} */
const LAYER = { shapeOf: layerGrid, isScenery: true };
/** @type {Kind} A Zone, or a Container that has a size and nothing in it. */
export const AREA = { shapeOf: rectangleOf };

/** @param {any} object */
const isTile = (object) => object.collideUp !== undefined && object.layer !== undefined;

/** @param {any} object */
const isContainer = (object) =>
  Boolean(object.scene) && object.exclusive !== undefined && Array.isArray(object.list);

/** @type {Engine["kindOf"]} */
function kindOf(object) {
  if (isSprite(object)) return SPRITE;
  if (isTile(object)) return object.tilemapLayer?.scene ? TILE : undefined;
  if (!object.scene) return undefined;
  if (object.isTilemap) return LAYER;
  if (object.setRectangleDropZone) return AREA;
  return isContainer(object) && object.list.length === 0 && object.width > 0 ? AREA : undefined;
}

/** @type {Engine["describe"]} */
function describe(object) {
  if (isTile(object)) return `the Tile at column ${object.x}, row ${object.y}`;
  if (!("type" in object && "scene" in object)) return undefined;
  const name = object.name || (object.isTilemap && object.layer?.name);
  const texture = SPRITE === kindOf(object) && object.texture?.key;
  const kind = `${/^[AEIOU]/i.test(object.type) ? "an" : "a"} ${object.type}`;
  const which = name ? `${kind} named "${name}"` : texture ? `${kind} of "${texture}"` : kind;
  return object.scene && object.frame && !object.frame.source ? `${which} whose texture is destroyed` : which;
}

/** @type {Engine["readPlacement"]} */
function readPlacement(object, out) {
  out.x = object.x;
  out.y = object.y;
  // A layer's rotation counts neither for Arcade nor for WebGL.
  out.rotation = object.isTilemap ? 0 : object.rotation;
  out.scaleX = object.scaleX;
  out.scaleY = object.scaleY;
  const { body } = object;
  if (isAhead(body)) {
    out.rotation += pendingTurn(body);
    if (body.moves) {
      out.x += limited(body.position.x - body.prevFrame.x, body.deltaMax.x);
      out.y += limited(body.position.y - body.prevFrame.y, body.deltaMax.y);
    }
  }
  return true;
}

/** @type {Engine["place"]} */
function place(object, out, mirror) {
  // A tile, which has no scene, lies in its layer's own coordinates.
  if (object.scene) readPlacement(object, placement);
  else Object.assign(placement, { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1 });
  const { rotation, scaleX, scaleY } = placement;
  out.tx = placement.x;
  out.ty = placement.y;
  let cos = 1;
  let sin = 0;
  if (rotation !== 0) {
    cos = Math.cos(rotation);
    sin = Math.sin(rotation);
    if (Math.abs(cos) < ROUNDING) cos = 0;
    if (Math.abs(sin) < ROUNDING) sin = 0;
  }
  const x = mirror & MIRROR_X ? -scaleX : scaleX;
  const y = mirror & MIRROR_Y ? -scaleY : scaleY;
  out.a = cos * x;
  out.b = sin * x;
  out.c = 0 - sin * y;
  out.d = cos * y;
  return (scaleX < 0 ? MIRROR_X : 0) | (scaleY < 0 ? MIRROR_Y : 0);
}

/** @param {any} holder A scene's own display list is the only one that is no game object. */
const isStage = (holder) => holder.scene?.sys.displayList === holder;

/** @type {Engine["watch"]} */
function watch(object, { onActive, onHolder }) {
  if (isStage(object)) return;
  for (const event of ["addedtoscene", "removedfromscene"]) object.on(event, () => onHolder(object));
  // A group's `kill` and `killAndHide` call the first. Arcade's `disableBody` writes `active` itself.
  for (const name of ["setActive", "disableBody"]) afterCall(object, name, onActive);
}

/** @type {Engine} */
export const PHASER = {
  name: "Phaser",
  expected: "Sprite, Image, Zone, Container, TilemapLayer or Tile",
  describe,
  kindOf,
  isContainer,
  childrenOf: (object) => (isContainer(object) ? object.list.filter(PHASER.isActive) : []),
  contentsOf: (object) => (Array.isArray(object.list) ? object.list : []),
  parentOf: (object) => (object.scene === undefined ? object.tilemapLayer : object.parentContainer),
  holderOf: (object) => object.parentContainer ?? object.displayList ?? null,
  isStage,
  isPlaced: (object) => Boolean(object.scene) && typeof object.scaleX === "number",
  isActive: (object) => object.active !== false,
  activeField: "active",
  watch,
  isDestroyed: (object) => !object.scene && !object.tilemapLayer?.scene,
  destroyEvent: "destroy",
  place,
  readPlacement,
  readFlips,
  lookOf: spriteLook,
  shows,
  moveTo,
};
