// Example 2: the ring's shape against the ball's registration point.
/** @import { Scene, Stage } from "../stage/stage.js" */
import { overlaps } from "hittest";
import { poseOf, shapeOf } from "hittest/flash";
import { flashRing } from "./kit/flash-ring.js";

export const actionScript = `function isHit() {
  return ring.hitTest(ball._x, ball._y, true);
}`;

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { ring, ball, scene } = flashRing(stage);

  // #region shown
  // As Flash did it: the band against one point.
  function isHit() {
    return ring.hitTest(ball._x, ball._y, true);
  }

  // Exact: the band against the whole ball.
  const band = shapeOf(ring);
  const disc = shapeOf(ball);
  function isExactHit() {
    return overlaps(band, poseOf(ring), disc, poseOf(ball));
  }
  // #endregion

  return scene(isHit, isExactHit);
}
