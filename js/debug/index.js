// `hittest/debug`: draws shapes, contacts and whole worlds on a 2D context or an engine's Graphics.

import { translation } from "../common/matrix.js";
import { known, optional } from "../core/options.js";
import { matrixOf, World } from "../index.js";
import { contextOfGraphics } from "./graphics.js";
import { ARROW_LENGTH, paintArrow, paintDot, paintOneWay, paintShape } from "./paint.js";
import { sees, viewOf } from "./view.js";

/** @import { Body, Bounds, Pose, Shape, Vec } from "../index.js" */
/** @import { Pen } from "./paint.js" */
/** @typedef {import("./view.js").Context} Context */
/** @typedef {{ fillTriangle: unknown } | { poly: unknown } | { drawPolygon: unknown }} Graphics Of Phaser or PixiJS. */

/**
 * @typedef {object} Style
 * @property {string | number | null} [fill] A CSS colour or 0xRRGGBB, or null for no fill.
 * @property {string | number | null} [stroke] A CSS colour or 0xRRGGBB, or null for no outline.
 * @property {number} [lineWidth] In the context's units, whatever the pose's scale. Default 1.
 */

const WORLD_OPTIONS = /* @__PURE__ */ known("style", "contacts", "bounds", "view");
const STYLE_OPTIONS = /* @__PURE__ */ known("fill", "stroke", "lineWidth");

const IDENTITY = translation(0, 0);

const MOVING = { fill: "#2f81f740", stroke: "#2f81f7" };
const STATIC = { fill: "#8b949e40", stroke: "#8b949e" };
const SENSOR = { fill: "#2da44e20", stroke: "#2da44e" };
const COLLIDING = { fill: "#f8514940", stroke: "#f85149" };
const CONTACT = { fill: "#f0a500", stroke: "#f0a500" };

/**
 * @param {Context | Graphics} target
 * @returns {Context}
 */
function contextOf(target) {
  const context = /** @type {Context} */ (contextOfGraphics(target) ?? target);
  if (typeof context?.beginPath === "function") return context;
  throw new TypeError(
    'context must be a 2D context, such as canvas.getContext("2d"), or a Graphics of Phaser or PixiJS',
  );
}

/** @param {Bounds | undefined} view */
function checkView(view) {
  if (view === undefined || (Number.isFinite(view?.x + view?.y) && view.width >= 0 && view.height >= 0))
    return;
  throw new TypeError("options.view must be a rectangle: { x, y, width, height }");
}

/**
 * @param {string | number | null} colour
 * @returns {string | null} As CSS.
 */
function css(colour) {
  return typeof colour === "number" ? `#${(colour & 0xffffff).toString(16).padStart(6, "0")}` : colour;
}

/** @param {Style} style */
function checkStyle(style) {
  if (typeof style !== "object" || style === null) {
    throw new TypeError("style must be an object with fill, stroke or lineWidth");
  }
  const { lineWidth = 1 } = optional(style, STYLE_OPTIONS);
  if (typeof lineWidth !== "number") throw new TypeError("style.lineWidth must be a number");
  if (!(lineWidth >= 0 && lineWidth < Infinity)) {
    throw new RangeError(`style.lineWidth must be finite and not negative, got ${lineWidth}`);
  }
}

/**
 * Runs `draw` in a style, and leaves the context as it was.
 * @param {Context} context
 * @param {Style} style
 * @param {{ fill: string, stroke: string }} usual
 * @param {(pen: Pen) => void} draw
 */
function withPen(context, style, usual, draw) {
  checkStyle(style);
  const { fill: givenFill = usual.fill, stroke: givenStroke = usual.stroke, lineWidth = 1 } = style;
  const [fill, stroke] = [css(givenFill), css(givenStroke)];
  context.save();
  try {
    if (fill) context.fillStyle = fill;
    if (stroke) context.strokeStyle = stroke;
    context.lineWidth = lineWidth;
    context.lineJoin = "round";
    draw({ context, fills: Boolean(fill), strokes: Boolean(stroke) && lineWidth > 0, lineWidth });
  } finally {
    context.restore();
  }
}

/**
 * Draws any shape under any pose, through the context's own transform.
 * @param {Context | Graphics} target
 * @param {Shape} shape
 * @param {Pose} [pose]
 * @param {Style} [style]
 */
export function drawShape(target, shape, pose = IDENTITY, style = {}) {
  const context = contextOf(target);
  if (typeof shape?.bounds !== "function" || typeof shape.kind !== "string") {
    throw new TypeError("shape must be a shape, such as circle(10) or body.shape");
  }
  shape.bounds(pose); // Refuses what the queries refuse, such as a disposed shape.
  withPen(context, style, MOVING, (pen) => paintShape(pen, shape, matrixOf(pose)));
}

/**
 * Draws a contact or a hit: a dot at its point and an arrow along its normal, at least as long as its depth.
 * A miss draws nothing.
 * @param {Context | Graphics} target
 * @param {{ point: Vec, normal: Vec, depth?: number } | null} contact
 * @param {Style} [style]
 */
export function drawContact(target, contact, style = {}) {
  const context = contextOf(target);
  if (contact === null) return checkStyle(style);
  if (!contact?.point || !contact.normal) throw new TypeError("contact must have a point and a normal");
  withPen(context, style, CONTACT, (pen) => {
    paintDot(pen, contact.point);
    paintArrow(
      pen,
      contact.point,
      contact.normal,
      Math.max(contact.depth ?? 0, ARROW_LENGTH * pen.lineWidth),
    );
  });
}

/**
 * @param {Body<unknown>} body
 * @param {boolean} colliding
 */
function usualColours(body, colliding) {
  if (body.sensor) return colliding ? { ...SENSOR, stroke: COLLIDING.stroke } : SENSOR;
  if (body.static) return STATIC;
  return colliding ? COLLIDING : MOVING;
}

/** @param {Body<unknown>} body */
const isSwept = (body) => body.fast || body.turning;

/**
 * Draws the enabled bodies and the contacts of the last step's pairs. It only reads the world.
 * @template T
 * @param {Context | Graphics} target
 * @param {World<T>} world
 * @param {object} [options]
 * @param {Style | ((body: Body<T>, colliding: boolean) => Style | null | undefined)} [options.style]
 *   A function hides a body by returning null.
 * @param {boolean} [options.contacts] Default true.
 * @param {boolean} [options.bounds] Draw each body's bounding box too.
 * @param {Bounds} [options.view] The part of the world that is seen. By default, all that falls on a context's canvas.
 */
export function drawWorld(target, world, options) {
  const { style = {}, contacts = true, bounds = false, view: area } = optional(options, WORLD_OPTIONS);
  const context = contextOf(target);
  if (!(world instanceof World)) throw new TypeError("world must be a World");
  checkView(area);
  if (typeof style !== "function" && style !== null) checkStyle(style);
  /** @type {[Body<T>, Body<T>][]} */
  const pairs = [];
  world.eachPair((a, b) => void pairs.push([a, b]));
  const colliding = new Set(pairs.flat());
  const view = viewOf(context, IDENTITY, area);
  const drawn = new Set();

  for (const body of world) {
    if (!body.enabled) continue;
    const chosen = typeof style === "function" ? style(body, colliding.has(body)) : style;
    if (chosen === null) continue;
    const box = body.bounds();
    if (!sees(view, box, ARROW_LENGTH * (chosen?.lineWidth ?? 1))) continue;
    drawn.add(body);
    withPen(context, chosen ?? {}, usualColours(body, colliding.has(body)), (pen) => {
      paintShape({ ...pen, area }, body.shape, matrixOf(body));
      if (body.oneWay) paintOneWay(pen, box, body.oneWay);
      if (bounds && pen.strokes) context.strokeRect(box.x, box.y, box.width, box.height);
    });
  }

  if (!contacts) return;
  const contactStyle = typeof style === "function" ? {} : { lineWidth: style?.lineWidth };
  for (const [a, b] of pairs) {
    if (!drawn.has(a) && !drawn.has(b)) continue;
    // A swept body may have passed right through, and then only the impact is left to show.
    const contact = world.contact(a, b) ?? ([a, b].some(isSwept) ? world.impact(a, b) : null);
    drawContact(context, contact, contactStyle);
  }
}
