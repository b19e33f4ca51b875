// The labelled controls and readouts under a stage, all of them native form elements.
import { element, setText } from "../page/dom.js";

let radioGroups = 0;

export class Panel {
  readouts = element("div", { class: "readouts" });
  controls = element("div", { class: "controls" });

  /**
   * @param {string} label
   * @param {{ min: number, max: number, value: number, step?: number, unit?: string }} range
   * @param {() => void} [onChange]
   */
  slider(label, { min, max, value, step = 1, unit = "" }, onChange) {
    const input = element("input", { type: "range", min, max, step, value, "aria-label": label });
    const shown = element("b", { "aria-hidden": "true" });
    const show = () => setText(shown, `${input.valueAsNumber.toLocaleString("en")} ${unit}`);
    show();
    input.addEventListener("input", () => {
      show();
      onChange?.();
    });
    this.controls.append(
      element("label", { class: "slider" }, element("span", { class: "caption" }, label, shown), input),
    );
    return {
      get value() {
        return input.valueAsNumber;
      },
      set value(next) {
        input.valueAsNumber = next;
        show();
      },
    };
  }

  /**
   * A row of radio buttons.
   * @param {string} label @param {string[]} options @param {() => void} [onChange]
   */
  choice(label, options, onChange, initial = options[0]) {
    const group = element("fieldset", {}, element("legend", {}, label));
    const state = {
      value: initial,
      /** For a choice that another setting makes moot. @param {boolean} moot */
      disable(moot) {
        group.disabled = moot;
      },
    };
    const name = `choice-${radioGroups++}`;
    const buttons = options.map((value) => {
      const input = element("input", { type: "radio", name });
      input.checked = value === initial;
      input.addEventListener("input", () => {
        state.value = value;
        onChange?.();
      });
      return element("label", {}, input, element("span", {}, value));
    });
    group.append(element("div", { class: "choice" }, ...buttons));
    this.controls.append(group);
    return state;
  }

  /** @param {string} label @param {string[]} options @param {string} initial @param {() => void} onChange */
  select(label, options, initial, onChange) {
    const select = element("select", { "aria-label": label }, ...options.map((text) => new Option(text)));
    select.value = initial;
    select.addEventListener("input", onChange);
    this.controls.append(element("label", {}, element("span", { class: "caption" }, label), select));
    return select;
  }

  /** @param {string} label @param {() => void} onClick */
  button(label, onClick) {
    const button = element("button", { type: "button" }, label);
    button.addEventListener("click", onClick);
    const last = this.controls.lastElementChild;
    const row = last?.matches(".buttons") ? last : element("div", { class: "buttons" });
    this.controls.append(row);
    row.append(button);
    return button;
  }

  /** A button that reads Pause or Play, and is as wide either way. @param {boolean} paused At first. */
  pauseButton(paused) {
    const state = {
      get paused() {
        return paused;
      },
      set paused(value) {
        paused = value;
        button.textContent = paused ? "Play" : "Pause";
      },
    };
    const button = this.button(paused ? "Play" : "Pause", () => {
      state.paused = !paused;
    });
    button.classList.add("toggle");
    return state;
  }

  /**
   * A value that may change every frame, and so is not announced.
   * @param {string} label
   * @param {number} [room] Characters to reserve, so that a longer value does not push the controls about.
   */
  readout(label, room = 5) {
    const output = this.#output(label, "off");
    output.style.minWidth = `${room}ch`;
    return (/** @type {string | number} */ value) => setText(output, value.toLocaleString("en"));
  }

  /** Says in words whether a thing is hit, for those who cannot see it dim. @param {string} label */
  lamp(label) {
    const output = this.#output(label, "polite");
    return (/** @type {boolean} */ hit) => {
      setText(output, hit ? "hit" : "clear");
      output.className = hit ? "lamp lit" : "lamp";
    };
  }

  /** @param {string} label @param {"off" | "polite"} live */
  #output(label, live) {
    const output = element("output", { "aria-label": label, "aria-live": live });
    this.readouts.append(element("div", {}, element("span", { "aria-hidden": "true" }, label), output));
    return output;
  }
}
