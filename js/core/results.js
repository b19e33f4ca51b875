// Copies results out of module memory, into new objects or the caller's own. `at` is always an address.
// New results start with fractions in them, so that engines store their numbers as doubles from the first.
import * as C from "../generated/layout.js";
import { object } from "./checks.js";
import { core, f64, i32 } from "./module.js";

/** @import { BodyHit, Bounds, Cell, Contact, Hit, Vec } from "../index.js" */
/** @import { Body, Registry } from "./body.js" */

/**
 * @template {object} R
 * @param {{ out?: R } | undefined} options Known to be an object, if given.
 * @returns {R | undefined}
 */
export function outOf(options) {
  const out = options?.out;
  return out === undefined || (typeof out === "object" && out !== null) ? out : object(out, "options.out");
}

/**
 * @param {number} at
 * @param {Vec} [out]
 * @returns {Vec}
 */
export function readVec(at, out) {
  if (typeof out !== "object" || out === null) return { x: f64[at >> 3], y: f64[(at >> 3) + 1] };
  out.x = f64[at >> 3];
  out.y = f64[(at >> 3) + 1];
  return out;
}

/**
 * @param {number} at
 * @returns {Bounds}
 */
export function readBounds(at) {
  return {
    x: f64[(at + C.RECT_X) >> 3],
    y: f64[(at + C.RECT_Y) >> 3],
    width: f64[(at + C.RECT_WIDTH) >> 3],
    height: f64[(at + C.RECT_HEIGHT) >> 3],
  };
}

/**
 * @param {number} at
 * @returns {Cell}
 */
export function readCell(at) {
  return { column: i32[(at + C.CELL_COLUMN) >> 2], row: i32[(at + C.CELL_ROW) >> 2] };
}

/**
 * The cell of each reused result, kept while its hits have none.
 * @type {WeakMap<object, Cell>}
 */
const spareCells = new WeakMap();

/**
 * Popping keeps an array's storage, which setting its length to 0 would give up.
 * @param {unknown[]} array
 * @param {number} length
 */
export function shorten(array, length) {
  while (array.length > length) array.pop();
}

/**
 * @param {number} at
 * @param {Hit | Contact} out
 */
function readTouch(at, out) {
  const { point, normal } = out;
  // Spelled out for the usual case, since engines inline only so many calls.
  if (
    typeof point === "object" &&
    typeof normal === "object" &&
    point !== null &&
    normal !== null &&
    point !== normal
  ) {
    const numbers = f64;
    const p = (at + C.TOUCH_POINT) >> 3;
    const n = (at + C.TOUCH_NORMAL) >> 3;
    point.x = numbers[p];
    point.y = numbers[p + 1];
    normal.x = numbers[n];
    normal.y = numbers[n + 1];
  } else {
    out.point = readVec(at + C.TOUCH_POINT, point);
    // A caller may have used one vector for both.
    out.normal = readVec(at + C.TOUCH_NORMAL, normal === point ? undefined : normal);
  }
  const part = i32[(at + C.TOUCH_PART) >> 2];
  if (i32[(at + C.TOUCH_CELL + C.CELL_COLUMN) >> 2] >= 0 || out.cell !== null)
    readCellOf(at + C.TOUCH_CELL, out);
  out.part = part < 0 ? null : part;
}

/**
 * @param {number} at
 * @param {Hit | Contact} out
 */
function readCellOf(at, out) {
  const column = i32[(at + C.CELL_COLUMN) >> 2];
  if (column < 0) {
    if (out.cell) spareCells.set(out, out.cell);
    out.cell = null;
  } else {
    if (typeof out.cell !== "object" || out.cell === null)
      out.cell = spareCells.get(out) ?? { column, row: 0 };
    out.cell.column = column;
    out.cell.row = i32[(at + C.CELL_ROW) >> 2];
  }
}

/**
 * @param {number} at
 * @param {Hit} [out]
 * @returns {Hit}
 */
export function readHit(
  at,
  out = { time: 0.5, point: { x: 0.5, y: 0.5 }, normal: { x: 0.5, y: 0.5 }, cell: null, part: null },
) {
  out.time = f64[(at + C.HIT_TIME) >> 3];
  readTouch(at + C.HIT_TOUCH, out);
  return out;
}

/**
 * @param {number} at
 * @param {Contact} [out]
 * @returns {Contact}
 */
export function readContact(
  at,
  out = { normal: { x: 0.5, y: 0.5 }, depth: 0.5, point: { x: 0.5, y: 0.5 }, cell: null, part: null },
) {
  out.depth = f64[(at + C.CONTACT_DEPTH) >> 3];
  readTouch(at + C.CONTACT_TOUCH, out);
  return out;
}

/**
 * @param {Registry} registry
 * @param {number} at
 * @param {BodyHit<any>} [out]
 * @returns {BodyHit<any>}
 */
export function readBodyHit(registry, at, out) {
  const body = /** @type {Body<any>} */ (registry.bodies[i32[(at + C.HIT_BODY) >> 2]]);
  const hit = out ?? {
    time: 0.5,
    point: { x: 0.5, y: 0.5 },
    normal: { x: 0.5, y: 0.5 },
    cell: null,
    part: null,
    body,
  };
  readHit(at, hit);
  if (hit.body !== body) hit.body = body;
  return hit;
}

/**
 * @param {Registry} registry
 * @param {number} at The address of their ids.
 * @param {number} count
 * @param {Body<any>[]} out
 * @returns {Body<any>[]}
 */
export function readBodies(registry, at, count, out) {
  for (let i = 0; i < count; i++) out[i] = /** @type {Body<any>} */ (registry.bodies[i32[(at >> 2) + i]]);
  shorten(out, count);
  return out;
}

/**
 * Reads and frees a list that a call has handed over.
 * @param {number} pointer Where the call left the list's address.
 * @param {number} count
 * @param {number} size The bytes of an item.
 * @param {(at: number) => void} read
 */
export function readList(pointer, count, size, read) {
  const address = i32[pointer >> 2];
  try {
    for (let i = 0; i < count; i++) read(address + i * size);
  } finally {
    core.hittest_free(address);
  }
}
