// Makes the objects for a world that the core has read from bytes.
import * as C from "../generated/layout.js";
import { Body } from "./body.js";
import { circle } from "./figures.js";
import { core, f64, i32, u8, u32 } from "./module.js";
import { readVec } from "./results.js";
import { construct } from "./shape.js";
import { framed, push } from "./stack.js";
import { World } from "./world.js";

/** @import { Registry } from "./body.js" */
/** @import { BaseShape } from "./shape.js" */

/**
 * @param {Registry} registry
 * @param {number} at The address of an HtBodyOptions.
 * @returns {Body<unknown>}
 */
function bodyWith(registry, at) {
  const flags = i32[(at + C.BODY_OPTIONS_FLAGS) >> 2];
  const oneWay = readVec(at + C.BODY_OPTIONS_ONE_WAY);
  const body = new Body(registry, {
    layer: (flags & C.HT_SIGNED_LAYER ? i32 : u32)[(at + C.BODY_OPTIONS_LAYER) >> 2],
    collidesWith: (flags & C.HT_SIGNED_COLLIDES_WITH ? i32 : u32)[(at + C.BODY_OPTIONS_COLLIDES_WITH) >> 2],
    weight: f64[(at + C.BODY_OPTIONS_WEIGHT) >> 3],
    group: f64[(at + C.BODY_OPTIONS_GROUP) >> 3],
  });
  body._options = flags & ~(C.HT_SIGNED_LAYER | C.HT_SIGNED_COLLIDES_WITH);
  body._oneWay = oneWay.x === 0 && oneWay.y === 0 ? null : Object.freeze(oneWay);
  return body;
}

/** @returns {BaseShape} What a removed body shows when the bytes no longer have its shape. */
function lostShape() {
  const point = circle(0);
  point.dispose();
  return point;
}

/**
 * The world's last step counts as its first.
 * @param {World} world
 * @param {(handle: number) => BaseShape} shapeOf
 */
function addBodies({ _registry: registry, _pairs: pairs }, shapeOf) {
  const info = push(C.SIZEOF_BODY_INFO);
  for (let id = 0; core.hittest_world_describe_id(registry.handle, id, info); id++) {
    const removed = u8[info + C.BODY_INFO_REMOVED];
    registry.bodies[id] = undefined;
    if (!removed && !u8[info + C.BODY_INFO_LIVE]) continue;
    const handle = i32[(info + C.BODY_INFO_SHAPE) >> 2];
    const shape = handle === 0 ? lostShape() : shapeOf(handle);
    registry.steps = u8[info + C.BODY_INFO_ADDED];
    const body = bodyWith(registry, info + C.BODY_INFO_OPTIONS);
    registry.steps |= u8[info + C.BODY_INFO_DISABLED];
    if (removed) {
      const position = readVec(8 * (registry.positions + 2 * id));
      body._leftAs(id, shape, { ...position, rotation: f64[(info + C.BODY_INFO_ROTATION) >> 3] });
      pairs.leaving.set(id, body);
    } else {
      body._join(id, shape);
    }
  }
  registry.steps = 1;
}

/**
 * Bodies that went before the last step live on only in its events, as ids.
 * @param {World} world
 */
function addGone({ _registry: registry, _pairs: pairs }) {
  pairs.findEvents("fromBytes");
  for (let i = 0; i < pairs.eventCount; i++) {
    for (const [field, layer] of [
      [C.PAIR_A, C.EVENT_FORMER_LAYER_A],
      [C.PAIR_B, C.EVENT_FORMER_LAYER_B],
    ]) {
      const event = 4 * pairs.events + i * C.SIZEOF_EVENT;
      const id = i32[(event + C.EVENT_PAIR + field) >> 2];
      if (registry.bodies[id]?._born === 0 || pairs.leaving.has(id) || pairs.gone.has(id)) continue;
      const body = new Body(registry, { layer: u32[(event + layer) >> 2] });
      body._leftAs(id, lostShape(), { x: 0, y: 0, rotation: 0 });
      pairs.gone.set(id, body);
    }
  }
}

/**
 * @param {number} at The address of the bytes.
 * @param {number} length
 * @param {(handle: number) => BaseShape} shapeOf The object for one of the core's shapes.
 * @returns {World}
 */
export function readWorld(at, length, shapeOf) {
  const world = new World();
  try {
    world._become(construct("bytes", (made) => core.hittest_world_from_bytes(at, length, made)));
    framed(() => addBodies(world, shapeOf));
    addGone(world);
    return world;
  } catch (error) {
    world.dispose();
    throw error;
  }
}
