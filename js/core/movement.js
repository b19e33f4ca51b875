// moveAndCollide, moveMany and fits: their options and results.
import * as C from "../generated/layout.js";
import { pushPose, writeVec } from "./arguments.js";
import { liveWorld, worldOf } from "./body.js";
import { bulkBuffer, checkLength, copyOut, countOf, holdsDoubles, noSuchBody } from "./bulk.js";
import { bits, boolean, direction, isCoordinate, number, size, typedArrayName } from "./checks.js";
import { show, succeeded, wrongType } from "./errors.js";
import { FILTER_OPTIONS, ignoreEnds, pushFilter } from "./filter.js";
import { core, f32, f64, i32, u8, u32 } from "./module.js";
import { known, optional } from "./options.js";
import { outOf, readBodies, readBodyHit, readVec, shorten } from "./results.js";
import { handleOf } from "./shape.js";
import { pop, push } from "./stack.js";

/** @import { BodyHit, Filter, Movement, MoveOptions, Pose, Reusing, Shape } from "../index.js" */
/** @import { Body, Registry } from "./body.js" */

const RULES = [
  "response",
  "up",
  "maxSlope",
  "stepHeight",
  "snap",
  "dropThrough",
  "nudge",
  "keepSpeed",
  "pushes",
  "turn",
  "restitution",
  "friction",
  "restSpeed",
];
const MOVE_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, ...RULES, "out");
const BULK_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, ...RULES, "flags");
const FITS_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "shape", "pose");

/**
 * The hit objects of each reused result, kept while its `hits` is shorter.
 * @type {WeakMap<object, BodyHit<any>[]>}
 */
const spareHits = new WeakMap();

/**
 * Likewise for `shoved`.
 * @type {WeakMap<object, Movement<any>["shoved"]>}
 */
const spareShoves = new WeakMap();

/**
 * @template T
 * @param {WeakMap<object, T[]>} spares
 * @param {object} out
 * @returns {T[]}
 */
function sparesOf(spares, out) {
  let kept = spares.get(out);
  if (kept === undefined) {
    kept = [];
    spares.set(out, kept);
  }
  return kept;
}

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
 * @param {unknown} turn
 * @param {unknown} response
 * @returns {number}
 */
function turnOf(turn, response) {
  const radians = number(turn, "turn", -C.HT_MAX_SWEPT_ANGLE, C.HT_MAX_SWEPT_ANGLE);
  if (radians === 0 || response === "push") return radians;
  throw new RangeError('turn needs response: "push"; turn other bodies with setPose');
}

/**
 * Fills in how a bounce loses speed, where the options say.
 * @param {number} input
 * @param {MoveOptions<any>} options
 */
function writeBounce(input, { response, restitution = 1, friction = 0, restSpeed }) {
  if (response !== "bounce")
    throw new RangeError('restitution, friction and restSpeed need response: "bounce"');
  f64[(input + C.MOVE_INPUT_RESTITUTION) >> 3] =
    isCoordinate(restitution) && restitution >= 0 && restitution <= 1
      ? restitution
      : number(restitution, "restitution", 0, 1);
  f64[(input + C.MOVE_INPUT_FRICTION) >> 3] = size(friction, "friction");
  if (restSpeed === undefined) f64[(input + C.MOVE_INPUT_REST_SPEED) >> 3] = restitution === 1 ? 0 : 1;
  else f64[(input + C.MOVE_INPUT_REST_SPEED) >> 3] = size(restSpeed, "restSpeed");
}

/**
 * Fills in an HtMoveInput, but for its move.
 * @param {number} input
 * @param {MoveOptions<any>} options
 */
function writeRules(input, options) {
  const { response, up, maxSlope, stepHeight, snap, dropThrough, nudge, keepSpeed, pushes, turn } = options;
  i32[(input + C.MOVE_INPUT_RESPONSE) >> 2] = responseOf(response);
  const x = (input + C.MOVE_INPUT_UP) >> 3;
  u8[input + C.MOVE_INPUT_OWN_UP] = up === undefined ? 0 : 1;
  if (up === null) {
    f64[x] = 0;
    f64[x + 1] = 0;
  } else if (up !== undefined) {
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
  f64[(input + C.MOVE_INPUT_NUDGE) >> 3] = nudge === undefined ? 0 : size(nudge, "nudge");
  f64[(input + C.MOVE_INPUT_TURN) >> 3] = turn === undefined ? 0 : turnOf(turn, response);
  i32[(input + C.MOVE_INPUT_PUSHES) >> 2] = pushes === undefined ? 0 : bits(pushes, "pushes");
  u8[input + C.MOVE_INPUT_DROP_THROUGH] = boolean(dropThrough, "dropThrough", false) ? 1 : 0;
  u8[input + C.MOVE_INPUT_KEEP_SPEED] = boolean(keepSpeed, "keepSpeed", false) ? 1 : 0;
  if (
    options.restitution !== undefined ||
    options.friction !== undefined ||
    options.restSpeed !== undefined
  ) {
    writeBounce(input, options);
  } else {
    f64[(input + C.MOVE_INPUT_RESTITUTION) >> 3] = 1;
    f64[(input + C.MOVE_INPUT_FRICTION) >> 3] = 0;
    f64[(input + C.MOVE_INPUT_REST_SPEED) >> 3] = 0;
  }
}

/**
 * @param {Registry} registry
 * @param {number} result The address of an HtMovement.
 * @param {Movement<any>} movement
 * @param {boolean} isReused
 */
function readShoved(registry, result, movement, isReused) {
  const count = i32[(result + C.MOVEMENT_SHOVED_COUNT) >> 2];
  const { shoved } = movement;
  const kept = isReused ? sparesOf(spareShoves, movement) : shoved;
  for (let i = 0, at = i32[(result + C.MOVEMENT_SHOVED) >> 2]; i < count; i++, at += C.SIZEOF_SHOVED) {
    const body = /** @type {Body<any>} */ (registry.bodies[i32[(at + C.SHOVED_BODY) >> 2]]);
    if (i === kept.length)
      kept.push({ body, point: { x: 0.5, y: 0.5 }, normal: { x: 0.5, y: 0.5 }, move: { x: 0.5, y: 0.5 } });
    const entry = kept[i];
    entry.body = body;
    entry.point = readVec(at + C.SHOVED_POINT, entry.point);
    entry.normal = readVec(at + C.SHOVED_NORMAL, entry.normal);
    entry.move = readVec(at + C.SHOVED_MOVE, entry.move);
    shoved[i] = entry;
  }
  shorten(shoved, count);
}

/**
 * It stores an object only where another is, since engines make such stores costly.
 * @param {Registry} registry
 * @param {number} result The address of an HtMovement.
 * @param {Movement<any>} movement
 * @param {BodyHit<any>[]} kept
 */
function readMovement(registry, result, movement, kept) {
  const count = i32[(result + C.MOVEMENT_HIT_COUNT) >> 2];
  const crushedCount = i32[(result + C.MOVEMENT_CRUSHED_COUNT) >> 2];
  const crushed = /** @type {Body<any>[]} */ (movement.crushed);
  if (crushedCount + crushed.length > 0)
    readBodies(registry, i32[(result + C.MOVEMENT_CRUSHED) >> 2], crushedCount, crushed);
  const velocity = readVec(result + C.MOVEMENT_VELOCITY, movement.velocity);
  if (movement.velocity !== velocity) movement.velocity = velocity;
  movement.stuck = u8[result + C.MOVEMENT_STUCK] !== 0;
  const { hits } = movement;
  let ground = null;
  let wall = null;
  let ceiling = null;
  for (let i = 0, at = result + C.MOVEMENT_HITS; i < count; i++, at += C.SIZEOF_MOVE_HIT) {
    const hit = readBodyHit(registry, at + C.MOVE_HIT_HIT, i < kept.length ? kept[i] : undefined);
    if (i >= kept.length) kept.push(hit);
    if (i >= hits.length || hits[i] !== hit) hits[i] = hit;
    const side = i32[(at + C.MOVE_HIT_SIDE) >> 2];
    if (side === C.HT_GROUND) ground = hit;
    else if (side === C.HT_WALL) wall = hit;
    else if (side === C.HT_CEILING) ceiling = hit;
  }
  if (movement.ground !== ground) movement.ground = ground;
  if (movement.wall !== wall) movement.wall = wall;
  if (movement.ceiling !== ceiling) movement.ceiling = ceiling;
  shorten(hits, count);
}

/**
 * @param {Movement<any>} out
 * @returns {BodyHit<any>[]}
 */
function prepare(out) {
  if (!Array.isArray(out.hits)) out.hits = [];
  if (!Array.isArray(out.crushed) || /** @type {unknown} */ (out.crushed) === out.hits) out.crushed = [];
  const shoved = /** @type {unknown} */ (out.shoved);
  if (!Array.isArray(shoved) || shoved === out.hits || shoved === out.crushed) out.shoved = [];
  return sparesOf(spareHits, out);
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
  const options = optional(given, MOVE_OPTIONS);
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
      shoved: [],
      stuck: false,
    };
    const kept = out ? prepare(out) : movement.hits;
    const filter = pushFilter(registry, options, body._collidesWith, false);
    liveWorld(registry);
    const status = core.hittest_world_move(worldOf(body, "body"), body._id, input, filter, result);
    if (status === C.HT_TOO_LARGE) {
      number(body.x + dx, "body.x + dx");
      number(body.y + dy, "body.y + dy");
    }
    if (status < 0) succeeded(status, "moveAndCollide");
    readMovement(registry, result, movement, kept);
    if (i32[(result + C.MOVEMENT_SHOVED_COUNT) >> 2] + movement.shoved.length > 0)
      readShoved(registry, result, movement, out !== undefined);
    return movement;
  } finally {
    pop(input);
  }
}

/**
 * @param {Uint8Array | undefined} flags
 * @param {number} count Of ids.
 */
function checkFlags(flags, count) {
  if (flags === undefined) return;
  if (typedArrayName(flags) !== "Uint8Array") throw wrongType("options.flags", "a Uint8Array", flags);
  if (flags.length < count)
    throw new RangeError(
      `options.flags must have room for ${count} ids, but has a length of ${flags.length}`,
    );
}

/**
 * Throws what is wrong with an entry of `moveMany`.
 * @param {Registry} registry
 * @param {Uint32Array} ids
 * @param {Float32Array | Float64Array} moves
 * @param {number} index
 */
function refuseEntry(registry, ids, moves, index) {
  const [dx, dy] = [2 * index, 2 * index + 1].map((at) => number(moves[at], `moves[${at}]`));
  const body = registry.bodies[ids[index]];
  if (!body?._world) throw noSuchBody(ids, index);
  number(body.x + dx, `the x of ids[${index}] + moves[${2 * index}]`);
  number(body.y + dy, `the y of ids[${index}] + moves[${2 * index + 1}]`);
}

/**
 * @param {Registry} registry
 * @param {Uint32Array} ids
 * @param {Float32Array | Float64Array} moves
 * @param {(MoveOptions<any> & { flags?: Uint8Array }) | undefined} given
 */
export function moveMany(registry, ids, moves, given) {
  const options = optional(given, BULK_OPTIONS);
  const input = push(C.SIZEOF_MOVE_INPUT + C.SIZEOF_MOVE_BATCH);
  const batch = input + C.SIZEOF_MOVE_INPUT;
  try {
    writeRules(input, options);
    const { flags, collidesWith } = options;
    const filter = pushFilter(registry, options, 0, false);
    const count = countOf(ids);
    const doubles = holdsDoubles(moves, "moves");
    checkLength(moves, "moves", count, 2);
    checkFlags(flags, count);
    const world = liveWorld(registry);
    if (count === 0) return;

    const movesAt = bulkBuffer(moves.byteLength + 5 * count, "moveMany");
    const idsAt = movesAt + moves.byteLength;
    const flagsAt = idsAt + 4 * count;
    const first = movesAt / moves.BYTES_PER_ELEMENT;
    (doubles ? f64 : f32).set(moves, first);
    u32.set(ids, idsAt >> 2);
    i32[(batch + C.MOVE_BATCH_IDS) >> 2] = idsAt;
    i32[(batch + C.MOVE_BATCH_MOVES) >> 2] = movesAt;
    i32[(batch + C.MOVE_BATCH_FLAGS) >> 2] = flagsAt;
    i32[(batch + C.MOVE_BATCH_COUNT) >> 2] = count;
    u8[batch + C.MOVE_BATCH_DOUBLES] = doubles ? 1 : 0;
    u8[batch + C.MOVE_BATCH_OWN_LAYERS] = collidesWith === undefined ? 1 : 0;
    const done = succeeded(core.hittest_world_move_many(world, batch, input, filter), "moveMany");
    if (done < count) refuseEntry(registry, ids, moves, done);

    copyOut(movesAt, moves);
    if (flags) for (let i = 0; i < count; i++) flags[i] = u8[flagsAt + i];
  } finally {
    pop(input);
  }
}

/**
 * @param {Registry} registry
 * @param {Body<any>} body
 * @param {(Filter<any> & { shape?: Shape, pose?: Pose }) | undefined} given
 * @returns {boolean}
 */
export function fits(registry, body, given) {
  const options = optional(given, FITS_OPTIONS);
  const top = push(0);
  try {
    const { shape, pose } = options;
    const poseAt = pose === undefined ? 0 : pushPose(pose, "options.pose");
    const filter = pushFilter(registry, options, body._collidesWith, false);
    ignoreEnds(filter, registry, pose);
    const handle = shape === undefined ? 0 : handleOf(shape, "options.shape");
    liveWorld(registry);
    const answer = core.hittest_world_fits(worldOf(body, "body"), body._id, handle, poseAt, filter);
    return succeeded(answer, "fits") === 1;
  } finally {
    pop(top);
  }
}
