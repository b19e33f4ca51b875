// Builders and checks that the Flash tests share.
import assert from "node:assert/strict";
import { MovieClip, Stage } from "hittest/flash";

/** A new clip in `parent`, by default on a stage of its own, drawn by `draw` and given `properties`. */
export function clip(draw = () => {}, properties = {}, parent = new Stage()) {
  const made = parent.addChild(new MovieClip());
  draw(made.graphics);
  return Object.assign(made, properties);
}

export function filledRect(x, y, width, height, color = 0xff0000, alpha = 1) {
  return (graphics) => {
    graphics.beginFill(color, alpha);
    graphics.drawRect(x, y, width, height);
    graphics.endFill();
  };
}

export function filledCircle(x, y, radius, color = 0xff0000) {
  return (graphics) => {
    graphics.beginFill(color);
    graphics.drawCircle(x, y, radius);
    graphics.endFill();
  };
}

/** Draws random lines and curves between whole pixels from 0 to `size`. They cross each other freely. */
export function scribble(graphics, next, size, count = 6) {
  const numbers = (length) => Array.from({ length }, () => next.int(0, size));
  graphics.moveTo(...numbers(2));
  for (let i = 0; i < count; i++) {
    const [method, length] = next.pick([
      ["lineTo", 2],
      ["lineTo", 2],
      ["curveTo", 4],
      ["cubicCurveTo", 6],
    ]);
    graphics[method](...numbers(length));
  }
}

export const box = ({ x, y, width, height }) => [x, y, width, height];

export function assertNear(actual, expected, tolerance = 1e-6) {
  const near = [actual].flat().every((value, i) => Math.abs(value - [expected].flat()[i]) <= tolerance);
  assert.ok(near, `${actual} is not within ${tolerance} of ${expected}`);
}

/** One string for each row, with a character for each pixel. */
export function picture(bitmapData, characterOf = (color) => (color >>> 24 >= 128 ? "#" : ".")) {
  return Array.from({ length: bitmapData.height }, (_, y) =>
    Array.from({ length: bitmapData.width }, (_, x) => characterOf(bitmapData.getPixel32(x, y))).join(""),
  );
}
