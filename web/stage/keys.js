// Decides who gets a key: the stage, with no need of a click on it, unless a control or the page has a use for it.
/** @import { Vec } from "hittest" */
/** @import { Stage } from "./stage.js" */

/** @type {Record<string, Vec>} */
export const ARROWS = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

/** @param {string} key */
const scrolls = (key) => key in ARROWS || key === " ";

/** Whether the focused element has its own use for a key. @param {EventTarget | null} target @param {string} key */
export function keepsKey(target, key) {
  if (!(target instanceof Element) || key === "escape") return false;
  if (target.matches("a")) return key === "enter";
  if (target.matches("button")) return key === "enter" || key === " ";
  if (target.matches("input, pre")) return scrolls(key);
  return target.matches("select");
}

/** @param {Element} element */
function isOffScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom <= 0 || top >= innerHeight;
}

/** A control that was worked by pointer gives the focus back, or it would go on taking the keys. @param {Stage} stage */
function returnFocus({ canvas, panel: { controls } }) {
  let byPointer = false;
  for (const type of ["pointerdown", "keydown"]) {
    controls.addEventListener(type, () => {
      byPointer = type === "pointerdown";
    });
  }
  for (const type of ["click", "change"]) {
    controls.addEventListener(type, ({ target }) => {
      // A click on a list only opens the list.
      const isDone = type === "change" || (target instanceof Element && target.matches("button, input"));
      if (byPointer && isDone) canvas.focus({ preventScroll: true });
    });
  }
}

/**
 * @param {Stage} stage
 * @param {(key: string, event: KeyboardEvent) => boolean} use Takes `event.key` in lower case, and says whether
 *   the scene has a use for that key.
 */
export function onKey(stage, use) {
  const { canvas, signal } = stage;
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key.toLowerCase();
    const withModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!canvas.isConnected || withModifier || keepsKey(event.target, key)) return;
    if (scrolls(key) && isOffScreen(canvas)) return;
    if (!use(key, event)) return;
    event.preventDefault();
    stage.redraw();
  };
  document.addEventListener("keydown", onKeyDown, { signal });
  returnFocus(stage);
}
