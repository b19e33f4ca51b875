// The bounds of the second sprite of each pair, as their left, top, right and bottom.
import { place } from "./support/exact.js";
import { filling } from "./support/outputs.js";
import { shapesOf } from "./support/shapes.js";

export function hittest({ calls, figuresB, b, x, y, rotation, scale }) {
  const shapes = shapesOf(figuresB);
  const pose = { x: 0.5, y: 0.5, rotation: 0.5, scale: 0.5 };
  return filling(4 * calls, (values) => {
    for (let i = 0; i < calls; i++) {
      pose.x = x[i];
      pose.y = y[i];
      pose.rotation = rotation[i];
      pose.scale = scale[i];
      const bounds = shapes[b[i]].bounds(pose);
      values[4 * i] = bounds.x;
      values[4 * i + 1] = bounds.y;
      values[4 * i + 2] = bounds.x + bounds.width;
      values[4 * i + 3] = bounds.y + bounds.height;
    }
  });
}

/** The right answers, which are never timed. */
export function everyPixel({ calls, figuresB, b, x, y, rotation, scale }) {
  const sidesOf = (i) => {
    const { pieces } = place(figuresB[b[i]], x[i], y[i], rotation[i], scale[i]);
    const all = (side) => pieces.map((piece) => piece[side]);
    return [
      Math.min(...all("left")),
      Math.min(...all("top")),
      Math.max(...all("right")),
      Math.max(...all("bottom")),
    ];
  };
  return { run() {}, read: () => ({ values: Array.from({ length: calls }, (_, i) => sidesOf(i)).flat() }) };
}
