// The ring scene as movie clips, for examples 2 and 2-2.
/** @import { Stage } from "../../stage/stage.js" */
import { drawFrame } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { exactSwitch, movie } from "./clips.js";
import { BALL_RADIUS, RING, ringScene } from "./ring.js";

/** @param {Stage} stage */
export function flashRing(stage) {
  const clips = movie(stage);
  const ring = clips.round(RING, ink.red, RING.outer, RING.inner);
  const ball = clips.round(RING, ink.blue, BALL_RADIUS);
  const isExact = exactSwitch(stage);

  /** @param {() => boolean} isHit @param {() => boolean} isExactHit */
  const scene = (isHit, isExactHit, { boxes = false } = {}) =>
    ringScene(
      stage,
      (ballAt) => {
        Object.assign(ball, ballAt);
        return isExact() ? isExactHit() : isHit();
      },
      (pen) => {
        if (!boxes || isExact()) return;
        for (const clip of [ring, ball]) drawFrame(pen, clip.getBounds(clips.root), ink.mist, true);
      },
    );
  return { ring, ball, scene };
}
