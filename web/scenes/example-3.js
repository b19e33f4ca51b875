// Example 3: hitTest once a frame, which a fast ball slips between.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { sweep } from "hittest";
import { poseOf, shapeOf } from "hittest/flash";
import { ink } from "../art/palette.js";
import { exactSwitch, movie } from "./kit/clips.js";
import { BALL_RADIUS, BLUE, raceScene } from "./kit/race.js";

export const actionScript = `function onEnterFrame() {
  ball._x += speed;
  return blue.hitTest(ball);
}`;

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const clips = movie(stage);
  const blue = clips.round(BLUE, ink.blue, BLUE.radius);
  const ball = clips.round(BLUE, ink.red, BALL_RADIUS);
  const isExact = exactSwitch(stage, () => scene.restart());

  // #region shown
  // As Flash did it: move, then look.
  /** @param {number} speed */
  function onEnterFrame(speed) {
    ball._x += speed;
    return blue.hitTest(ball);
  }

  // Exact: look along the whole move.
  const small = shapeOf(ball);
  const big = shapeOf(blue);
  /** @param {Vec} move */
  function sweepFrame(move) {
    return sweep(small, poseOf(ball), move, big, poseOf(blue));
  }
  // #endregion

  const scene = raceScene(stage, (from, move) => {
    Object.assign(ball, from);
    return isExact() ? sweepFrame(move) : onEnterFrame(move.x);
  });
  return scene;
}
