// What a Graphics has drawn: a stack of filled and stroked paths, built by Flash's rules for the pen.

import { boxHolds, grow, NO_BOX, union } from "../geom/twips.js";
import { CONTROL, fillHolds, LINE, MOVE, pathBox, strokeHolds } from "../paths.js";

/** @import { Vec } from "../../index.js" */
/** @import { Box } from "../geom/twips.js" */

/**
 * @typedef {object} Stroke
 * @property {number} width In twips.
 * @property {number} color 0xAARRGGBB.
 * @property {boolean} hinted
 * @property {boolean} scales Whether it is drawn thicker when the object is scaled up.
 * @property {CanvasLineCap} cap
 * @property {CanvasLineJoin} join
 * @property {number} miterLimit
 */

/**
 * A fill of colour null is not painted or hit. It holds the lines drawn between fills, which count in bounds.
 * @typedef {{ color: number | null, nonZero: boolean }} Fill
 */

/** @typedef {{ style: Fill | Stroke, path: Float64Array, box: Box }} Layer The box leaves out a stroke's width. */

/** A curve's extreme is found from inside. This margin keeps one that is a whole twip from being cut short. */
const EXTREME_MARGIN = 1e-6;

/**
 * @param {Box} box
 * @returns {Box}
 */
function cutToTwips({ left, top, right, bottom }) {
  /** @type {(value: number) => number} */
  const cut = (value) => Math.trunc(value + Math.sign(value) * EXTREME_MARGIN) + 0;
  return { left: cut(left), top: cut(top), right: cut(right), bottom: cut(bottom) };
}

/** A layer under construction. */
class Trace {
  /** @type {number[]} */
  nodes = [];
  /** @type {Layer | null} Made when first needed, and kept until the next line. */
  layer = null;
  /** Whether the next line goes on from the last. */
  joined = false;

  /** @param {Fill | Stroke} style */
  constructor(style) {
    this.style = style;
  }

  /**
   * @param {Vec} pen
   * @param {number[]} points Any control points, then the end, as x and y in turn.
   */
  add(pen, points) {
    if (!this.joined) this.nodes.push(pen.x, pen.y, MOVE);
    for (let i = 0; i < points.length; i += 2) {
      this.nodes.push(points[i], points[i + 1], i + 2 < points.length ? CONTROL : LINE);
    }
    this.joined = true;
    this.layer = null;
  }

  copy() {
    return Object.assign(new Trace(this.style), { nodes: [...this.nodes], joined: this.joined });
  }

  finish() {
    if (!this.layer) {
      const path = Float64Array.from(this.nodes);
      this.layer = { style: this.style, path, box: cutToTwips(pathBox(path)) };
    }
    return this.layer;
  }
}

export class Drawing {
  /** @type {number | null} */
  fillColor = null;
  #fill = new Trace({ color: null, nonZero: false });
  /** @type {Trace | null} */
  #stroke = null;
  /** Back to front. */
  #traces = [this.#fill];
  #pen = { x: 0, y: 0 };
  /** Where the open subpath began. */
  #start = this.#pen;
  /** @type {{ layers: Layer[], edgeBox: Box, strokeBox: Box } | null} */
  #finished = null;

  clear() {
    this.copyFrom(new Drawing());
  }

  /** @param {Drawing} source */
  copyFrom(source) {
    const traces = source.#traces.map((trace) => trace.copy());
    this.fillColor = source.fillColor;
    this.#fill = traces[source.#traces.indexOf(source.#fill)];
    this.#stroke = source.#stroke && traces[source.#traces.indexOf(source.#stroke)];
    this.#traces = traces;
    this.#pen = source.#pen;
    this.#start = source.#start;
    this.#finished = null;
  }

  /** @param {number | null} color Null only ends the open fill. The pen stays where it is. */
  beginFill(color, nonZero = false) {
    this.#close(this.#stroke);
    this.#start = this.#pen;
    this.fillColor = color;
    this.#fill = this.#open({ color, nonZero });
    // The stroke goes on in a new layer, in front of the new fill.
    this.#stroke &&= this.#open(this.#stroke.style);
  }

  /** @param {Stroke | null} style */
  setStroke(style) {
    this.#stroke = style && this.#open(style);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    this.#close(this.#stroke);
    this.#start = this.#pen = { x, y };
    this.#fill.joined = false;
    if (this.#stroke) this.#stroke.joined = false;
    this.#finished = null;
  }

  /** @param {number[]} points Any control points, then the end, as x and y in turn. */
  drawTo(points) {
    this.#fill.add(this.#pen, points);
    this.#stroke?.add(this.#pen, points);
    this.#pen = { x: points[points.length - 2], y: points[points.length - 1] };
    this.#finished = null;
  }

  /** What is painted and hit, back to front. */
  get layers() {
    return this.#finish().layers;
  }

  /** @param {boolean} withStrokes */
  box(withStrokes) {
    return withStrokes ? this.#finish().strokeBox : this.#finish().edgeBox;
  }

  /**
   * @param {Vec} point
   * @param {number} leastWidth Thinner strokes are hit as this thick.
   */
  holds(point, leastWidth) {
    return this.layers.some(({ style, path, box }) => {
      if ("nonZero" in style) return boxHolds(box, point) && fillHolds(path, style.nonZero, point);
      const radius = Math.max(style.width, leastWidth) / 2;
      return boxHolds(grow(box, radius), point) && strokeHolds(path, radius, point);
    });
  }

  /** @param {Fill | Stroke} style */
  #open(style) {
    const trace = new Trace(style);
    this.#traces.push(trace);
    this.#finished = null;
    return trace;
  }

  /**
   * A fill closes its subpaths by itself, and the closing edge is stroked like any other.
   * @param {Trace | null} stroke
   */
  #close(stroke) {
    const { x, y } = this.#start;
    if (this.fillColor !== null && (x !== this.#pen.x || y !== this.#pen.y)) stroke?.add(this.#pen, [x, y]);
  }

  #finish() {
    if (this.#finished) return this.#finished;
    // An open fill shows as closed, but later lines go on from the pen: so close a copy of its stroke.
    const closed = this.#stroke?.copy() ?? null;
    this.#close(closed);
    const layers = [];
    let edgeBox = NO_BOX;
    let strokeBox = NO_BOX;
    for (const open of this.#traces) {
      const trace = closed && open === this.#stroke ? closed : open;
      if (trace.nodes.length === 0) continue;
      const layer = trace.finish();
      const { style, box } = layer;
      if (style.color !== null) layers.push(layer);
      edgeBox = union(edgeBox, box);
      strokeBox = union(strokeBox, "width" in style ? grow(box, style.width >> 1) : box);
    }
    this.#finished = { layers, edgeBox, strokeBox };
    return this.#finished;
  }
}
