// Example 2-2: the ring's bounding box against the ball's.
/** @import { Scene, Stage } from "../stage/stage.js" */
import { overlaps } from "hittest";
import { poseOf, shapeOf } from "hittest/flash";
import { flashRing } from "./kit/flash-ring.js";

export const actionScript = `function isHit() {
  return ring.hitTest(ball);
}`;

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { ring, ball, scene } = flashRing(stage);

  // #region shown
  // As Flash did it: box against box.
  function isHit() {
    return ring.hitTest(ball);
  }

  // Exact: the hole is a hole.
  const band = shapeOf(ring);
  const disc = shapeOf(ball);
  function isExactHit() {
    return overlaps(band, poseOf(ring), disc, poseOf(ball));
  }
  // #endregion

  return scene(isHit, isExactHit, { boxes: true });
}
