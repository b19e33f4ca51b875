// Queries between two shapes.
import { frame, isRigid, ORIGIN, POSE_SIZE, posed, writePose, writeVec } from "./arguments.js";
import { areNumbers, boolean, object, optional } from "./checks.js";
import { core, f64, resultsAt } from "./module.js";
import { outOf, readContact, readHit, readVec } from "./results.js";
import { handleOf } from "./shape.js";

/** @import { Contact, Gap, Hit, Pose, Reusing, Shape, Touching, Vec } from "../index.js" */

/**
 * @param {Touching | undefined} options
 * @returns {number} 1 if touching counts, else 0.
 */
export function touchingOf(options) {
  return options !== undefined && boolean(object(options, "options").touching, "touching", false) ? 1 : 0;
}

/**
 * @param {Pose} poseA
 * @param {Pose} poseB
 * @returns {number} Their address.
 */
function passPoses(poseA, poseB) {
  const at = frame();
  writePose(at, poseA, "poseA");
  writePose(at + POSE_SIZE, poseB, "poseB");
  return at << 3;
}

/**
 * @param {Pose} poseA
 * @param {Vec} moveA
 * @param {Pose} poseB
 * @param {Vec} moveB
 * @returns {number} Their address.
 */
function passMoves(poseA, moveA, poseB, moveB) {
  const address = passPoses(poseA, poseB);
  writeVec((address >> 3) + 2 * POSE_SIZE, moveA, "moveA");
  writeVec((address >> 3) + 2 * POSE_SIZE + 2, moveB, "moveB");
  return address;
}

/**
 * @param {number} status
 * @returns {boolean}
 */
function found(status) {
  return (status < 0 ? posed(status, "query", "poseA", "poseB") : status) > 0;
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
  const touching = touchingOf(options);
  if (isRigid(poseA) && isRigid(poseB)) {
    const { x: ax, y: ay, rotation: turnA = 0 } = poseA;
    const { x: bx, y: by, rotation: turnB = 0 } = poseB;
    if (areNumbers(ax, ay, turnA) && areNumbers(bx, by, turnB)) {
      const first = handleOf(a, "shape a");
      const status = core.overlaps_placed(
        first,
        ax,
        ay,
        turnA,
        handleOf(b, "shape b"),
        bx,
        by,
        turnB,
        touching,
      );
      if (status >= 0) return status > 0;
    }
  }
  // The long way also finds the words for a bad number.
  const poses = passPoses(poseA, poseB);
  const first = handleOf(a, "shape a");
  return found(core.overlaps(first, handleOf(b, "shape b"), poses, touching));
}

/**
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {Vec} point
 * @returns {boolean}
 */
export function contains(shape, pose, point) {
  const at = frame();
  writePose(at, pose, "pose");
  writeVec(at + POSE_SIZE, point, "point");
  const handle = handleOf(shape, "shape");
  return posed(core.contains(handle, at << 3), "contains") > 0;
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
  const touching = touchingOf(options);
  const out = outOf(options);
  const poses = passPoses(poseA, poseB);
  const first = handleOf(a, "shape a");
  return found(core.contact(first, handleOf(b, "shape b"), poses, touching)) ? readContact(out) : null;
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
  const out = outOf(optional(options));
  const poses = passPoses(poseA, poseB);
  const first = handleOf(a, "shape a");
  found(core.distance(first, handleOf(b, "shape b"), poses));
  if (out === undefined)
    return { distance: f64[resultsAt], pointA: readVec(resultsAt + 1), pointB: readVec(resultsAt + 3) };
  out.distance = f64[resultsAt];
  out.pointA = readVec(resultsAt + 1, out.pointA);
  out.pointB = readVec(resultsAt + 3, out.pointB === out.pointA ? undefined : out.pointB);
  return out;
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
  const out = outOf(optional(options));
  const at = frame();
  writePose(at, pose, "pose");
  writeVec(at + POSE_SIZE, from, "from");
  writeVec(at + POSE_SIZE + 2, to, "to");
  const handle = handleOf(shape, "shape");
  return posed(core.raycast(handle, at << 3), "raycast") > 0 ? readHit(resultsAt, out) : null;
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
  const touching = touchingOf(options);
  const out = outOf(options);
  const moves = passMoves(poseA, moveA, poseB, moveB);
  const first = handleOf(a, "shape a");
  return found(core.sweep(first, handleOf(b, "shape b"), moves, touching)) ? readHit(resultsAt, out) : null;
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
  const touching = touchingOf(options);
  const moves = passMoves(poseA, moveA, poseB, moveB);
  const first = handleOf(a, "shape a");
  if (!found(core.overlap_times(first, handleOf(b, "shape b"), moves, touching))) return null;
  return { enter: f64[resultsAt], exit: f64[resultsAt + 1] };
}
