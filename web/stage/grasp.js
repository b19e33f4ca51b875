// What a pointer on a stage would take hold of: a turning knob, a handle or a shape.
/** @import { Shape, Vec } from "hittest" */
/** @import { Stage } from "./stage.js" */
import { circle, distance } from "hittest";
import { along } from "../art/draw.js";

/**
 * @typedef {object} Thing
 * @property {Shape} shape
 * @property {Vec & { rotation?: number, scale?: number }} pose Changed in place.
 * @property {number} [knob] How far from the origin its turning knob is. Without one it does not turn.
 * @property {() => { shape: Shape, pose: Thing["pose"] }} [ghost] What is drawn of it besides `shape`.
 * @property {boolean} [handle] A dot that lies on top of the shapes, and is taken before them.
 * @property {boolean} [keysOnly] A pointer passes through it.
 * @property {boolean} [hidden]
 */
/** `direct`: the pointer is on it, and not just near. @typedef {{ thing: Thing, turning: boolean, direct: boolean }} Hold */

// In CSS pixels, so that they suit a finger on any screen.
const KNOB_INSET = 9;
/** The radius within which a knob or a handle is pressed. */
const GRIP = 14;
/** How far outside a shape is still on it: a segment has no width of its own. */
const RIM = 2;
/** How far from a thing a drag may start. */
const REACH = 20;

/** @type {Shape | undefined} */
let tip;

/** Where a thing's turning knob is: above it when it is upright, but never off the stage. @param {Stage} stage @param {Thing} thing */
export function knobOf(stage, { pose, knob = 0 }) {
  const angle = pose.rotation ?? 0;
  const free = along(pose, { x: Math.sin(angle), y: -Math.cos(angle) }, knob);
  return stage.within(free, KNOB_INSET * stage.unit);
}

/**
 * Knobs and handles come first, then shapes from front to back, then ghosts, then whatever is nearest in reach.
 * @param {Stage} stage @param {Thing[]} things Front to back. @param {Vec} point
 * @returns {Hold | undefined}
 */
export function grasp(stage, things, point) {
  const { unit } = stage;
  /** @param {Thing} thing @param {Vec} at */
  const grip = (thing, at, turning = false) => {
    return { thing, turning, gap: Math.hypot(at.x - point.x, at.y - point.y) / unit - GRIP };
  };
  /** @param {Thing} thing @param {Pick<Thing, "shape" | "pose">} part */
  const surface = (thing, { shape, pose }) => {
    tip ??= circle(0);
    return { thing, turning: false, gap: distance(shape, pose, tip, point).distance / unit - RIM };
  };
  /** @param {{ gap: number }} a @param {{ gap: number }} b */
  const byGap = (a, b) => a.gap - b.gap;

  const solid = things.filter(({ hidden, keysOnly }) => !hidden && !keysOnly);
  const grips = [
    ...solid.filter(({ handle }) => handle).map((thing) => grip(thing, thing.pose)),
    ...solid.filter(({ knob }) => knob).map((thing) => grip(thing, knobOf(stage, thing), true)),
  ];
  const holds = [
    ...grips.sort(byGap),
    ...solid.filter(({ handle }) => !handle).map((thing) => surface(thing, thing)),
    ...solid.flatMap((thing) => (thing.ghost ? surface(thing, thing.ghost()) : [])),
  ];
  const hold = holds.find(({ gap }) => gap <= 0) ?? holds.sort(byGap).find(({ gap }) => gap <= REACH);
  return hold && { thing: hold.thing, turning: hold.turning, direct: hold.gap <= 0 };
}
