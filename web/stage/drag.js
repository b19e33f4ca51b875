// Lets the visitor move and turn the things on a stage by mouse, touch or keyboard.
/** @import { Vec } from "hittest" */
/** @import { Hold, Thing } from "./grasp.js" */
/** @import { Gesture, Stage } from "./stage.js" */
import { along, drawCircle, drawCorners, drawDot, drawLine, drawTag } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { grasp, knobOf } from "./grasp.js";
import { ARROWS, onKey } from "./keys.js";

/** CSS pixels that a pointer may wander and still be tapping. */
const TAP_SLOP = 6;
/** How far inside the stage a thing's middle stays. One that turns leaves room for its knob. */
const MARGIN = { plain: 12, turning: 56 };
const KEY_MOVE = 10;
const KEY_TURN = Math.PI / 12;
/** @type {Record<string, number>} */
const TURNS = { q: -1, e: 1 };

/**
 * One thing is the chosen one, which taps and keys move. Returns the function that draws the knobs and marks
 * that thing; call it last, so that nothing covers them.
 * @param {Stage} stage @param {Thing[]} things Front to back.
 * @param {{ onMove?: () => void, probing?: boolean }} [options] With `probing`, a tap is the scene's own: it tests
 *   a point, and neither chooses nor moves a thing.
 */
export function draggable(stage, things, { onMove, probing = false } = {}) {
  const { canvas } = stage;
  const shown = () => things.filter((thing) => !thing.hidden);
  let picked = things[0];
  const chosen = () => (picked.hidden ? shown()[0] : picked);
  let untouched = true;

  /** Poses the chosen thing, with both its origin and its middle on the stage. @param {Partial<Thing["pose"]>} change */
  function place(change) {
    const { shape, pose, knob } = chosen();
    const margin = knob ? MARGIN.turning : MARGIN.plain;
    Object.assign(pose, change);
    Object.assign(pose, stage.within(pose, margin));
    const { x, y, width, height } = shape.bounds(pose);
    if (width > 0 || height > 0) {
      const middle = { x: x + width / 2, y: y + height / 2 };
      Object.assign(pose, along(pose, along(stage.within(middle, margin), middle, -1), 1));
    }
    onMove?.();
  }

  /** Chooses a thing, and gives the function that makes it follow the pointer. @param {Omit<Hold, "direct">} hold @param {Vec} start */
  function take({ thing, turning }, start) {
    picked = thing;
    const { x, y, rotation = 0 } = thing.pose;
    const bearing = (/** @type {Vec} */ point) => Math.atan2(point.y - y, point.x - x);
    return (/** @type {Vec} */ point) => {
      if (turning) place({ x, y, rotation: rotation + bearing(point) - bearing(start) });
      else place({ x: x + point.x - start.x, y: y + point.y - start.y });
    };
  }

  /** A press beside a thing is a tap on the board, until it moves and so becomes a drag. @param {Hold} hold @param {Vec} start @returns {Gesture} */
  function tapOrDrag(hold, start) {
    /** @type {Gesture["move"]} */
    let follow;
    return {
      move(point) {
        const travel = Math.hypot(point.x - start.x, point.y - start.y) / stage.unit;
        if (travel > TAP_SLOP) follow ??= take(hold, start);
        follow?.(point);
      },
      end(lifted) {
        if (lifted && !follow && !probing) place(start);
      },
    };
  }

  stage.onPress((start) => {
    untouched = false;
    const hold = grasp(stage, things, start);
    if (probing) return hold ? tapOrDrag(hold, start) : {};
    if (!hold) {
      // A press on the bare board brings the chosen thing there, so nothing needs a drag.
      place(start);
      return { move: take({ thing: chosen(), turning: false }, start) };
    }
    return hold.direct ? { move: take(hold, start) } : tapOrDrag(hold, start);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons) canvas.style.cursor = "grabbing";
    else canvas.style.cursor = grasp(stage, things, stage.point(event))?.direct ? "grab" : "crosshair";
  });

  onKey(stage, (key, { shiftKey }) => {
    const { pose, knob } = chosen();
    const turn = knob && TURNS[key];
    const amount = shiftKey ? 0.1 : 1;
    if (key in ARROWS) place(along(pose, ARROWS[key], KEY_MOVE * amount));
    else if (turn) place({ rotation: (pose.rotation ?? 0) + turn * KEY_TURN * amount });
    else if (key === " " && shown().length > 1)
      picked = shown()[(shown().indexOf(chosen()) + 1) % shown().length];
    else return false;
    untouched = false;
    return true;
  });

  return (/** @type {CanvasRenderingContext2D} */ pen) => {
    for (const thing of shown().filter(({ knob }) => knob)) {
      const knob = knobOf(stage, thing);
      drawLine(pen, thing.pose, knob, `${ink.mist}70`, true);
      drawDot(pen, knob, 7 * stage.unit, ink.night);
      drawCircle(pen, knob, 7 * stage.unit, ink.paper);
      drawDot(pen, knob, 2.5 * stage.unit, ink.paper);
    }
    const { shape, pose, ghost } = chosen();
    const [solid, faint] = [shape.bounds(pose), ghost?.()];
    const { x, y, width, height } = faint && solid.width === 0 ? faint.shape.bounds(faint.pose) : solid;
    if (untouched) drawTag(pen, "drag me", x + width / 2, y + height + 22, { color: ink.paper });
    else if (shown().length > 1) {
      drawCorners(pen, { x: x - 8, y: y - 8, width: width + 16, height: height + 16 }, ink.paper);
    }
  };
}
