// A game's touch buttons: arrows for the left thumb, and the rest for the right.
import { element } from "../page/dom.js";

/** @type {Record<string, string>} */
const DIRECTIONS = { "←": "left", "→": "right", "↑": "up", "↓": "down" };

/**
 * @param {Record<string, { pad?: string }>} actions
 * @param {(pointerId: number, name: string) => void} press
 * @param {(pointerId: number) => void} release
 */
export function touchPad(actions, press, release) {
  const [arrows, others] = ["arrows", "others"].map((name) => element("div", { class: name }));
  for (const [name, { pad: face }] of Object.entries(actions)) {
    if (!face) continue;
    const key = element("button", { type: "button", tabindex: -1, "aria-label": name }, face);
    key.addEventListener("pointerdown", (event) => {
      key.setPointerCapture(event.pointerId);
      press(event.pointerId, name);
    });
    key.addEventListener("lostpointercapture", (event) => release(event.pointerId));
    for (const type of ["mousedown", "contextmenu"])
      key.addEventListener(type, (event) => event.preventDefault());
    if (DIRECTIONS[face]) key.className = DIRECTIONS[face];
    (DIRECTIONS[face] ? arrows : others).append(key);
  }
  return element("div", { class: "pad" }, ...[arrows, others].filter((group) => group.hasChildNodes()));
}
