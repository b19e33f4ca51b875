// Lets the Graphics of Phaser or PixiJS stand in for a 2D context, as far as this entry point uses one.

import { compose, scaling } from "../common/matrix.js";
import { colourOf } from "./colours.js";
import { trianglesOf } from "./triangles.js";

/** @import { Matrix } from "../index.js" */
/** @import { Colour } from "./colours.js" */

/** @typedef {{ points: number[], closed: boolean }} Line Its points are `[x0, y0, x1, ...]`. */
/**
 * @typedef {object} Brush One engine's way to draw. It leaves the Graphics' own styles as they were, if it can read them.
 * @property {(graphics: any, polygons: number[][], colour: Colour) => void} fill
 * @property {(graphics: any, lines: Line[], colour: Colour, width: number) => void} stroke
 */

/** How far a chord may be from its arc, in the Graphics' units. */
const ARC_TOLERANCE = 0.05;
const MOST_CHORDS = 1024;
const FULL_TURN = 2 * Math.PI;

/**
 * @param {any} graphics
 * @param {Line} line
 */
function trace(graphics, { points, closed }) {
  graphics.moveTo(points[0], points[1]);
  for (let i = 2; i < points.length; i += 2) graphics.lineTo(points[i], points[i + 1]);
  if (closed) graphics.closePath();
}

/** @type {Brush} */
const PHASER = {
  fill(graphics, polygons, { color, alpha }) {
    graphics.fillStyle(color, alpha).beginPath();
    // On a canvas, separate triangles show seams. With WebGL, a path loses corners that are under a pixel apart.
    const hasWebGl = Boolean(graphics.scene?.sys.renderer?.gl);
    for (const points of polygons) {
      if (hasWebGl && points.length === 6) graphics.fillTriangle(...points);
      else trace(graphics, { points, closed: true });
    }
    graphics.fillPath();
  },
  stroke(graphics, lines, { color, alpha }, width) {
    graphics.lineStyle(width, color, alpha);
    for (const line of lines) {
      trace(graphics.beginPath(), line);
      graphics.strokePath();
    }
  },
};

/** @type {Brush} */
const PIXI_8 = {
  fill(graphics, polygons, colour) {
    graphics.save().beginPath();
    for (const polygon of polygons) graphics.poly(polygon);
    graphics.fill(colour).restore();
  },
  stroke(graphics, lines, colour, width) {
    graphics.save().beginPath();
    for (const { points, closed } of lines) graphics.poly(points, closed);
    graphics.stroke({ ...colour, width, join: "bevel" }).restore();
  },
};

/** @type {Brush} */
const PIXI_7 = {
  fill(graphics, polygons, { color, alpha }) {
    const line = graphics.line.clone();
    graphics.lineStyle(0).beginFill(color, alpha);
    for (const polygon of polygons) graphics.drawPolygon(polygon);
    graphics.endFill().lineStyle(line);
  },
  stroke(graphics, lines, colour, width) {
    const line = graphics.line.clone();
    graphics.endFill().lineStyle({ ...colour, width, join: "bevel" });
    for (const line of lines) trace(graphics, line);
    graphics.endFill().lineStyle(line);
  },
};

/**
 * @param {any} target
 * @returns {GraphicsContext | undefined} A stand-in, if the target is an engine's Graphics.
 */
export function contextOfGraphics(target) {
  const brush = target?.fillTriangle
    ? PHASER
    : target?.poly
      ? PIXI_8
      : target?.drawPolygon
        ? PIXI_7
        : undefined;
  return brush && new GraphicsContext(target, brush);
}

class GraphicsContext {
  fillStyle = "#000";
  strokeStyle = "#000";
  lineWidth = 1;
  #graphics;
  #brush;
  /** The last is the one in force. Every drawing sets its own styles, so only these are saved. */
  #matrices = [scaling(1, 1)];
  /** @type {Line[]} Under `#pathMatrix`: a mask's edges are level only before it, which makes far fewer triangles. */
  #path = [];
  #pathMatrix = scaling(1, 1);

  /**
   * @param {any} graphics
   * @param {Brush} brush
   */
  constructor(graphics, brush) {
    this.#graphics = graphics;
    this.#brush = brush;
  }

  get #matrix() {
    return this.#matrices[this.#matrices.length - 1];
  }

  save() {
    this.#matrices.push(this.#matrix);
  }

  restore() {
    this.#matrices.pop();
  }

  /** @type {CanvasTransform["transform"]} */
  transform(a, b, c, d, tx, ty) {
    this.#matrices[this.#matrices.length - 1] = compose(this.#matrix, { a, b, c, d, tx, ty });
  }

  beginPath() {
    this.#path = [];
  }

  /** @type {CanvasPath["moveTo"]} One path is traced under one matrix. */
  moveTo(x, y) {
    this.#pathMatrix = this.#matrix;
    this.#path.push({ points: [x, y], closed: false });
  }

  /** @type {CanvasPath["lineTo"]} */
  lineTo(x, y) {
    const points = this.#path[this.#path.length - 1]?.points;
    if (!points) this.moveTo(x, y);
    else if (points[points.length - 2] !== x || points[points.length - 1] !== y) points.push(x, y);
  }

  closePath() {
    this.#path[this.#path.length - 1].closed = true;
  }

  /** @type {CanvasPath["rect"]} */
  rect(x, y, width, height) {
    this.moveTo(x, y);
    this.lineTo(x + width, y);
    this.lineTo(x + width, y + height);
    this.lineTo(x, y + height);
    this.closePath();
  }

  /** @type {CanvasPath["arc"]} Clockwise. */
  arc(x, y, radius, start, end) {
    const angle = end > start ? end - start : end - start + FULL_TURN;
    const { a, b, c, d } = this.#matrix;
    const drawnRadius = radius * Math.max(Math.hypot(a, b), Math.hypot(c, d));
    const wanted = angle * Math.sqrt(drawnRadius / (8 * ARC_TOLERANCE));
    const chords = Math.min(Math.max(Math.ceil(wanted), 4), MOST_CHORDS);
    const isWhole = angle === FULL_TURN;
    for (let i = 0; i <= (isWhole ? chords - 1 : chords); i++) {
      const at = start + (angle * i) / chords;
      this.lineTo(x + radius * Math.cos(at), y + radius * Math.sin(at));
    }
    if (isWhole) this.closePath();
  }

  /** @param {CanvasFillRule} rule */
  fill(rule) {
    const loops = this.#path.map(({ points }) => points).filter((points) => points.length > 4);
    const polygons = loops.length === 1 && isConvex(loops[0]) ? loops : trianglesOf(loops, rule);
    if (polygons.length === 0) return;
    const placed = polygons.map((points) => transformed(this.#pathMatrix, points));
    this.#brush.fill(this.#graphics, placed, colourOf(this.fillStyle));
  }

  stroke() {
    const lines = this.#path
      .filter(({ points }) => points.length > 2)
      .map(({ points, closed }) => ({
        points: transformed(this.#pathMatrix, points),
        closed: closed && points.length > 4,
      }));
    if (lines.length > 0)
      this.#brush.stroke(this.#graphics, lines, colourOf(this.strokeStyle), this.lineWidth);
  }

  /** @type {CanvasRect["strokeRect"]} */
  strokeRect(x, y, width, height) {
    this.beginPath();
    this.rect(x, y, width, height);
    this.stroke();
  }
}

/**
 * Whether a loop turns one way only, and goes round once.
 * @param {number[]} loop
 */
function isConvex(loop) {
  let turned = 0;
  for (let i = 0; i < loop.length; i += 2) {
    const [x0, y0, x1, y1, x2, y2] = [0, 1, 2, 3, 4, 5].map((k) => loop[(i + k) % loop.length]);
    const [ax, ay, bx, by] = [x1 - x0, y1 - y0, x2 - x1, y2 - y1];
    turned += Math.abs(Math.atan2(ax * by - ay * bx, ax * bx + ay * by));
  }
  return Math.abs(turned - FULL_TURN) < 1e-9;
}

/**
 * @param {Matrix} matrix
 * @param {number[]} points
 */
function transformed({ a, b, c, d, tx, ty }, points) {
  return points.map((value, i) =>
    i % 2 === 0 ? a * value + c * points[i + 1] + tx : b * points[i - 1] + d * value + ty,
  );
}
