// A scene's figures as hittest shapes.
import { box, circle, mask, polygon } from "../../../../js/index.js";
import { mapShared } from "../../scenes/figures.js";

function shapeOf({ radius, points, pixels, anchor, width, height }) {
  if (radius !== undefined) return circle(radius);
  if (points) return polygon(points);
  if (pixels) return mask(pixels, { anchor: { x: anchor, y: anchor } });
  return box(width, height, { anchor: { x: 0.5, y: 0.5 } });
}

export const shapesOf = (figures) => mapShared(figures, shapeOf);
