// Example 5: a sweep catches the red ball between two frames.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { circle, sweep } from "hittest";
import { BALL_RADIUS, BLUE, raceScene } from "./kit/race.js";

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // #region shown
  const ball = circle(BALL_RADIUS);
  const blue = circle(BLUE.radius);
  const blueMove = { x: 0, y: 0 }; // It could move too.

  // Each frame, for each ball: look along the move.
  // Gives null, or { time, point, normal }.
  /** @param {Vec} from @param {Vec} move */
  function test(from, move) {
    return sweep(ball, from, move, blue, BLUE, blueMove);
  }
  // #endregion

  return raceScene(stage, test);
}
