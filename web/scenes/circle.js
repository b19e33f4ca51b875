// The circle method: two balls, and the triangle between their centres.
/** @import { Scene, Stage } from "../stage/stage.js" */
import { circle, overlaps } from "hittest";
import { dimmed, drawBall, drawBoard, drawCircle, drawCross, drawLine, drawTag } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { draggable } from "../stage/drag.js";

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // #region shown
  const red = circle(50);
  const blue = circle(110);
  const redAt = { x: 170, y: 130 };
  const blueAt = { x: 450, y: 270 };

  function isHit() {
    return overlaps(red, redAt, blue, blueAt);
  }
  // #endregion

  const drawHandles = draggable(stage, [
    { shape: red, pose: redAt },
    { shape: blue, pose: blueAt },
  ]);
  const showHit = stage.panel.lamp("Blue ball");
  const showSquare = stage.panel.readout("dx² + dy²");
  stage.panel.readout("(r1 + r2)²")((50 + 110) ** 2);

  return {
    draw(pen) {
      drawBoard(pen, stage);
      const hit = isHit();
      drawCircle(pen, blueAt, 50 + 110, ink.line, true);
      dimmed(pen, hit, () => drawBall(pen, blueAt, 110, ink.blue));
      drawBall(pen, redAt, 50, ink.red);
      const corner = { x: blueAt.x, y: redAt.y };
      drawLine(pen, redAt, corner, ink.mist, true);
      drawLine(pen, corner, blueAt, ink.mist, true);
      drawLine(pen, redAt, blueAt, ink.gold);
      drawTag(pen, "dx", (redAt.x + corner.x) / 2, corner.y - 16, { color: ink.paper });
      drawTag(pen, "dy", corner.x + 22, (corner.y + blueAt.y) / 2, { color: ink.paper });
      drawCross(pen, redAt);
      drawCross(pen, blueAt);
      drawHandles(pen);
      showHit(hit);
      showSquare(Math.floor((redAt.x - blueAt.x) ** 2 + (redAt.y - blueAt.y) ** 2));
    },
  };
}
