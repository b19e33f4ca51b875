// Paints a display tree on a 2D canvas.

import { nodeOf } from "../display/node.js";
import { toMatrix } from "../geom/twips.js";
import { CONTROL, MOVE, NODE_SIZE } from "../paths.js";
import { DRAWING_TOLERANCE, drawnStroke, Regions } from "./regions.js";
import { sceneOf, stretchOf } from "./scene.js";

/** @import { Surface } from "../bitmap/surface.js" */
/** @import { DisplayObject } from "../display/display-object.js" */
/** @import { PathItem } from "./scene.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */

/** @type {WeakMap<Surface, { canvas: OffscreenCanvas | HTMLCanvasElement, revision: number }>} */
const canvases = new WeakMap();

/**
 * Paints an object and its children where they lie on the stage, under the context's transform and
 * `globalAlpha`. It clears nothing, and leaves the context's styles as they were.
 * @param {Context} context
 * @param {DisplayObject} object
 */
export function paint(context, object) {
  if (typeof context?.bezierCurveTo !== "function")
    throw new TypeError("context must be a 2D canvas context");
  const node = nodeOf(object, "object");
  const regions = new Regions(DRAWING_TOLERANCE, drawnStroke);
  for (const item of sceneOf(node, toMatrix(node.stageMatrix()), "paint")) {
    const clip = regions.ofClip(item.clip);
    context.save();
    if (clip) {
      trace(context, clip);
      context.clip();
    }
    const { a, b, c, d, tx, ty } = item.matrix;
    context.transform(a, b, c, d, tx, ty);
    if ("layer" in item) {
      paintLayer(context, item);
    } else {
      context.globalAlpha *= Math.min(Math.max(item.alpha, 0), 1);
      context.imageSmoothingEnabled = item.smoothing;
      context.drawImage(canvasOf(item.surface), 0, 0);
    }
    context.restore();
  }
}

/**
 * @param {Context} context
 * @param {PathItem} item
 */
function paintLayer(context, { layer: { style, path }, alpha, matrix }) {
  const color = style.color ?? 0;
  const css = `rgb(${(color >>> 16) & 255} ${(color >>> 8) & 255} ${color & 255} / ${((color >>> 24) / 255) * alpha})`;
  if ("nonZero" in style) {
    trace(context, path);
    context.fillStyle = css;
    context.fill(style.nonZero ? "nonzero" : "evenodd");
    return;
  }
  trace(context, path, true);
  context.strokeStyle = css;
  context.lineWidth = drawnStroke(style, stretchOf(matrix)).width;
  context.lineCap = style.cap;
  context.lineJoin = style.join;
  context.miterLimit = style.miterLimit;
  context.stroke();
}

/**
 * @param {Context} context
 * @param {Float64Array} path
 * @param {boolean} [joinEnds] Close each subpath that ends where it began, so that it gets a join there.
 */
function trace(context, path, joinEnds = false) {
  context.beginPath();
  let start = 0;
  let controls = 0;
  for (let i = 0; i < path.length; i += NODE_SIZE) {
    const x = path[i];
    const y = path[i + 1];
    if (path[i + 2] === CONTROL) {
      controls++;
      continue;
    }
    if (path[i + 2] === MOVE) {
      start = i;
      context.moveTo(x, y);
      continue;
    }
    const first = i - controls * NODE_SIZE;
    const last = i - NODE_SIZE;
    if (controls === 0) context.lineTo(x, y);
    else if (controls === 1) context.quadraticCurveTo(path[first], path[first + 1], x, y);
    else context.bezierCurveTo(path[first], path[first + 1], path[last], path[last + 1], x, y);
    controls = 0;
    const ends = (path[i + NODE_SIZE + 2] ?? MOVE) === MOVE;
    if (joinEnds && ends && last > start && x === path[start] && y === path[start + 1]) context.closePath();
  }
}

/**
 * A canvas that holds the surface's pixels, written again only after an edit.
 * @param {Surface} surface
 */
function canvasOf(surface) {
  const { width, height, revision } = surface;
  const kept = canvases.get(surface);
  if (kept?.revision === revision) return kept.canvas;
  const canvas =
    kept?.canvas ??
    (globalThis.OffscreenCanvas
      ? new OffscreenCanvas(width, height)
      : Object.assign(document.createElement("canvas"), { width, height }));
  /** @type {Context} */ (canvas.getContext("2d")).putImageData(
    new ImageData(surface.toRgba(), width, height),
    0,
    0,
  );
  canvases.set(surface, { canvas, revision });
  return canvas;
}
