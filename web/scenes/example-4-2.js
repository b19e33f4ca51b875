// Example 4-2: the ball against the ring's two radii.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { circle, overlaps, ring } from "hittest";
import { drawCircle } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { BALL_RADIUS, RING, ringScene } from "./kit/ring.js";

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // #region shown
  const ball = circle(BALL_RADIUS);
  const band = ring(RING.inner, RING.outer);
  const rule = { touching: true };

  /** @param {Vec} ballAt */
  function isHit(ballAt) {
    return overlaps(ball, ballAt, band, RING, rule);
  }
  // #endregion

  return ringScene(stage, isHit, (pen) => {
    drawCircle(pen, RING, RING.inner - BALL_RADIUS, ink.mist, true);
    drawCircle(pen, RING, RING.outer + BALL_RADIUS, ink.mist, true);
  });
}
