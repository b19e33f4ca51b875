// The scene of examples 2, 2-2 and 4-2: a blue ball dragged against a red ring.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../../stage/stage.js" */
import { circle } from "hittest";
import { dimmed, drawBall, drawBoard, drawCross, TURN } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { draggable } from "../../stage/drag.js";

export const RING = { x: 420, y: 240, inner: 130, outer: 180 };
export const BALL_RADIUS = 50;

/**
 * @param {Stage} stage
 * @param {(ballAt: Vec) => boolean} isHit
 * @param {(pen: CanvasRenderingContext2D, ballAt: Vec) => void} [drawGuides] What the test looks at.
 * @returns {Scene}
 */
export function ringScene(stage, isHit, drawGuides) {
  const ballAt = { x: 100, y: 240 };
  const drawHandles = draggable(stage, [{ shape: circle(BALL_RADIUS), pose: ballAt }]);
  const showHit = stage.panel.lamp("Ring");
  const band = new Path2D();
  band.arc(RING.x, RING.y, RING.outer, 0, TURN);
  band.arc(RING.x, RING.y, RING.inner, 0, TURN);

  return {
    draw(pen) {
      const hit = isHit(ballAt);
      drawBoard(pen, stage);
      pen.fillStyle = ink.red;
      dimmed(pen, hit, () => pen.fill(band, "evenodd"));
      drawBall(pen, ballAt, BALL_RADIUS, ink.blue);
      drawCross(pen, ballAt);
      drawGuides?.(pen, ballAt);
      drawHandles(pen);
      showHit(hit);
    },
  };
}
