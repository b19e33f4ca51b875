// A game's touch controls: arrows or a stick for the left thumb, and the rest for the right.
/** @import { Vec } from "hittest" */
import { element } from "../page/dom.js";

/** @type {Record<string, string>} */
const DIRECTIONS = { "←": "left", "→": "right", "↑": "up", "↓": "down" };
/** The part of a stick's travel, round its middle, in which a resting thumb does nothing. */
const DEAD_ZONE = 0.2;

/** @typedef {{ press: (pointerId: number, name: string) => void, release: (pointerId: number) => void }} Listener */

/**
 * A thumb holds the button of its side that it last slid on to, so one that slips off the edge loses nothing.
 * @param {HTMLElement} side @param {Map<Element | null, string>} names Of the buttons. @param {Listener} listener
 */
function followThumbs(side, names, { press, release }) {
  /** @type {Map<number, Element | null>} */
  const thumbs = new Map();
  /** @param {PointerEvent} event */
  function lift({ pointerId }) {
    thumbs.get(pointerId)?.classList.remove("held");
    thumbs.delete(pointerId);
    release(pointerId);
  }
  /** @param {PointerEvent} event @param {Element | null} button */
  function land(event, button) {
    const name = names.get(button);
    if (!name || button === thumbs.get(event.pointerId)) return;
    lift(event);
    thumbs.set(event.pointerId, button);
    button?.classList.add("held");
    press(event.pointerId, name);
  }
  side.addEventListener("pointerdown", (event) => {
    const button = /** @type {Element} */ (event.target);
    button.setPointerCapture(event.pointerId);
    land(event, button);
  });
  side.addEventListener("pointermove", (event) => {
    if (thumbs.has(event.pointerId)) land(event, document.elementFromPoint(event.clientX, event.clientY));
  });
  side.addEventListener("lostpointercapture", lift);
}

/** A button that stays down from one tap to the next, which frees the thumb. @param {HTMLElement} button */
function latch(button) {
  const state = { on: false };
  button.setAttribute("aria-pressed", "false");
  button.addEventListener("pointerdown", () => {
    state.on = !state.on;
    button.setAttribute("aria-pressed", String(state.on));
  });
  return state;
}

/** A thumb stick. Its `tilt` is at most 1 long, and zero when it is let go. @param {string} name */
export function thumbStick(name) {
  const base = element(
    "div",
    { class: "stick", role: "img", "aria-label": `${name} stick` },
    element("b", {}, name),
  );
  const stick = { element: base, tilt: { x: 0, y: 0 } };
  /** @param {Vec} tilt */
  function lean(tilt) {
    stick.tilt = tilt;
    base.style.setProperty("--tilt-x", String(tilt.x));
    base.style.setProperty("--tilt-y", String(tilt.y));
  }
  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX, clientY }) {
    if (!base.hasPointerCapture(pointerId)) return;
    const { left, top, width } = base.getBoundingClientRect();
    const travel = width / 3;
    const [x, y] = [clientX - left, clientY - top].map((offset) => (offset - width / 2) / travel);
    const length = Math.hypot(x, y);
    const scale = length < DEAD_ZONE ? 0 : 1 / Math.max(1, length);
    lean({ x: x * scale, y: y * scale });
  }
  base.addEventListener("pointerdown", (event) => {
    base.setPointerCapture(event.pointerId);
    follow(event);
  });
  base.addEventListener("pointermove", follow);
  base.addEventListener("lostpointercapture", () => lean({ x: 0, y: 0 }));
  return stick;
}

/**
 * @param {Record<string, { pad?: string, latches?: boolean }>} actions
 * @param {{ element: HTMLElement }[]} sticks None, or the left one and the right one.
 * @param {Listener} listener
 */
export function touchPad(actions, sticks, listener) {
  const sides = ["arrows", "others"].map((name) => ({
    side: element("div", { class: name }),
    names: new Map(),
  }));
  /** @type {Record<string, { on: boolean }>} */
  const latched = {};
  for (const [name, { pad: face, latches }] of Object.entries(actions)) {
    if (!face) continue;
    const button = element("button", { type: "button", tabindex: -1, "aria-label": name }, face);
    const { side, names } = sides[DIRECTIONS[face] ? 0 : 1];
    if (DIRECTIONS[face]) button.className = DIRECTIONS[face];
    if (latches) latched[name] = latch(button);
    else names.set(button, name);
    side.append(button);
  }
  for (const [index, stick] of sticks.entries()) sides[index].side.append(stick.element);
  for (const { side, names } of sides) followThumbs(side, names, listener);
  const pad = element(
    "div",
    { class: "pad" },
    ...sides.map(({ side }) => side).filter((side) => side.hasChildNodes()),
  );
  for (const type of ["mousedown", "contextmenu"])
    pad.addEventListener(type, (event) => event.preventDefault());
  return { pad, latched };
}
