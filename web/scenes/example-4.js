// Example 4: a dragged ball against three others, by the distance of their centres.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { circle, overlaps } from "hittest";
import { dimmed, drawBall, drawBoard, drawCross, drawLine } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { draggable } from "../stage/drag.js";

const TARGETS = [
  { name: "Blue ball", color: ink.blue, x: 150, y: 310 },
  { name: "Green ball", color: ink.green, x: 360, y: 310 },
  { name: "Violet ball", color: ink.violet, x: 570, y: 310 },
];

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // #region shown
  const small = circle(30);
  const big = circle(80);
  const ball = { x: 360, y: 90 };
  const rule = { touching: true };

  // One shape serves all three targets, and any
  // object with an x and a y is a pose.
  /** @param {Vec} target */
  function isHit(target) {
    return overlaps(small, ball, big, target, rule);
  }
  // #endregion

  const drawHandles = draggable(stage, [{ shape: small, pose: ball }]);
  const lamps = TARGETS.map(({ name }) => stage.panel.lamp(name));

  return {
    draw(pen) {
      drawBoard(pen, stage);
      for (const [index, target] of TARGETS.entries()) {
        const hit = isHit(target);
        dimmed(pen, hit, () => drawBall(pen, target, 80, target.color));
        drawLine(pen, ball, target, hit ? ink.gold : `${ink.mist}50`, !hit);
        drawCross(pen, target);
        lamps[index](hit);
      }
      drawBall(pen, ball, 30, ink.red);
      drawHandles(pen);
    },
  };
}
