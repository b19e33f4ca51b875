// moveAndCollide: its options and its result.
import { frame, writeVec } from "./arguments.js";
import { liveWorld, worldOf } from "./body.js";
import { direction, isCoordinate, number, optional, size } from "./checks.js";
import { show, succeeded, TOO_LARGE, wrongType } from "./errors.js";
import { hide, ignoredBy, layersOf, readBodies, readBodyHit } from "./lookup.js";
import { core, f64, resultsAt, windowAt } from "./module.js";
import { HIT_SIZE, outOf, readVec, shorten } from "./results.js";

/** @import { BodyHit, Movement, MoveOptions, Reusing } from "../index.js" */
/** @import { Body, Registry } from "./body.js" */

// As in src/world/mover.h.
const RESPONSES = ["slide", "stop", "bounce", "push"];
const PUSH = 3;
const GROUND = 0;
const WALL = 1;

/**
 * The hit objects of each reused result, kept while its `hits` is shorter.
 * @type {WeakMap<object, BodyHit<any>[]>}
 */
const spareHits = new WeakMap();

/**
 * @param {number} at
 * @param {MoveOptions<any>} options
 */
function writeRules(at, { up, maxSlope, stepHeight, snap }) {
  if (up === undefined || up === null) {
    f64[at] = 0;
    f64[at + 1] = up === null ? 0 : -1;
  } else {
    writeVec(at, up, "up");
    if (Math.abs(f64[at]) + Math.abs(f64[at + 1]) <= 1e-100) direction(up, "up");
  }
  if (maxSlope === undefined) f64[at + 2] = Math.PI / 4;
  else
    f64[at + 2] =
      isCoordinate(maxSlope) && maxSlope >= 0 && maxSlope <= Math.PI / 2
        ? maxSlope
        : number(maxSlope, "maxSlope, in radians,", 0, Math.PI / 2);
  f64[at + 3] = stepHeight === undefined ? 0 : size(stepHeight, "stepHeight");
  f64[at + 4] = snap === undefined ? 0 : size(snap, "snap");
}

/**
 * @param {Registry} registry
 * @param {number} count
 * @param {Movement<any>} movement
 * @param {BodyHit<any>[]} kept
 */
function readHits(registry, count, movement, kept) {
  const { hits } = movement;
  movement.ground = null;
  movement.wall = null;
  movement.ceiling = null;
  for (let i = 0, at = windowAt >> 3; i < count; i++, at += HIT_SIZE) {
    const hit = readBodyHit(registry, at, kept[i]);
    kept[i] = hit;
    hits[i] = hit;
    const side = f64[at + HIT_SIZE - 1];
    if (side === GROUND) movement.ground = hit;
    else if (side === WALL) movement.wall = hit;
    else movement.ceiling = hit;
  }
  shorten(hits, count);
}

/**
 * @param {Movement<any>} out
 * @returns {BodyHit<any>[]}
 */
function prepare(out) {
  if (!Array.isArray(out.hits)) out.hits = [];
  if (!Array.isArray(out.crushed) || /** @type {unknown} */ (out.crushed) === out.hits) out.crushed = [];
  let kept = spareHits.get(out);
  if (kept === undefined) {
    kept = [];
    spareHits.set(out, kept);
  }
  return kept;
}

/**
 * @param {Registry} registry
 * @param {Body<any>} body
 * @param {number} dx
 * @param {number} dy
 * @param {(MoveOptions<any> & Reusing<Movement<any>>) | undefined} given
 * @returns {Movement<any>}
 */
export function moveBody(registry, body, dx, dy, given) {
  const options = optional(given);
  const { response: name = "slide" } = options;
  const response = RESPONSES.indexOf(name);
  if (response < 0) {
    const wanted = '"slide", "stop", "bounce" or "push"';
    throw typeof name === "string"
      ? new RangeError(`response must be ${wanted}, not ${show(name)}`)
      : wrongType("response", wanted, name);
  }
  const at = frame();
  f64[at] = isCoordinate(dx) ? dx : number(dx, "dx");
  f64[at + 1] = isCoordinate(dy) ? dy : number(dy, "dy");
  writeRules(at + 2, options);
  const layers = layersOf(options, body._collidesWith);
  const ignore = ignoredBy(registry, options);
  const out = outOf(options);
  const movement = out ?? {
    hits: [],
    ground: null,
    wall: null,
    ceiling: null,
    velocity: { x: 0.5, y: 0.5 },
    crushed: [],
  };
  const kept = out ? prepare(out) : movement.hits;
  liveWorld(registry);
  const world = worldOf(body, "body");

  hide(ignore, 1);
  const status = core.world_move(world, body._id, at << 3, layers, response);
  hide(ignore, 0);
  if (status === TOO_LARGE) {
    number(body.x + dx, "body.x + dx");
    number(body.y + dy, "body.y + dy");
  }
  const count = succeeded(status, "moveAndCollide");
  movement.velocity = readVec(resultsAt + 1, movement.velocity);
  readBodies(registry, response === PUSH ? count : 0, /** @type {Body<any>[]} */ (movement.crushed));
  readHits(registry, response === PUSH ? 0 : count, movement, kept);
  return movement;
}
