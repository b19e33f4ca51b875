// Lets the visitor move and turn the things on a stage by mouse, touch or keyboard.
/** @import { Shape, Vec } from "hittest" */
/** @import { Stage } from "./stage.js" */
import { circle, distance } from "hittest";
import { along, drawCircle, drawDot, drawFrame, drawLabel, drawLine } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { clamp } from "../art/pixels.js";

/**
 * @typedef {object} Thing
 * @property {Shape} shape
 * @property {Vec & { rotation?: number, scale?: number }} pose Changed in place.
 * @property {number} [knob] How far from the origin its turning knob is. Without one it does not turn.
 * @property {boolean} [hidden]
 */

/** How near a pointer must come to take hold of something, in CSS pixels. */
const REACH = 20;
const KEY_MOVE = 10;
const KEY_TURN = Math.PI / 12;
/** @type {Record<string, Vec>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** @type {Record<string, number>} */
const TURNS = { q: -1, e: 1 };

/**
 * Things are listed front to back. Returns the function that draws their handles.
 * @param {Stage} stage @param {Thing[]} things
 */
export function draggable(stage, things) {
  const { canvas } = stage;
  const tip = circle(0);
  const shown = () => things.filter((thing) => !thing.hidden);
  let chosen = things[0];
  let untouched = true;
  let byKeyboard = false;
  /** @type {{ pointerId: number, follow: (point: Vec) => void } | null} */
  let grip = null;

  /** @param {Vec} to */
  function moveTo(to) {
    chosen.pose.x = clamp(to.x, 0, stage.width);
    chosen.pose.y = clamp(to.y, 0, stage.height);
  }

  /** @param {Thing} thing */
  function knobOf({ pose, knob = 0 }) {
    const angle = pose.rotation ?? 0;
    return along(pose, { x: Math.sin(angle), y: -Math.cos(angle) }, knob);
  }

  /** The knob or the thing nearest a point, if any is in reach. @param {Vec} point */
  function grasp(point) {
    const holds = shown().flatMap((thing) => {
      const body = { thing, turning: false, gap: distance(thing.shape, thing.pose, tip, point).distance };
      const knob = knobOf(thing);
      const gap = Math.hypot(knob.x - point.x, knob.y - point.y) - 10 * stage.unit;
      return thing.knob ? [{ thing, turning: true, gap }, body] : [body];
    });
    return holds.sort((a, b) => a.gap - b.gap).find(({ gap }) => gap <= REACH * stage.unit);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (grip || event.button !== 0) return;
    const start = stage.point(event);
    const hold = grasp(start);
    chosen = hold?.thing ?? (chosen.hidden ? shown()[0] : chosen);
    // A press on the bare board brings the thing there, so nothing needs a drag.
    if (!hold) moveTo(start);
    const { pose } = chosen;
    const offset = along(pose, start, -1);
    /** @param {Vec} point */
    const follow = (point) => {
      if (hold?.turning) pose.rotation = Math.atan2(point.x - pose.x, pose.y - point.y);
      else moveTo(along(point, offset, 1));
    };
    grip = { pointerId: event.pointerId, follow };
    untouched = byKeyboard = false;
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (grip?.pointerId === event.pointerId) grip.follow(stage.point(event));
    canvas.style.cursor = grip ? "grabbing" : grasp(stage.point(event)) ? "grab" : "crosshair";
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (grip?.pointerId === event.pointerId) grip = null;
    });
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (chosen.hidden) chosen = shown()[0];
    const { pose, knob } = chosen;
    const arrow = ARROWS[event.key];
    const turn = knob && TURNS[event.key.toLowerCase()];
    const amount = event.shiftKey ? 0.1 : 1;
    if (arrow) moveTo(along(pose, arrow, KEY_MOVE * amount));
    else if (turn) pose.rotation = (pose.rotation ?? 0) + turn * KEY_TURN * amount;
    else if (event.key === " ") chosen = shown()[(shown().indexOf(chosen) + 1) % shown().length];
    else return;
    event.preventDefault();
    untouched = false;
    byKeyboard = true;
  });

  return (/** @type {CanvasRenderingContext2D} */ pen) => {
    for (const thing of shown().filter(({ knob }) => knob)) {
      const knob = knobOf(thing);
      drawLine(pen, thing.pose, knob, `${ink.mist}70`, true);
      drawDot(pen, knob, 7 * stage.unit, ink.night);
      drawCircle(pen, knob, 7 * stage.unit, ink.paper);
      drawDot(pen, knob, 2.5 * stage.unit, ink.paper);
    }
    const { x, y, width, height } = chosen.shape.bounds(chosen.pose);
    if (untouched) drawLabel(pen, "drag me", x + width / 2, y + height + 22, { color: ink.paper });
    if (byKeyboard && !chosen.hidden && shown().length > 1 && document.activeElement === canvas) {
      drawFrame(pen, { x: x - 8, y: y - 8, width: width + 16, height: height + 16 }, ink.paper, true);
    }
  };
}
