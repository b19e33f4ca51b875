// Example 1: both forms of ActionScript 2's hitTest, against two balls and a moon.
/** @import { MovieClip } from "hittest/flash" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { overlaps } from "hittest";
import { paint, poseOf, shapeOf } from "hittest/flash";
import { dimmed, drawBoard, drawCross, drawFrame, drawGloss } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { draggable } from "../stage/drag.js";
import { exactSwitch, movie } from "./kit/clips.js";

export const actionScript = `function isHit(clip) {
  if (form == "Boxes") return clip.hitTest(ball);
  return clip.hitTest(ball._x, ball._y, true);
}`;

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const clips = movie(stage);
  const blue = clips.round({ x: 120, y: 300 }, ink.blue, 80);
  const framed = clips.round({ x: 340, y: 300 }, ink.blue, 80);
  const moon = clips.moon({ x: 560, y: 280 }, ink.gold);
  const ballAt = { x: 340, y: 90 };
  const ball = clips.round(ballAt, ink.red, 22);
  const isExact = exactSwitch(stage, () => form.disable(isExact()));
  const form = stage.panel.choice("Flash compares", ["Boxes", "Shape and point"]);

  // #region shown
  // As Flash did it.
  /** @param {MovieClip} clip */
  function isHit(clip) {
    if (form.value === "Boxes") return clip.hitTest(ball);
    return clip.hitTest(ball._x, ball._y, true);
  }

  // Exact: shape against shape, each made once.
  const ballShape = shapeOf(ball);
  /** @param {MovieClip} clip */
  function exactTest(clip) {
    const shape = shapeOf(clip);
    return () => overlaps(shape, poseOf(clip), ballShape, poseOf(ball));
  }
  // #endregion

  const targets = Object.entries({ "Blue ball": blue, "Framed ball": framed, Moon: moon }).map(
    ([name, clip]) => ({ clip, isExactHit: exactTest(clip), show: stage.panel.lamp(name) }),
  );
  const drawHandles = draggable(stage, [{ shape: ballShape, pose: ballAt }]);

  return {
    draw(pen) {
      Object.assign(ball, ballAt);
      const byBoxes = !isExact() && form.value === "Boxes";
      drawBoard(pen, stage);
      for (const { clip, isExactHit, show } of targets) {
        const hit = isExact() ? isExactHit() : isHit(clip);
        dimmed(pen, hit, () => {
          paint(pen, clip);
          if (clip !== moon) drawGloss(pen, clip, 80);
        });
        if (clip === framed) drawFrame(pen, clip.getBounds(clips.root), ink.paper);
        else if (hit && byBoxes) drawFrame(pen, clip.getBounds(clips.root), ink.mist, true);
        show(hit);
      }
      paint(pen, ball);
      drawGloss(pen, ball, 22);
      if (byBoxes) drawFrame(pen, ball.getBounds(clips.root), ink.mist, true);
      else if (!isExact()) drawCross(pen, ball);
      drawHandles(pen);
    },
  };
}
