// moveAndCollide: its options and its result.
import * as C from "../generated/layout.js";
import { writeVec } from "./arguments.js";
import { liveWorld, worldOf } from "./body.js";
import { direction, isCoordinate, number, size } from "./checks.js";
import { show, succeeded, wrongType } from "./errors.js";
import { FILTER_OPTIONS, pushFilter } from "./filter.js";
import { core, f64, i32 } from "./module.js";
import { optional, sampled } from "./options.js";
import { outOf, readBodies, readBodyHit, readVec, shorten } from "./results.js";
import { pop, push } from "./stack.js";

/** @import { BodyHit, Movement, MoveOptions, Reusing } from "../index.js" */
/** @import { Body, Registry } from "./body.js" */

const OPTIONS = /* @__PURE__ */ sampled(
  ...FILTER_OPTIONS,
  "response",
  "up",
  "maxSlope",
  "stepHeight",
  "snap",
  "out",
);

/**
 * The hit objects of each reused result, kept while its `hits` is shorter.
 * @type {WeakMap<object, BodyHit<any>[]>}
 */
const spareHits = new WeakMap();

/**
 * @param {unknown} name
 * @returns {number}
 */
function responseOf(name) {
  if (name === undefined || name === "slide") return C.HT_SLIDE;
  if (name === "stop") return C.HT_HALT;
  if (name === "bounce") return C.HT_BOUNCE;
  if (name === "push") return C.HT_PUSH;
  const wanted = '"slide", "stop", "bounce" or "push"';
  throw typeof name === "string"
    ? new RangeError(`response must be ${wanted}, not ${show(name)}`)
    : wrongType("response", wanted, name);
}

/**
 * Fills in an HtMoveInput, but for its move.
 * @param {number} input
 * @param {MoveOptions<any>} options
 */
function writeRules(input, { response, up, maxSlope, stepHeight, snap }) {
  i32[(input + C.MOVE_INPUT_RESPONSE) >> 2] = responseOf(response);
  const x = (input + C.MOVE_INPUT_UP) >> 3;
  if (up === undefined || up === null) {
    f64[x] = 0;
    f64[x + 1] = up === null ? 0 : -1;
  } else {
    writeVec(input + C.MOVE_INPUT_UP, up, "up");
    if (Math.abs(f64[x]) + Math.abs(f64[x + 1]) <= 1e-100) direction(up, "up");
  }
  const slope = (input + C.MOVE_INPUT_MAX_SLOPE) >> 3;
  if (maxSlope === undefined) f64[slope] = Math.PI / 4;
  else if (isCoordinate(maxSlope) && maxSlope >= 0 && maxSlope <= Math.PI / 2) f64[slope] = maxSlope;
  else number(maxSlope, "maxSlope, in radians,", 0, Math.PI / 2);
  f64[(input + C.MOVE_INPUT_STEP_HEIGHT) >> 3] =
    stepHeight === undefined ? 0 : size(stepHeight, "stepHeight");
  f64[(input + C.MOVE_INPUT_SNAP) >> 3] = snap === undefined ? 0 : size(snap, "snap");
}

/**
 * @param {Registry} registry
 * @param {number} result The address of an HtMovement.
 * @param {Movement<any>} movement
 * @param {BodyHit<any>[]} kept
 */
function readHits(registry, result, movement, kept) {
  const count = i32[(result + C.MOVEMENT_HIT_COUNT) >> 2];
  const { hits } = movement;
  movement.ground = null;
  movement.wall = null;
  movement.ceiling = null;
  for (let i = 0, at = result + C.MOVEMENT_HITS; i < count; i++, at += C.SIZEOF_MOVE_HIT) {
    const hit = readBodyHit(registry, at + C.MOVE_HIT_HIT, kept[i]);
    kept[i] = hit;
    hits[i] = hit;
    const side = i32[(at + C.MOVE_HIT_SIDE) >> 2];
    if (side === C.HT_GROUND) movement.ground = hit;
    else if (side === C.HT_WALL) movement.wall = hit;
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
  const options = optional(given, OPTIONS);
  const input = push(C.SIZEOF_MOVE_INPUT + C.SIZEOF_MOVEMENT);
  const result = input + C.SIZEOF_MOVE_INPUT;
  try {
    f64[(input + C.MOVE_INPUT_MOVE) >> 3] = isCoordinate(dx) ? dx : number(dx, "dx");
    f64[((input + C.MOVE_INPUT_MOVE) >> 3) + 1] = isCoordinate(dy) ? dy : number(dy, "dy");
    writeRules(input, options);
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
    const filter = pushFilter(registry, options, body._collidesWith, false);
    liveWorld(registry);
    const status = core.hittest_world_move(worldOf(body, "body"), body._id, input, filter, result);
    if (status === C.HT_TOO_LARGE) {
      number(body.x + dx, "body.x + dx");
      number(body.y + dy, "body.y + dy");
    }
    succeeded(status, "moveAndCollide");
    const crushed = /** @type {Body<any>[]} */ (movement.crushed);
    readBodies(
      registry,
      i32[(result + C.MOVEMENT_CRUSHED) >> 2],
      i32[(result + C.MOVEMENT_CRUSHED_COUNT) >> 2],
      crushed,
    );
    movement.velocity = readVec(result + C.MOVEMENT_VELOCITY, movement.velocity);
    readHits(registry, result, movement, kept);
    return movement;
  } finally {
    pop(input);
  }
}
