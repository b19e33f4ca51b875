// flash.display.Graphics: reads the arguments of the drawing calls and records them in a Drawing.

import { ArgumentError, checkVector, flashError, instance, oneOf, required } from "../errors.js";
import { toTwips } from "../geom/twips.js";
import { NotImplementedError, refuseMethods } from "../unsupported.js";

/** @import { Drawing } from "./drawing.js" */

export const GraphicsPathCommand = Object.freeze({
  NO_OP: 0,
  MOVE_TO: 1,
  LINE_TO: 2,
  CURVE_TO: 3,
  WIDE_MOVE_TO: 4,
  WIDE_LINE_TO: 5,
  CUBIC_CURVE_TO: 6,
});
export const GraphicsPathWinding = Object.freeze({ EVEN_ODD: "evenOdd", NON_ZERO: "nonZero" });
export const CapsStyle = Object.freeze({ NONE: "none", ROUND: "round", SQUARE: "square" });
export const JointStyle = Object.freeze({ BEVEL: "bevel", MITER: "miter", ROUND: "round" });
export const LineScaleMode = Object.freeze({
  HORIZONTAL: "horizontal",
  NONE: "none",
  NORMAL: "normal",
  VERTICAL: "vertical",
});

/** For each GraphicsPathCommand: how many numbers it skips, and how many it then uses. */
const COMMAND_DATA = [
  [0, 0],
  [0, 2],
  [0, 2],
  [0, 4],
  [2, 2],
  [2, 2],
  [0, 6],
];

/**
 * Flash drew a quarter ellipse as two quadratic curves. These are their points, as the fractions of the two
 * radii by which each lies inside the corner: the start, a control, the middle, a control and the end.
 */
const CORNER = [
  [0, 1],
  [0, 2 - Math.SQRT2],
  [1 - Math.SQRT1_2, 1 - Math.SQRT1_2],
  [2 - Math.SQRT2, 0],
  [1, 0],
];

/** Every coordinate is cut towards zero to 1/20 px. */
export class Graphics {
  #drawing;

  /** @param {Drawing} drawing Internal: take `graphics` from a Shape or a Sprite. */
  constructor(drawing) {
    if (!drawing) throw flashError(ArgumentError, 2012, "Graphics cannot be instantiated.");
    this.#drawing = drawing;
  }

  /**
   * Ends any open fill, and starts one where the pen is.
   * @param {number} color 0xRRGGBB.
   */
  beginFill(color, alpha = 1) {
    this.#drawing.beginFill(argb(color, alpha));
  }

  endFill() {
    this.#drawing.beginFill(null);
  }

  /**
   * @param {number} [thickness] Kept within 0 to 255; 0 is a hairline. Without it, lines are not stroked.
   * @param {string | null} [caps]
   * @param {string | null} [joints]
   */
  lineStyle(
    thickness = Number.NaN,
    color = 0,
    alpha = 1,
    pixelHinting = false,
    scaleMode = "normal",
    caps = null,
    joints = null,
    miterLimit = 3,
  ) {
    if (Number.isNaN(Number(thickness))) {
      this.#drawing.setStroke(null);
      return;
    }
    if (scaleMode === "horizontal" || scaleMode === "vertical") {
      throw new NotImplementedError(`the scaleMode "${scaleMode}" of lineStyle()`);
    }
    // Flash took a name that it did not know for the default.
    this.#drawing.setStroke({
      width: toTwips(clamp(thickness, 0, 255)),
      color: argb(color, alpha),
      hinted: Boolean(pixelHinting),
      scales: scaleMode !== "none",
      cap: caps === "none" ? "butt" : caps === "square" ? "square" : "round",
      join: joints === "miter" || joints === "bevel" ? joints : "round",
      miterLimit: clamp(miterLimit || 1, 1, 255),
    });
  }

  /** Forgets the drawing and the styles, and puts the pen at (0, 0). */
  clear() {
    this.#drawing.clear();
  }

  /** @param {Graphics} sourceGraphics */
  copyFrom(sourceGraphics) {
    this.#drawing.copyFrom(instance(sourceGraphics, Graphics, "sourceGraphics", "Graphics").#drawing);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    required(y, "y");
    this.#drawing.moveTo(toTwips(x), toTwips(y));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  lineTo(x, y) {
    required(y, "y");
    this.#drawTo([x, y]);
  }

  /**
   * @param {number} controlX
   * @param {number} controlY
   * @param {number} anchorX
   * @param {number} anchorY
   */
  curveTo(controlX, controlY, anchorX, anchorY) {
    required(anchorY, "anchorY");
    this.#drawTo([controlX, controlY, anchorX, anchorY]);
  }

  /**
   * @param {number} controlX1
   * @param {number} controlY1
   * @param {number} controlX2
   * @param {number} controlY2
   * @param {number} anchorX
   * @param {number} anchorY
   */
  cubicCurveTo(controlX1, controlY1, controlX2, controlY2, anchorX, anchorY) {
    required(anchorY, "anchorY");
    this.#drawTo([controlX1, controlY1, controlX2, controlY2, anchorX, anchorY]);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  drawRect(x, y, width, height) {
    required(height, "height");
    const left = toTwips(x);
    const top = toTwips(y);
    const right = left + toTwips(width);
    const bottom = top + toTwips(height);
    this.#drawing.moveTo(left, top);
    this.#drawing.drawTo([right, top]);
    this.#drawing.drawTo([right, bottom]);
    this.#drawing.drawTo([left, bottom]);
    this.#drawing.drawTo([left, top]);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} ellipseWidth The corners' full width: twice their radius.
   */
  drawRoundRect(x, y, width, height, ellipseWidth, ellipseHeight = Number.NaN) {
    required(ellipseWidth, "ellipseWidth");
    const across = within(ellipseWidth, width) / 2;
    const down = within(Number.isNaN(Number(ellipseHeight)) ? ellipseWidth : ellipseHeight, height) / 2;
    this.#roundRect(
      Number(x),
      Number(y),
      Number(x) + Number(width),
      Number(y) + Number(height),
      across,
      down,
    );
  }

  /**
   * @param {number} x The centre.
   * @param {number} y
   * @param {number} radius
   */
  drawCircle(x, y, radius) {
    required(radius, "radius");
    const r = Number(radius);
    this.#roundRect(x - r, y - r, Number(x) + r, Number(y) + r, r, r);
  }

  /**
   * @param {number} x The top left corner of its box.
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  drawEllipse(x, y, width, height) {
    required(height, "height");
    this.drawRoundRect(x, y, width, height, width, height);
  }

  /**
   * Draws a path that is filled by itself, in the current colour. It ends at an unknown command or with the data.
   * @param {ArrayLike<number>} commands Each a GraphicsPathCommand.
   * @param {ArrayLike<number>} data
   * @param {string} [winding] "evenOdd" or "nonZero".
   */
  drawPath(commands, data, winding = "evenOdd") {
    checkVector(commands, "commands");
    const numbers = Array.from(checkVector(data, "data"));
    const nonZero = oneOf(winding, Object.values(GraphicsPathWinding), "winding") === "nonZero";
    if (commands.length === 0) return;
    if (numbers.length % 2 !== 0) throw flashError(ArgumentError, 2004, "data must hold pairs of numbers.");
    const drawing = this.#drawing;
    drawing.beginFill(drawing.fillColor, nonZero);
    let end = 0;
    for (const command of Array.from(commands, (value) => value | 0)) {
      const [skipped, used] = COMMAND_DATA[command] ?? [Infinity, 0];
      end += skipped + used;
      if (end > numbers.length) break;
      if (command === GraphicsPathCommand.MOVE_TO || command === GraphicsPathCommand.WIDE_MOVE_TO) {
        drawing.moveTo(toTwips(numbers[end - 2]), toTwips(numbers[end - 1]));
      } else if (used > 0) {
        this.#drawTo(numbers.slice(end - used, end));
      }
    }
    drawing.beginFill(drawing.fillColor);
  }

  /** @param {number[]} pixels */
  #drawTo(pixels) {
    this.#drawing.drawTo(pixels.map(toTwips));
  }

  /**
   * Clockwise from the right side.
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   * @param {number} across The corners' radii.
   * @param {number} down
   */
  #roundRect(left, top, right, bottom, across, down) {
    const backwards = [...CORNER].reverse();
    const corners = [
      CORNER.flatMap(([u, v]) => [right - across * u, bottom - down * v]),
      backwards.flatMap(([u, v]) => [left + across * u, bottom - down * v]),
      CORNER.flatMap(([u, v]) => [left + across * u, top + down * v]),
      backwards.flatMap(([u, v]) => [right - across * u, top + down * v]),
    ];
    this.moveTo(corners[0][0], corners[0][1]);
    corners.forEach((corner, i) => {
      this.#drawTo(corner.slice(2, 6));
      this.#drawTo(corner.slice(6));
      this.#drawTo(corners[(i + 1) % 4].slice(0, 2));
    });
  }
}

refuseMethods(
  Graphics.prototype,
  "Graphics",
  `beginBitmapFill beginGradientFill beginShaderFill drawGraphicsData drawRoundRectComplex drawTriangles
  lineBitmapStyle lineGradientStyle lineShaderStyle readGraphicsData`,
);

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(size: number, side: number) => number} A corner's size: no more than its side, and of that sign. */
const within = (size, side) => Math.sign(side) * Math.min(Math.abs(size) || 0, Math.abs(side));

/** @type {(color: number, alpha: number) => number} */
const argb = (color, alpha) => (((clamp(alpha, 0, 1) * 255) << 24) | (color & 0xffffff)) >>> 0;
