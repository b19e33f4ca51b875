// Movie clips for the examples on hittest/flash, and their switch between Flash's answer and the exact one.
/** @import { Vec } from "hittest" */
/** @import { Stage as Screen } from "../../stage/stage.js" */
import { MovieClip, Stage } from "hittest/flash";

/** @param {Screen} screen @param {() => void} [onChange] */
export function exactSwitch(screen, onChange) {
  const choice = screen.panel.choice("Answer", ["As Flash did it", "Exact"], onChange);
  return () => choice.value === "Exact";
}

/** A Flash stage, on which each method puts a new clip. @param {Screen} screen */
export function movie(screen) {
  const root = new Stage(screen.width, screen.height);

  /** @param {Vec} at @param {string} color */
  function filledClip(at, color) {
    const clip = new MovieClip();
    clip.x = at.x;
    clip.y = at.y;
    clip.graphics.beginFill(Number.parseInt(color.slice(1), 16));
    root.addChild(clip);
    return clip;
  }

  return {
    root,
    /** Two radii make a ring. @param {Vec} at @param {string} color @param {number[]} radii */
    round(at, color, ...radii) {
      const clip = filledClip(at, color);
      for (const radius of radii) clip.graphics.drawCircle(0, 0, radius);
      return clip;
    },
    /** A crescent, 240 tall, that opens to the left. @param {Vec} at @param {string} color */
    moon(at, color) {
      const clip = filledClip(at, color);
      clip.graphics.moveTo(-60, -104);
      clip.graphics.cubicCurveTo(20, -150, 120, -92, 120, 0);
      clip.graphics.cubicCurveTo(120, 92, 20, 150, -60, 104);
      clip.graphics.cubicCurveTo(10, 112, 58, 62, 58, 0);
      clip.graphics.cubicCurveTo(58, -62, 10, -112, -60, -104);
      return clip;
    },
  };
}
