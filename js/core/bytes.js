// Turns shapes and worlds into bytes and back. docs/byte-layout.md has the layout, which only the core reads and writes.
import * as C from "../generated/layout.js";
import { withBlock } from "./arguments.js";
import { liveWorld } from "./body.js";
import { typedArrayName } from "./checks.js";
import { refusal, succeeded, wrongType } from "./errors.js";
import { adoptFigure } from "./figures.js";
import { adoptGrid } from "./grid.js";
import { adoptMask } from "./mask.js";
import { core, i32, u8 } from "./module.js";
import { BaseShape, construct, handleOf } from "./shape.js";
import { framed, POINTER, push } from "./stack.js";
import { readWorld } from "./stored-world.js";
import { World } from "./world.js";

/** @import { World as AnyWorld, Shape } from "../index.js" */

/**
 * Copies out the bytes that one of the core's writers makes.
 * @param {(pointer: number) => number} write Leaves their address at `pointer`, and returns their length.
 * @returns {Uint8Array}
 */
function written(write) {
  return framed(() => {
    const pointer = push(POINTER);
    const length = succeeded(write(pointer), "toBytes");
    const at = i32[pointer >> 2];
    try {
      return u8.slice(at, at + length);
    } finally {
      core.hittest_free(at);
    }
  });
}

/**
 * @param {Shape | AnyWorld<unknown>} thing
 * @returns {Uint8Array}
 */
export function toBytes(thing) {
  if (thing instanceof World) {
    const world = liveWorld(thing._registry);
    return written((pointer) => core.hittest_world_to_bytes(world, pointer));
  }
  if (!(thing instanceof BaseShape)) throw wrongType("thing", "a shape or a world", thing);
  const handle = handleOf(thing, "thing");
  return written((pointer) => core.hittest_shape_to_bytes(handle, pointer));
}

/**
 * The object for one of the core's shapes, with a reference of its own, and likewise for all the shapes inside it.
 * @param {number} handle
 * @param {Map<number, BaseShape>} adopted The objects made so far, by handle, so that shared shapes stay shared.
 * @returns {BaseShape}
 */
function adopt(handle, adopted) {
  let shape = adopted.get(handle);
  if (shape) return shape;
  const type = core.hittest_shape_type(handle);
  /** @param {number} child */
  const childOf = (child) => adopt(child, adopted);
  if (type === C.HT_SHAPE_MASK) shape = adoptMask(handle);
  else shape = (type === C.HT_SHAPE_GRID ? adoptGrid : adoptFigure)(handle, childOf);
  core.hittest_shape_retain(handle);
  adopted.set(handle, shape);
  return shape;
}

/**
 * @param {number} at
 * @param {number} length
 * @param {(handle: number) => BaseShape} shapeOf
 * @returns {Shape}
 */
function readShape(at, length, shapeOf) {
  const handle = construct("bytes", (made) => core.hittest_shape_from_bytes(at, length, made));
  try {
    return /** @type {Shape} */ (/** @type {unknown} */ (shapeOf(handle)));
  } finally {
    core.hittest_shape_release(handle);
  }
}

/**
 * @param {number} at
 * @param {number} length
 * @returns {Shape | AnyWorld<unknown>}
 */
function read(at, length) {
  const content = succeeded(core.hittest_bytes_content(at, length), "bytes");
  /** @type {Map<number, BaseShape>} */
  const adopted = new Map();
  /** @type {unknown} */
  let thing;
  try {
    thing = (content === C.HT_CONTENT_WORLD ? readWorld : readShape)(at, length, (handle) =>
      adopt(handle, adopted),
    );
    return /** @type {Shape | AnyWorld<unknown>} */ (thing);
  } finally {
    // The caller owns only what is returned. The shapes inside it last as long as something holds them.
    for (const shape of adopted.values()) if (shape !== thing) shape.dispose();
  }
}

/**
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {Shape | AnyWorld<unknown>}
 */
export function fromBytes(bytes) {
  const isBuffer = /ArrayBuffer]$/.test(Object.prototype.toString.call(bytes));
  if (!isBuffer && typedArrayName(bytes) !== "Uint8Array")
    throw wrongType("bytes", "a Uint8Array or an ArrayBuffer", bytes);
  // A buffer that has been transferred to a worker has no length, and cannot be viewed.
  if (bytes.byteLength === 0) throw refusal(C.HT_TRUNCATED_BYTES, "bytes");
  const view = isBuffer ? new Uint8Array(bytes) : /** @type {Uint8Array} */ (bytes);
  const { length } = view;
  if (length > C.HT_MAX_BYTES) throw refusal(C.HT_TOO_MANY_BYTES, "bytes");
  return withBlock(length, "bytes", (at) => {
    u8.set(view, at);
    return read(at, length);
  });
}
