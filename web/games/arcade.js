// What every game shares: keys, touch buttons, pausing, and the curtain with its Play button.
/** @import { Stage } from "../stage/stage.js" */
import { element, pixelText } from "../page/dom.js";
import { keepsKey, onKey } from "../stage/keys.js";
import { touchPad } from "./pad.js";

/**
 * @typedef {object} Action
 * @property {string[]} keys Values of `KeyboardEvent.key`, in lower case.
 * @property {string} [pad] The face of its touch button: an arrow, or a short word.
 * @property {boolean} [latches] Its touch button stays down from one tap to the next.
 * @property {() => void} [press]
 * @property {number} [repeat] While it is held, `press` is called again every so many ticks.
 * @property {boolean} [resumes] It works behind the curtain too, and lifts it.
 */

/** Ticks before a held key starts to repeat. */
const REPEAT_DELAY = 11;

/**
 * A game with `tick` runs in real time, so it waits behind the curtain until the visitor is ready.
 * @param {Stage} stage
 * @param {Record<string, Action>} actions
 * @param {() => void} [tick]
 * @param {{ element: HTMLElement }[]} [sticks] For the left thumb and the right.
 */
export function arcade(stage, actions, tick, sticks = []) {
  const { canvas, screen, panel, signal } = stage;
  /** The keys and pointers that are down. @type {Map<string | number, { name: string, ticks: number }>} */
  const down = new Map();
  const message = element("div", { role: "status" });
  const button = element("button", { type: "button", class: "primary" });
  const hint = element("p", { class: "keys" }, "or press Enter");
  const curtain = element(
    "div",
    { class: "curtain", hidden: "" },
    element("div", { class: "dialog" }, message, button, hint),
  );
  /** All that must be in view during play. */
  const cabinet = element("div", { class: "cabinet" });
  /** @type {(() => void) | undefined} */
  let onResume;
  const takeFocus = () => canvas.focus({ preventScroll: true });
  const reveal = () => cabinet.scrollIntoView({ block: "nearest" });

  /**
   * Stops play behind a message. The curtain itself says that Enter goes on, where there is a keyboard.
   * @param {string} title
   * @param {string} detail
   * @param {string} label
   * @param {() => void} [then]
   */
  function halt(title, detail, label, then) {
    down.clear();
    stage.letGo();
    curtain.hidden = false;
    message.replaceChildren(pixelText(title), element("p", {}, detail));
    button.textContent = label;
    onResume = then;
    // Not the button: a key that is still being hammered would press it.
    if (keepsKey(document.activeElement, "enter")) takeFocus();
  }
  /** Lifts the curtain. */
  function resume() {
    if (curtain.contains(document.activeElement)) takeFocus();
    curtain.hidden = true;
  }
  function pause() {
    if (tick && curtain.hidden) halt("Paused", "", "Resume");
  }
  button.addEventListener("click", () => {
    takeFocus();
    resume();
    onResume?.();
    reveal();
  });

  /** @param {string | number} source @param {string} name */
  function press(source, name) {
    if (!curtain.hidden && actions[name].resumes) resume();
    if (!curtain.hidden || down.has(source)) return;
    down.set(source, { name, ticks: 0 });
    actions[name].press?.();
  }

  onKey(stage, (key, event) => {
    const name = Object.keys(actions).find((each) => actions[each].keys.includes(key));
    if (key === "escape") pause();
    else if (key === "enter" && !curtain.hidden && !event.repeat) button.click();
    else if (!name) return false;
    else if (curtain.hidden || !event.repeat) press(event.code, name);
    return true;
  });
  document.addEventListener("keyup", (event) => down.delete(event.code), { signal });
  // The curtain promises Enter only while no link or other control would take it.
  for (const type of ["focusin", "focusout"]) {
    const onFocus = (/** @type {Event} */ { target }) => {
      const taken = type === "focusin" && target !== button && keepsKey(target, "enter");
      hint.style.visibility = taken ? "hidden" : "";
    };
    document.addEventListener(type, onFocus, { signal });
  }
  const onBlur = () => {
    down.clear();
    pause();
  };
  addEventListener("blur", onBlur, { signal });
  matchMedia("(orientation: landscape)").addEventListener("change", () => curtain.hidden && reveal(), {
    signal,
  });

  const { pad, latched } = touchPad(actions, sticks, {
    press,
    release: (pointerId) => down.delete(pointerId),
  });
  // A game without a curtain has no Play button to bring it into view, so its first touch does.
  for (const part of tick ? [] : [pad, canvas]) part.addEventListener("touchend", reveal);
  screen.append(curtain);
  screen.before(cabinet);
  cabinet.append(screen, ...(pad.hasChildNodes() ? [pad] : []), panel.readouts, panel.controls);
  if (tick) {
    const pauseButton = element("button", { type: "button", class: "pause" }, "Pause");
    pauseButton.addEventListener("click", () => {
      pause();
      takeFocus();
    });
    panel.readouts.append(pauseButton);
  }

  return {
    halt,
    resume,
    /** 1 while an action is held, else 0. @param {string} name */
    held: (name) => Number(latched[name]?.on || [...down.values()].some((each) => each.name === name)),
    update() {
      for (const held of down.values()) {
        const { repeat, press } = actions[held.name];
        if (repeat && ++held.ticks >= REPEAT_DELAY && (held.ticks - REPEAT_DELAY) % repeat === 0) press?.();
      }
      if (curtain.hidden) tick?.();
    },
  };
}
