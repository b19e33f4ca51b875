// Any two kinds of shape under every query: contact, closest points, ray and sweep.
/** @import { Pose, Shape } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
/** @import { Motion } from "./kit/courses.js" */
import { circle, contact, distance, raycast, sweep } from "hittest";
import { drawShape } from "hittest/debug";
import { along, dimmed, drawArrow, drawBoard, drawCircle, drawDot, drawLine, drawTag } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { draggable } from "../stage/drag.js";
import { advanced } from "./kit/courses.js";
import { KINDS, scaleFor } from "./kit/kinds.js";

const TRAIL_DOTS = 40;

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { panel } = stage;
  /** @param {string} label @param {string} kind @param {number} x @param {number} y */
  function choosable(label, kind, x, y) {
    const shape = KINDS[kind]();
    const thing = { shape, pose: { x, y, rotation: 0, scale: scaleFor(shape) }, knob: 120 };
    const select = panel.select(label, Object.keys(KINDS), kind, () => {
      thing.shape.dispose();
      thing.shape = KINDS[select.value]();
      thing.pose.scale = scaleFor(thing.shape);
    });
    return thing;
  }
  const a = choosable("Shape A", "Concave polygon", 130, 170);
  const b = choosable("Shape B", "Mask", 480, 250);
  const [goal, from, to] = [
    { x: 660, y: 130 },
    { x: 60, y: 430 },
    { x: 670, y: 240 },
  ];

  // #region shown
  // The same four calls, whatever kinds A and B are.
  function ask() {
    const move = {
      x: goal.x - a.pose.x,
      y: goal.y - a.pose.y,
      turn: (degrees.value * Math.PI) / 180,
    };
    return {
      // Moving A by normal * depth frees it.
      push: contact(a.shape, a.pose, b.shape, b.pose),
      // The distance, and the point on each.
      gap: distance(a.shape, a.pose, b.shape, b.pose),
      // Each gives a time, a point and a normal.
      ray: raycast(b.shape, b.pose, from, to),
      swept: sweep(a.shape, a.pose, move, b.shape, b.pose),
      move,
    };
  }
  // #endregion

  const grip = circle(10);
  const handles = [goal, from, to].map((pose) => ({ shape: grip, pose, handle: true, hidden: false }));
  const drawHandles = draggable(stage, [a, b, ...handles]);
  const shown = panel.choice("Also show", ["Both", "Ray", "Sweep", "Neither"]);
  const degrees = panel.slider("Sweep turn", { min: -720, max: 720, step: 15, value: 90, unit: "°" });
  const showHit = panel.lamp("B");
  const [showDepth, showDistance, showRay, showSweep] = ["Depth", "Distance", "Ray time", "Sweep time"].map(
    (label) => panel.readout(label),
  );

  /** @param {CanvasRenderingContext2D} pen @param {Shape} shape @param {Pose} pose @param {string} color */
  const drawSolid = (pen, shape, pose, color, opacity = "b0") =>
    drawShape(pen, shape, pose, { fill: color + opacity, stroke: color, lineWidth: 2 });

  /** Where A would be after a move. @param {CanvasRenderingContext2D} pen @param {string} color */
  const drawGhost = (pen, color, at = goal) => drawSolid(pen, a.shape, { ...a.pose, ...at }, color, "20");

  /** A where its sweep ends, and the paths of two of its points, which curl if it turns. @param {CanvasRenderingContext2D} pen @param {Motion} move @param {number} time */
  function drawSweep(pen, move, time) {
    drawGhost(pen, ink.green, advanced(a.pose, move, time));
    for (let dot = 0; dot <= TRAIL_DOTS; dot++) {
      const at = advanced(a.pose, move, (time * dot) / TRAIL_DOTS);
      const up = { x: Math.sin(at.rotation), y: -Math.cos(at.rotation) };
      for (const reach of [-80, 80]) drawDot(pen, along(at, up, reach), 1.2, `${ink.green}90`);
    }
  }

  return {
    draw(pen) {
      const { push, gap, ray, swept, move } = ask();
      const [withSweep, withRay] = ["Sweep", "Ray"].map((name) => [name, "Both"].includes(shown.value));
      for (const handle of handles) handle.hidden = !(handle.pose === goal ? withSweep : withRay);

      drawBoard(pen, stage);
      dimmed(pen, push !== null, () => drawSolid(pen, b.shape, b.pose, ink.blue));
      drawSolid(pen, a.shape, a.pose, ink.red);
      if (push) {
        drawGhost(pen, ink.gold, along(a.pose, push.normal, push.depth));
        drawArrow(pen, along(push.point, push.normal, -push.depth), push.point, ink.gold);
      } else {
        drawLine(pen, gap.pointA, gap.pointB, ink.paper, true);
        for (const point of [gap.pointA, gap.pointB]) drawDot(pen, point, 4, ink.paper);
      }
      if (withSweep) {
        drawLine(pen, a.pose, goal, `${ink.green}80`, true);
        if (!push) drawSweep(pen, move, swept?.time ?? 1);
        if (swept && !push) drawArrow(pen, swept.point, along(swept.point, swept.normal, 40), ink.green);
        drawTag(pen, "sweep", goal.x, goal.y - 26, { color: ink.green });
      }
      if (withRay) {
        drawLine(pen, from, to, `${ink.cyan}60`, true);
        drawLine(pen, from, ray?.point ?? to, ink.cyan);
        if (ray) drawArrow(pen, ray.point, along(ray.point, ray.normal, 40), ink.cyan);
        drawTag(pen, "ray", from.x, from.y - 26, { color: ink.cyan });
      }
      for (const { pose } of handles.filter(({ hidden }) => !hidden)) {
        drawDot(pen, pose, 10, pose === goal ? ink.green : ink.cyan);
        drawCircle(pen, pose, 5, ink.night);
      }
      drawHandles(pen);
      showHit(push !== null);
      showDepth(push?.depth.toFixed(1) ?? "none");
      showDistance(gap.distance.toFixed(1));
      showRay(ray?.time.toFixed(3) ?? "none");
      showSweep(swept?.time.toFixed(3) ?? "none");
    },
  };
}
