// Canvas drawing that the scenes share: balls, sprites, marks and labels.
/** @import { Bounds, Mask, Pixels, Pose, Vec } from "hittest" */
import { matrixOf } from "hittest";
import { GLYPH_HEIGHT, lettering } from "./font.js";
import { ink, ramps } from "./palette.js";
import { clamp } from "./pixels.js";

/** @typedef {CanvasRenderingContext2D} Pen */

export const TURN = Math.PI * 2;
/** The opacity of a thing that is hit. */
export const DIM = 0.35;

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser has no 2D canvas.");
  return pen;
}

/** @param {Pixels} pixels @param {HTMLCanvasElement} canvas */
function copyTo({ width, height, data }, canvas) {
  Object.assign(canvas, { width, height });
  penOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return canvas;
}

/** @type {WeakMap<Pixels, HTMLCanvasElement>} */
const canvases = new WeakMap();

/** @param {Pixels} pixels */
export function canvasOf(pixels) {
  const canvas = canvases.get(pixels) ?? copyTo(pixels, document.createElement("canvas"));
  canvases.set(pixels, canvas);
  return canvas;
}

/** @type {WeakMap<Mask, { canvas: HTMLCanvasElement, revision: number }>} */
const carvings = new WeakMap();

/**
 * What is left of an image after edits to the mask made from it. Redrawn only when the mask has changed.
 * @param {Pixels} pixels @param {Mask} mask
 */
export function carved(pixels, mask) {
  const carving = carvings.get(mask) ?? { canvas: document.createElement("canvas"), revision: -1 };
  carvings.set(mask, carving);
  if (carving.revision !== mask.revision) {
    carving.revision = mask.revision;
    const pen = penOf(copyTo(mask.toPixels(), carving.canvas));
    pen.globalCompositeOperation = "source-in";
    pen.drawImage(canvasOf(pixels), 0, 0);
  }
  return carving.canvas;
}

/** The darkest that a channel may be and still stand out from the board. */
const DARKEST = 72;
/** @type {WeakMap<Pixels, Pixels>} */
const opaqueCopies = new WeakMap();

/**
 * An image with every pixel plain to see, however clear or dark it was. Carve it to show what is solid.
 * @param {Pixels} pixels
 */
export function opaque(pixels) {
  const known = opaqueCopies.get(pixels);
  if (known) return known;
  const { width, height } = pixels;
  const pen = penOf(Object.assign(document.createElement("canvas"), { width, height }));
  pen.fillStyle = ramps.stone[2];
  pen.fillRect(0, 0, width, height);
  pen.drawImage(canvasOf(pixels), 0, 0);
  pen.globalCompositeOperation = "lighten";
  pen.fillStyle = `rgb(${DARKEST} ${DARKEST} ${DARKEST})`;
  pen.fillRect(0, 0, width, height);
  const copy = pen.getImageData(0, 0, width, height);
  opaqueCopies.set(pixels, copy);
  canvases.set(copy, pen.canvas);
  return copy;
}

/** Runs `draw` in the coordinates of `pose`. @param {Pen} pen @param {Pose} pose @param {() => void} draw */
export function posed(pen, pose, draw) {
  const { a, b, c, d, tx, ty } = matrixOf(pose);
  pen.save();
  pen.transform(a, b, c, d, tx, ty);
  draw();
  pen.restore();
}

/** Runs `draw`, dimmed if `hit`. @param {Pen} pen @param {boolean} hit @param {() => void} draw */
export function dimmed(pen, hit, draw) {
  pen.save();
  if (hit) pen.globalAlpha *= DIM;
  draw();
  pen.restore();
}

/**
 * Draws an image by its centre.
 * @param {Pen} pen
 * @param {Pixels | HTMLCanvasElement} image
 * @param {Pose} pose
 */
export function drawSprite(pen, image, pose) {
  const source = "data" in image ? canvasOf(image) : image;
  posed(pen, pose, () => pen.drawImage(source, -image.width / 2, -image.height / 2));
}

/** @param {Pen} pen @param {Vec} at @param {number} radius @param {string} color */
export function drawDot(pen, at, radius, color) {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(at.x, at.y, radius, 0, TURN);
  pen.fill();
}

/**
 * The shadow and the glint that make a flat disc a ball.
 * @param {Pen} pen
 * @param {Vec} at
 * @param {number} radius
 */
export function drawGloss(pen, at, radius) {
  posed(pen, { x: at.x, y: at.y, scale: radius }, () => {
    pen.beginPath();
    pen.arc(0, 0, 1, 0, TURN);
    pen.clip();
    pen.arc(-0.2, -0.24, 1.02, 0, TURN);
    pen.fillStyle = `${ink.night}50`;
    pen.fill("evenodd");
    pen.beginPath();
    pen.ellipse(-0.42, -0.48, 0.22, 0.12, -0.75, 0, TURN);
    pen.fillStyle = "#ffffffb0";
    pen.fill();
  });
}

/** @param {Pen} pen @param {Vec} at @param {number} radius @param {string} color */
export function drawBall(pen, at, radius, color) {
  drawDot(pen, at, radius, color);
  drawGloss(pen, at, radius);
}

/** Makes a polygon `[x0, y0, x1, ...]` the current path. @param {Pen} pen @param {number[]} points */
export function trace(pen, points) {
  pen.beginPath();
  for (let index = 0; index < points.length; index += 2) pen.lineTo(points[index], points[index + 1]);
}

/** @param {Pen} pen @param {Path2D} path @param {string} color @param {boolean} dashed */
function stroke(pen, path, color, dashed) {
  pen.save();
  pen.strokeStyle = color;
  pen.lineWidth = 2;
  pen.setLineDash(dashed ? [6, 5] : []);
  pen.stroke(path);
  pen.restore();
}

/** @param {Pen} pen @param {Vec} from @param {Vec} to @param {string} color */
export function drawLine(pen, from, to, color, dashed = false) {
  stroke(pen, new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`), color, dashed);
}

/** @param {Pen} pen @param {Vec} at @param {number} radius @param {string} color */
export function drawCircle(pen, at, radius, color, dashed = false) {
  const path = new Path2D();
  path.arc(at.x, at.y, radius, 0, TURN);
  stroke(pen, path, color, dashed);
}

/** @param {Pen} pen @param {Bounds} bounds @param {string} color */
export function drawFrame(pen, { x, y, width, height }, color, dashed = false) {
  stroke(pen, new Path2D(`M${x} ${y}h${width}v${height}h${-width}z`), color, dashed);
}

/** The four corners of a frame, as in a viewfinder. @param {Pen} pen @param {Bounds} bounds @param {string} color */
export function drawCorners(pen, { x, y, width, height }, color) {
  const [right, bottom] = [x + width, y + height];
  const path = `M${x} ${y + 10}v-10h10M${right - 10} ${y}h10v10M${right} ${bottom - 10}v10h-10M${x + 10} ${bottom}h-10v-10`;
  stroke(pen, new Path2D(path), color, false);
}

/** @param {Vec} from @param {Vec} direction @param {number} times */
export const along = (from, direction, times) => ({
  x: from.x + direction.x * times,
  y: from.y + direction.y * times,
});

/** @param {Pen} pen @param {Vec} from @param {Vec} to @param {string} color */
export function drawArrow(pen, from, to, color) {
  drawLine(pen, from, to, color);
  pen.fillStyle = color;
  const rotation = Math.atan2(to.y - from.y, to.x - from.x);
  posed(pen, { x: to.x, y: to.y, rotation }, () => pen.fill(new Path2D("M2 0l-11 -6v12z")));
}

/** Flash's mark for a registration point. @param {Pen} pen @param {Vec} at */
export function drawCross(pen, at) {
  stroke(pen, new Path2D(`M${at.x - 6} ${at.y}h12m-6 -6v12`), ink.paper, false);
}

/**
 * Pixel lettering, centred on `y`. `align` is 0 for left, 0.5 for centred and 1 for right.
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y
 */
export function drawLabel(pen, text, x, y, { size = 2, color = ink.mist, align = 0.5 } = {}) {
  const { path, width } = lettering(text);
  const corner = { x: Math.round(x - width * size * align), y: Math.round(y - (GLYPH_HEIGHT * size) / 2) };
  pen.fillStyle = color;
  posed(pen, { ...corner, scale: size }, () => pen.fill(new Path2D(path)));
}

/**
 * A label for something that moves: it stops at the edges of the canvas.
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y
 */
export function drawTag(pen, text, x, y, { size = 2, color = ink.mist, align = 0.5 } = {}) {
  const { a: across, d: down } = pen.getTransform();
  const [width, margin] = [lettering(text).width * size, GLYPH_HEIGHT * size];
  const left = clamp(x - width * align, margin / 2, pen.canvas.width / across - width - margin / 2);
  drawLabel(pen, text, left, clamp(y, margin, pen.canvas.height / down - margin), { size, color, align: 0 });
}

/**
 * The dotted drawing board behind a scene.
 * @param {Pen} pen
 * @param {{ width: number, height: number }} size
 */
export function drawBoard(pen, { width, height }) {
  pen.fillStyle = ink.line;
  for (let y = 24; y < height; y += 24) {
    for (let x = 24; x < width; x += 24) pen.fillRect(x - 1, y - 1, 2, 2);
  }
}
