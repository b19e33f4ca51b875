// visibility-polygon's angular sweep. Its segments are prepared once.
import { compute, convertToSegments } from "visibility-polygon";
import { lighting } from "./sight.js";

export function visibility({ side, boxes, lamps }) {
  const segments = convertToSegments(
    [[0, 0, side, side], ...boxes].map(([x, y, width, height]) => [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ]),
  );
  return lighting(
    lamps,
    (lamp) => compute(lamp, segments),
    (outline) => outline.flat(),
  );
}
