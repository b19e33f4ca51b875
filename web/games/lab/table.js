// The lab's results: a row for each method, with a bar for its time. The rows also choose the method on show.
import { ink } from "../../art/palette.js";
import { clamp } from "../../art/pixels.js";
import { element, setText } from "../../page/dom.js";

/** @type {Record<string, { how: string, color: string }>} */
const LEGEND = {
  Grid: { how: "cells, by hand", color: ink.orange },
  Box: { how: "World of boxes", color: ink.blue },
  Circle: { how: "World of circles", color: ink.green },
  Pixel: { how: "every pair of masks", color: ink.pink },
  Combined: { how: "World of masks", color: ink.violet },
  Fast: { how: "the same, swept", color: ink.cyan },
};
/** The bars share one logarithmic scale, from a microsecond to 100 ms. */
const [SHORTEST_MS, DECADES] = [0.001, 5];

/** Two or three figures, however short the time. @param {number} ms */
export function duration(ms) {
  const [amount, unit] = ms < 0.9995 ? [ms * 1000, "µs"] : [ms, "ms"];
  return `${amount.toFixed(amount < 10 ? 1 : 0)} ${unit}`;
}

/** @param {string} name @param {HTMLInputElement} radio */
function createRow(name, radio) {
  const { how, color } = LEGEND[name];
  const label = element("label", {}, radio, element("span", {}, name, " ", element("small", {}, how)));
  const [bar, time] = [element("div", { class: "bar" }), element("b")];
  bar.style.background = color;
  const plot = element("td", { class: "plot" }, time, element("div", { class: "scale" }, bar));
  const counts = [element("td"), element("td"), element("td")];
  const excuse = element("td", { class: "excuse", colspan: 1 + counts.length });
  const heading = element("th", { scope: "row" }, label);
  const tr = element("tr");
  return {
    tr,
    /** Empties the row, or fills it with the reason why it has no figures. @param {string} reason */
    reset(reason) {
      setText(excuse, reason);
      for (const cell of [time, ...counts]) setText(cell, "…");
      bar.style.width = "0";
      // The heading stays put, or its radio button would lose the focus.
      if (!heading.parentNode) tr.append(heading);
      while (heading.nextSibling) heading.nextSibling.remove();
      tr.append(...(reason ? [excuse] : [plot, ...counts]));
    },
    /** @param {number} ms */
    showTime(ms) {
      setText(time, duration(ms));
      bar.style.width = `${clamp(Math.log10(ms / SHORTEST_MS) / DECADES, 0.01, 1) * 100}%`;
    },
    /** @param {number[]} figures Hits, false hits and missed hits. */
    showCounts(figures) {
      for (const [index, cell] of counts.entries()) setText(cell, figures[index].toLocaleString("en"));
    },
  };
}

/** @param {string[]} names @param {string} initial */
export function resultsTable(names, initial) {
  const radios = names.map((value) =>
    element("input", { type: "radio", name: "method", value, "aria-label": value }),
  );
  radios[names.indexOf(initial)].checked = true;
  const rows = Object.fromEntries(names.map((name, index) => [name, createRow(name, radios[index])]));
  const headings = ["Method", "Time a frame", "Hits", "False", "Missed"].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const ticks = Array.from({ length: DECADES + 1 }, (_, decade) =>
    element("small", {}, duration(SHORTEST_MS * 10 ** decade).replace(".0", "")),
  );
  headings[1].append(element("div", { class: "ticks" }, ...ticks));
  const note = element("caption");
  const head = element("thead", {}, element("tr", {}, ...headings));
  const body = element("tbody", {}, ...Object.values(rows).map(({ tr }) => tr));
  const markChosen = () => {
    for (const { value, checked } of radios) rows[value].tr.classList.toggle("chosen", checked);
  };
  markChosen();
  body.addEventListener("input", markChosen);
  return {
    element: element("table", { class: "results" }, note, head, body),
    rows,
    /** @param {string} text */
    showNote: (text) => setText(note, text),
    get chosen() {
      return names[radios.findIndex((radio) => radio.checked)];
    },
  };
}
