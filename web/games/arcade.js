// What every game shares: keys, touch buttons, pausing, and the curtain with its Play button.
/** @import { Stage } from "../stage/stage.js" */
import { element, pixelText } from "../page/dom.js";

/**
 * @typedef {object} Action
 * @property {string[]} keys Values of `KeyboardEvent.key`, in lower case.
 * @property {string} [pad] The face of its touch button.
 * @property {() => void} [press]
 * @property {number} [repeat] While it is held, `press` is called again every so many ticks.
 */

/** Ticks before a held key starts to repeat. */
const REPEAT_DELAY = 11;

/**
 * A game with `tick` runs in real time, so it waits behind the curtain until the visitor is ready.
 * @param {Stage} stage
 * @param {Record<string, Action>} actions
 * @param {() => void} [tick]
 */
export function arcade(stage, actions, tick) {
  const { canvas, signal } = stage;
  /** The keys and pointers that are down. @type {Map<string | number, { name: string, ticks: number }>} */
  const down = new Map();
  const message = element("div", { role: "status" });
  const button = element("button", { type: "button", class: "primary" });
  const curtain = element(
    "div",
    { class: "curtain", hidden: "" },
    element("div", { class: "dialog" }, message, button),
  );
  /** @type {(() => void) | undefined} */
  let onResume;

  /**
   * Stops play behind a message.
   * @param {string} title
   * @param {string} detail
   * @param {string} label
   * @param {() => void} [then]
   */
  function halt(title, detail, label, then) {
    down.clear();
    curtain.hidden = false;
    message.replaceChildren(pixelText(title), element("p", {}, detail));
    button.textContent = label;
    onResume = then;
  }
  function resume() {
    curtain.hidden = true;
    canvas.focus({ preventScroll: true });
  }
  function pause() {
    if (tick && curtain.hidden) halt("Paused", "Enter goes on.", "Resume");
  }
  button.addEventListener("click", () => {
    resume();
    onResume?.();
    stage.screen.scrollIntoView({ block: "nearest" });
    pad.scrollIntoView({ block: "nearest" });
  });

  /** @param {string | number} source @param {string} name */
  function press(source, name) {
    if (!curtain.hidden || down.has(source)) return;
    down.set(source, { name, ticks: 0 });
    actions[name].press?.();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // Keys reach the game without a click on it, but never from a link, a form control or the code.
    const free = event.target instanceof Element && event.target.matches("body, main, canvas");
    if (!free || !canvas.isConnected || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const name = Object.keys(actions).find((each) => actions[each].keys.includes(key));
    if (key === "escape") pause();
    else if (key === "enter" && !curtain.hidden) button.click();
    else if (name && (curtain.hidden || event.repeat)) press(event.code, name);
    else return;
    event.preventDefault();
  }
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("keyup", (event) => down.delete(event.code), { signal });
  const onBlur = () => {
    down.clear();
    pause();
  };
  addEventListener("blur", onBlur, { signal });

  const pad = element("div", { class: "pad" });
  for (const [name, action] of Object.entries(actions)) {
    if (!action.pad) continue;
    const key = element("button", { type: "button", tabindex: -1, "aria-label": name }, action.pad);
    key.addEventListener("pointerdown", (event) => {
      key.setPointerCapture(event.pointerId);
      press(event.pointerId, name);
    });
    key.addEventListener("lostpointercapture", (event) => down.delete(event.pointerId));
    for (const type of ["mousedown", "contextmenu"])
      key.addEventListener(type, (event) => event.preventDefault());
    pad.append(key);
  }
  stage.screen.append(curtain);
  if (pad.hasChildNodes()) stage.screen.after(pad);
  if (tick) {
    const pauseButton = element("button", { type: "button", class: "pause" }, "Pause");
    pauseButton.addEventListener("click", pause);
    pauseButton.addEventListener("mousedown", (event) => event.preventDefault());
    stage.panel.readouts.append(pauseButton);
  }

  return {
    halt,
    resume,
    /** 1 while an action is held, else 0. @param {string} name */
    held: (name) => Number([...down.values()].some((each) => each.name === name)),
    update() {
      for (const held of down.values()) {
        const { repeat, press } = actions[held.name];
        if (repeat && ++held.ticks >= REPEAT_DELAY && (held.ticks - REPEAT_DELAY) % repeat === 0) press?.();
      }
      if (curtain.hidden) tick?.();
    },
  };
}
