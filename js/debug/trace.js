// Adds the outline of one shape, in its own coordinates, to a context's current path.

/** @import { Geometry, Mask } from "../index.js" */

const FULL_TURN = 2 * Math.PI;

/** @type {WeakMap<Mask, { revision: number, loops: number[][] }>} */
const outlines = new WeakMap();

/**
 * @param {CanvasPath} path
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function traceCircle(path, x, y, radius) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, FULL_TURN);
}

/**
 * @param {CanvasPath} path
 * @param {number[]} points
 */
function traceLoop(path, points) {
  path.moveTo(points[0], points[1]);
  for (let i = 2; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
  path.closePath();
}

/**
 * Holes are loops of their own, so fill by the even-odd rule.
 * @param {CanvasPath} path
 * @param {Exclude<Geometry, { kind: "compound" }>} geometry
 */
export function traceFigure(path, geometry) {
  switch (geometry.kind) {
    case "circle":
      return traceCircle(path, 0, 0, geometry.radius);
    case "ring":
      traceCircle(path, 0, 0, geometry.innerRadius);
      return traceCircle(path, 0, 0, geometry.outerRadius);
    case "box":
      return path.rect(geometry.x, geometry.y, geometry.width, geometry.height);
    case "polygon":
      return traceLoop(path, geometry.points);
    case "segment":
      path.moveTo(geometry.from.x, geometry.from.y);
      return path.lineTo(geometry.to.x, geometry.to.y);
    case "capsule": {
      const { from, to, radius } = geometry;
      const side = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
      path.arc(from.x, from.y, radius, side, side + Math.PI);
      path.arc(to.x, to.y, radius, side + Math.PI, side);
      return path.closePath();
    }
  }
}

/**
 * The edges of the solid pixels, found once for each revision of the mask.
 * @param {CanvasPath} path
 * @param {Mask} mask
 */
export function traceMask(path, mask) {
  let outline = outlines.get(mask);
  if (outline?.revision !== mask.revision) {
    const loops = mask.outline().flatMap(({ points, holes }) => [points, ...holes]);
    outline = { revision: mask.revision, loops: loops.map((loop) => loop.flatMap(({ x, y }) => [x, y])) };
    outlines.set(mask, outline);
  }
  for (const loop of outline.loops) traceLoop(path, loop);
}
