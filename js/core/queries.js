// Queries between two shapes.
import * as C from "../generated/layout.js";
import { isRigid, ORIGIN, pushPose, pushRay, pushVec, writePose, writeVec } from "./arguments.js";
import { areNumbers } from "./checks.js";
import { succeeded } from "./errors.js";
import { core, f64, i32, u8 } from "./module.js";
import { optional, sampled, touchingOf } from "./options.js";
import { outOf, readContact, readHit, readVec } from "./results.js";
import { handleOf } from "./shape.js";
import { pop, push } from "./stack.js";

/** @import { Contact, Gap, Hit, Pose, Reusing, Shape, Touching, Vec } from "../index.js" */

const OPTIONS = /* @__PURE__ */ sampled("touching", "out");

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
  const touching = touchingOf(options, OPTIONS);
  if (isRigid(poseA) && isRigid(poseB)) {
    const { x: ax, y: ay, rotation: turnA = 0 } = poseA;
    const { x: bx, y: by, rotation: turnB = 0 } = poseB;
    if (areNumbers(ax, ay, turnA) && areNumbers(bx, by, turnB)) {
      const first = handleOf(a, "shape a");
      const second = handleOf(b, "shape b");
      const status = core.hittest_overlaps_rigid(first, ax, ay, turnA, second, bx, by, turnB, touching);
      if (status >= 0) return status > 0;
    }
  }
  // The general call also finds the words for a bad number.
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
  const touching = touchingOf(options, OPTIONS);
  const out = outOf(options);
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
  const out = outOf(optional(options, OPTIONS));
  const input = push(C.SIZEOF_PAIR_INPUT + C.SIZEOF_GAP);
  const result = input + C.SIZEOF_PAIR_INPUT;
  try {
    writePoses(input, poseA, poseB, 0);
    writeShapes(input, a, b);
    found(core.hittest_distance(input, result));
    const gap = out ?? { distance: 0.5, pointA: { x: 0.5, y: 0.5 }, pointB: { x: 0.5, y: 0.5 } };
    gap.distance = f64[(result + C.GAP_DISTANCE) >> 3];
    gap.pointA = readVec(result + C.GAP_POINT_A, gap.pointA);
    gap.pointB = readVec(result + C.GAP_POINT_B, gap.pointB === gap.pointA ? undefined : gap.pointB);
    return gap;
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
  const out = outOf(optional(options, OPTIONS));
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
 * @param {Vec} moveA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Vec} moveB
 * @param {Touching & Reusing<Hit>} [options]
 * @returns {Hit | null}
 */
export function sweep(a, poseA, moveA, b, poseB, moveB = ORIGIN, options) {
  const touching = touchingOf(options, OPTIONS);
  const out = outOf(options);
  const input = push(C.SIZEOF_PAIR_INPUT + C.SIZEOF_HIT);
  const result = input + C.SIZEOF_PAIR_INPUT;
  try {
    writePoses(input, poseA, poseB, touching);
    writeMoves(input, moveA, moveB);
    writeShapes(input, a, b);
    return found(core.hittest_sweep(input, result)) ? readHit(result, out) : null;
  } finally {
    pop(input);
  }
}

/**
 * @param {Shape} a
 * @param {Pose} poseA
 * @param {Vec} moveA
 * @param {Shape} b
 * @param {Pose} poseB
 * @param {Vec} moveB
 * @param {Touching} [options]
 * @returns {{ enter: number, exit: number } | null}
 */
export function overlapTimes(a, poseA, moveA, b, poseB, moveB = ORIGIN, options) {
  const touching = touchingOf(options, OPTIONS);
  const input = push(C.SIZEOF_PAIR_INPUT + C.SIZEOF_INTERVAL);
  const result = input + C.SIZEOF_PAIR_INPUT;
  try {
    writePoses(input, poseA, poseB, touching);
    writeMoves(input, moveA, moveB);
    writeShapes(input, a, b);
    if (!found(core.hittest_overlap_times(input, result))) return null;
    return { enter: f64[(result + C.INTERVAL_ENTER) >> 3], exit: f64[(result + C.INTERVAL_EXIT) >> 3] };
  } finally {
    pop(input);
  }
}
