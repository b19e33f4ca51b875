// Works out which part of a drawing falls on the canvas, so that a large world costs only what is seen.

import { compose, translation } from "../common/matrix.js";

/** @import { Bounds, Matrix } from "../index.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {{ left: number, top: number, right: number, bottom: number, zoom: number }} View */

/** @type {View} */
const EVERYTHING = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity, zoom: 1 };

/**
 * The box around the canvas in the coordinates that `matrix` places, and the canvas pixels in one unit.
 * A context without a canvas, such as one that draws on an engine's Graphics, sees everything.
 * @param {Context} context
 * @param {Matrix} matrix
 * @param {Bounds} [area] What is seen, in place of the canvas.
 * @returns {View}
 */
export function viewOf(context, matrix, area) {
  if (area) return viewThrough(compose(translation(-area.x, -area.y), matrix), area);
  const camera = context.getTransform?.();
  if (!camera || !context.canvas) return EVERYTHING;
  const { a, b, c, d, e: tx, f: ty } = camera;
  return viewThrough(compose({ a, b, c, d, tx, ty }, matrix), context.canvas);
}

/**
 * @param {Matrix} matrix To the screen.
 * @param {{ width: number, height: number }} screen
 * @returns {View}
 */
function viewThrough({ a, b, c, d, tx, ty }, { width, height }) {
  const determinant = a * d - b * c;
  const centreX = (d * (width / 2 - tx) - c * (height / 2 - ty)) / determinant;
  const centreY = (a * (height / 2 - ty) - b * (width / 2 - tx)) / determinant;
  const reachX = (Math.abs(d * width) + Math.abs(c * height)) / Math.abs(2 * determinant);
  const reachY = (Math.abs(b * width) + Math.abs(a * height)) / Math.abs(2 * determinant);
  if (!Number.isFinite(centreX + centreY + reachX + reachY)) return EVERYTHING;
  return {
    left: centreX - reachX,
    top: centreY - reachY,
    right: centreX + reachX,
    bottom: centreY + reachY,
    zoom: Math.sqrt(Math.abs(determinant)),
  };
}

/**
 * @param {View} view
 * @param {Bounds} bounds
 * @param {number} margin How far ink reaches beyond the bounds.
 */
export function sees(view, { x, y, width, height }, margin) {
  return (
    x - margin <= view.right &&
    y - margin <= view.bottom &&
    x + width + margin >= view.left &&
    y + height + margin >= view.top
  );
}
