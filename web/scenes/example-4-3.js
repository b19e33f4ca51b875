// Example 4-3: the distance test, once a frame.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { circle, overlaps } from "hittest";
import { BALL_RADIUS, BLUE, raceScene } from "./kit/race.js";

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // #region shown
  const ball = circle(BALL_RADIUS);
  const blue = circle(BLUE.radius);
  const rule = { touching: true };

  // Each frame, for each ball: move, then look.
  /** @param {Vec} from @param {Vec} move */
  function test(from, move) {
    const to = { x: from.x + move.x, y: from.y + move.y };
    return overlaps(ball, to, blue, BLUE, rule);
  }
  // #endregion

  return raceScene(stage, test);
}
