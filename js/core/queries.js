// Queries between two shapes. Each first tries the core's call for poses that only move and turn, which takes plain
// numbers. Any other pose goes through module memory. So does a bad number, since that way finds the words for it.
import * as C from "../generated/layout.js";
import { isRigid, ORIGIN, pushPose, pushRay, pushVec, writePose, writeVec } from "./arguments.js";
import { areNumbers } from "./checks.js";
import { succeeded } from "./errors.js";
import { core, f64, i32, u8 } from "./module.js";
import { known, optional, touchingOf } from "./options.js";
import { outOf, readContact, readHit, readVec } from "./results.js";
import { handleOf } from "./shape.js";
import { pop, push } from "./stack.js";
import { refuseTurn, writeTurn } from "./turn.js";

/** @import { Contact, Gap, Hit, Move, Pose, Reusing, Shape, Touching, Vec } from "../index.js" */

const RULE = /* @__PURE__ */ known("touching");
const OUT = /* @__PURE__ */ known("out");
const RULE_AND_OUT = /* @__PURE__ */ known("touching", "out");

/**
 * @param {Vec} vector
 * @returns {boolean}
 */
function isObject(vector) {
  return typeof vector === "object" && vector !== null;
}

/**
 * Fills in an HtPairInput, but for its shapes.
 * @param {number} input
 * @param {Pose} poseA
 * @param {Pose} poseB
 * @param {number} touching
 */
function writePoses(input, poseA, poseB, touching) {
  writePose(input + C.PAIR_INPUT_POSE_A, poseA, "poseA");
  writePose(input + C.PAIR_INPUT_POSE_B, poseB, "poseB");
  u8[input + C.PAIR_INPUT_TOUCHING] = touching;
}

/**
 * @param {number} input
 * @param {Vec} moveA
 * @param {Vec} moveB
 */
function writeMoves(input, moveA, moveB) {
  writeVec(input + C.PAIR_INPUT_MOVE_A, moveA, "moveA");
  writeVec(input + C.PAIR_INPUT_MOVE_B, moveB, "moveB");
}

/**
 * The shapes come last: see `handleOf`.
 * @param {number} input
 * @param {Shape} a
 * @param {Shape} b
 */
function writeShapes(input, a, b) {
  i32[(input + C.PAIR_INPUT_A) >> 2] = handleOf(a, "shape a");
  i32[(input + C.PAIR_INPUT_B) >> 2] = handleOf(b, "shape b");
}

/**
 * @param {number} status
 * @returns {boolean}
 */
function found(status) {
  return (status < 0 ? succeeded(status, "query") : status) > 0;
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Touching} [options]
 * @returns {boolean}
 */
export function overlaps(a, poseA, b, poseB, options) {
  const touching = touchingOf(options, RULE);
  if (isRigid(poseA) && isRigid(poseB)) {
    const { x: ax, y: ay, rotation: angleA = 0 } = poseA;
    const { x: bx, y: by, rotation: angleB = 0 } = poseB;
    if (areNumbers(ax, ay, angleA) && areNumbers(bx, by, angleB)) {
      const first = handleOf(a, "shape a");
      const second = handleOf(b, "shape b");
      const status = core.hittest_overlaps_rigid(first, ax, ay, angleA, second, bx, by, angleB, touching);
      if (status >= 0) return status > 0;
    }
  }

  return overlapsInAnyPose(a, poseA, b, poseB, touching);
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {number} touching
 * @returns {boolean}
 */
function overlapsInAnyPose(a, poseA, b, poseB, touching) {
  const input = push(C.SIZEOF_PAIR_INPUT);
  try {
    writePoses(input, poseA, poseB, touching);
    writeShapes(input, a, b);
    return found(core.hittest_overlaps(input));
  } finally {
    pop(input);
  }
}

/**
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {Vec} point
 * @returns {boolean}
 */
export function contains(shape, pose, point) {
  if (isRigid(pose) && isObject(point)) {
    const { x, y, rotation = 0 } = pose;
    const { x: pointX, y: pointY } = point;
    if (areNumbers(x, y, rotation) && areNumbers(pointX, pointY, 0)) {
      const status = core.hittest_contains_rigid(handleOf(shape, "shape"), x, y, rotation, pointX, pointY);
      if (status >= 0) return status > 0;
    }
  }
  return containsInAnyPose(shape, pose, point);
}

/**
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {Vec} point
 * @returns {boolean}
 */
function containsInAnyPose(shape, pose, point) {
  const frame = push(0);
  try {
    const poseAt = pushPose(pose, "pose");
    const pointAt = pushVec(point, "point");
    return succeeded(core.hittest_contains(handleOf(shape, "shape"), poseAt, pointAt), "contains") > 0;
  } finally {
    pop(frame);
  }
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Touching & Reusing<Contact>} [options]
 * @returns {Contact | null}
 */
export function contact(a, poseA, b, poseB, options) {
  const touching = touchingOf(options, RULE_AND_OUT);
  const out = outOf(options);
  if (isRigid(poseA) && isRigid(poseB)) {
    const { x: ax, y: ay, rotation: angleA = 0 } = poseA;
    const { x: bx, y: by, rotation: angleB = 0 } = poseB;
    if (areNumbers(ax, ay, angleA) && areNumbers(bx, by, angleB)) {
      const first = handleOf(a, "shape a");
      const second = handleOf(b, "shape b");
      const result = push(C.SIZEOF_CONTACT);
      try {
        const status = core.hittest_contact_rigid(
          first,
          ax,
          ay,
          angleA,
          second,
          bx,
          by,
          angleB,
          touching,
          result,
        );
        if (status >= 0) return status > 0 ? readContact(result, out) : null;
      } finally {
        pop(result);
      }
    }
  }
  return contactInAnyPose(a, poseA, b, poseB, touching, out);
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {number} touching
 * @param {Contact | undefined} out
 * @returns {Contact | null}
 */
function contactInAnyPose(a, poseA, b, poseB, touching, out) {
  const input = push(C.SIZEOF_PAIR_INPUT + C.SIZEOF_CONTACT);
  const result = input + C.SIZEOF_PAIR_INPUT;
  try {
    writePoses(input, poseA, poseB, touching);
    writeShapes(input, a, b);
    return found(core.hittest_contact(input, result)) ? readContact(result, out) : null;
  } finally {
    pop(input);
  }
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Reusing<Gap>} [options]
 * @returns {Gap}
 */
export function distance(a, poseA, b, poseB, options) {
  const out = outOf(optional(options, OUT));
  if (isRigid(poseA) && isRigid(poseB)) {
    const { x: ax, y: ay, rotation: angleA = 0 } = poseA;
    const { x: bx, y: by, rotation: angleB = 0 } = poseB;
    if (areNumbers(ax, ay, angleA) && areNumbers(bx, by, angleB)) {
      const first = handleOf(a, "shape a");
      const second = handleOf(b, "shape b");
      const result = push(C.SIZEOF_GAP);
      try {
        const status = core.hittest_distance_rigid(first, ax, ay, angleA, second, bx, by, angleB, result);
        if (status >= 0) return readGap(result, out);
      } finally {
        pop(result);
      }
    }
  }
  return distanceInAnyPose(a, poseA, b, poseB, out);
}

/**
 * @param {number} at
 * @param {Gap} [out]
 * @returns {Gap}
 */
function readGap(at, out = { distance: 0.5, pointA: { x: 0.5, y: 0.5 }, pointB: { x: 0.5, y: 0.5 } }) {
  out.distance = f64[(at + C.GAP_DISTANCE) >> 3];
  const pointA = readVec(at + C.GAP_POINT_A, out.pointA);
  // A caller may have used one vector for both.
  const pointB = readVec(at + C.GAP_POINT_B, out.pointB === pointA ? undefined : out.pointB);
  if (out.pointA !== pointA) out.pointA = pointA;
  if (out.pointB !== pointB) out.pointB = pointB;
  return out;
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Gap | undefined} out
 * @returns {Gap}
 */
function distanceInAnyPose(a, poseA, b, poseB, out) {
  const input = push(C.SIZEOF_PAIR_INPUT + C.SIZEOF_GAP);
  const result = input + C.SIZEOF_PAIR_INPUT;
  try {
    writePoses(input, poseA, poseB, 0);
    writeShapes(input, a, b);
    found(core.hittest_distance(input, result));
    return readGap(result, out);
  } finally {
    pop(input);
  }
}

/**
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {Vec} from
 * @param {Vec} to
 * @param {Reusing<Hit>} [options]
 * @returns {Hit | null}
 */
export function raycast(shape, pose, from, to, options) {
  const out = outOf(optional(options, OUT));
  if (isRigid(pose) && isObject(from) && isObject(to)) {
    const { x, y, rotation = 0 } = pose;
    const { x: fromX, y: fromY } = from;
    const { x: toX, y: toY } = to;
    if (areNumbers(x, y, rotation) && areNumbers(fromX, fromY, 0) && areNumbers(toX, toY, 0)) {
      const handle = handleOf(shape, "shape");
      const result = push(C.SIZEOF_HIT);
      try {
        const status = core.hittest_raycast_rigid(handle, x, y, rotation, fromX, fromY, toX, toY, result);
        if (status >= 0) return status > 0 ? readHit(result, out) : null;
      } finally {
        pop(result);
      }
    }
  }
  return raycastInAnyPose(shape, pose, from, to, out);
}

/**
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {Vec} from
 * @param {Vec} to
 * @param {Hit | undefined} out
 * @returns {Hit | null}
 */
function raycastInAnyPose(shape, pose, from, to, out) {
  const result = push(C.SIZEOF_HIT);
  try {
    const poseAt = pushPose(pose, "pose");
    const ray = pushRay(from, to);
    const status = core.hittest_raycast(handleOf(shape, "shape"), poseAt, ray, result);
    return succeeded(status, "raycast") > 0 ? readHit(result, out) : null;
  } finally {
    pop(result);
  }
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Move} moveA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Move} moveB
 * @param {Touching & Reusing<Hit>} [options]
 * @returns {Hit | null}
 */
export function sweep(a, poseA, moveA, b, poseB, moveB = ORIGIN, options) {
  const touching = touchingOf(options, RULE_AND_OUT);
  const out = outOf(options);
  if (isRigid(poseA) && isRigid(poseB) && isObject(moveA) && isObject(moveB)) {
    const { x: ax, y: ay, rotation: angleA = 0 } = poseA;
    const { x: bx, y: by, rotation: angleB = 0 } = poseB;
    const { x: adx, y: ady, turn: turnA = 0 } = moveA;
    const { x: bdx, y: bdy, turn: turnB = 0 } = moveB;
    if (
      areNumbers(ax, ay, angleA) &&
      areNumbers(bx, by, angleB) &&
      areNumbers(adx, ady, 0) &&
      areNumbers(bdx, bdy, 0) &&
      turnA === 0 &&
      turnB === 0
    ) {
      const first = handleOf(a, "shape a");
      const second = handleOf(b, "shape b");
      const result = push(C.SIZEOF_HIT);
      try {
        const status = core.hittest_sweep_rigid(
          first,
          ax,
          ay,
          angleA,
          adx,
          ady,
          second,
          bx,
          by,
          angleB,
          bdx,
          bdy,
          touching,
          result,
        );
        if (status >= 0) return status > 0 ? readHit(result, out) : null;
      } finally {
        pop(result);
      }
    }
  }
  return sweepInAnyPose(a, poseA, moveA, b, poseB, moveB, touching, out);
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Move} moveA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Move} moveB
 * @param {number} touching
 * @param {Hit | undefined} out
 * @returns {Hit | null}
 */
function sweepInAnyPose(a, poseA, moveA, b, poseB, moveB, touching, out) {
  const input = push(C.SIZEOF_PAIR_INPUT + C.SIZEOF_HIT);
  const result = input + C.SIZEOF_PAIR_INPUT;
  try {
    writePoses(input, poseA, poseB, touching);
    writeMoves(input, moveA, moveB);
    writeTurn(input + C.PAIR_INPUT_TURN_A, moveA, "moveA");
    writeTurn(input + C.PAIR_INPUT_TURN_B, moveB, "moveB");
    writeShapes(input, a, b);
    return found(core.hittest_sweep(input, result)) ? readHit(result, out) : null;
  } finally {
    pop(input);
  }
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Move} moveA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Move} moveB
 * @param {Touching} [options]
 * @returns {{ enter: number, exit: number } | null}
 */
export function overlapTimes(a, poseA, moveA, b, poseB, moveB = ORIGIN, options) {
  const touching = touchingOf(options, RULE);
  if (isRigid(poseA) && isRigid(poseB) && isObject(moveA) && isObject(moveB)) {
    const { x: ax, y: ay, rotation: angleA = 0 } = poseA;
    const { x: bx, y: by, rotation: angleB = 0 } = poseB;
    const { x: adx, y: ady, turn: turnA = 0 } = moveA;
    const { x: bdx, y: bdy, turn: turnB = 0 } = moveB;
    if (
      areNumbers(ax, ay, angleA) &&
      areNumbers(bx, by, angleB) &&
      areNumbers(adx, ady, 0) &&
      areNumbers(bdx, bdy, 0) &&
      turnA === 0 &&
      turnB === 0
    ) {
      const first = handleOf(a, "shape a");
      const second = handleOf(b, "shape b");
      const result = push(C.SIZEOF_INTERVAL);
      try {
        const status = core.hittest_overlap_times_rigid(
          first,
          ax,
          ay,
          angleA,
          adx,
          ady,
          second,
          bx,
          by,
          angleB,
          bdx,
          bdy,
          touching,
          result,
        );
        if (status >= 0) return status > 0 ? readInterval(result) : null;
      } finally {
        pop(result);
      }
    }
  }
  return overlapTimesInAnyPose(a, poseA, moveA, b, poseB, moveB, touching);
}

/**
 * @param {number} at
 * @returns {{ enter: number, exit: number }}
 */
function readInterval(at) {
  return { enter: f64[(at + C.INTERVAL_ENTER) >> 3], exit: f64[(at + C.INTERVAL_EXIT) >> 3] };
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Vec} moveA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Vec} moveB
 * @param {number} touching
 * @returns {{ enter: number, exit: number } | null}
 */
function overlapTimesInAnyPose(a, poseA, moveA, b, poseB, moveB, touching) {
  const input = push(C.SIZEOF_PAIR_INPUT + C.SIZEOF_INTERVAL);
  const result = input + C.SIZEOF_PAIR_INPUT;
  try {
    writePoses(input, poseA, poseB, touching);
    writeMoves(input, moveA, moveB);
    refuseTurn(moveA, "moveA");
    refuseTurn(moveB, "moveB");
    writeShapes(input, a, b);
    return found(core.hittest_overlap_times(input, result)) ? readInterval(result) : null;
  } finally {
    pop(input);
  }
}
