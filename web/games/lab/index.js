// The stress lab: its controls, its field, its plot of time per frame and its table of errors.
/** @import { Scene, Stage } from "../../stage/stage.js" */
import { canvasOf, DIM, drawLabel, drawLine } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { element, setText } from "../../page/dom.js";
import { prefersStillness } from "../../stage/stage.js";
import { compare, createCrowd, indexesOf, measure } from "./crowd.js";
import { METHODS } from "./rules.js";

const FIELD_HEIGHT = 420;
const PLOT = { x: 96, y: 450, width: 612, height: 80, frames: 204 };
/** Testing every pair of more things than this would freeze the page. */
const PIXEL_LIMIT = 1000;
/** Every so many frames, all methods run on the same frame to fill the table. */
const AUDIT_FRAMES = 20;
/** The table gives the median of so many timings. */
const TIMES_KEPT = 9;

/** @param {number[]} values @param {number} share */
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{ ms: number, color: string }[]} samples
 * @param {string} title
 */
function drawPlot(pen, samples, title) {
  const times = samples.map(({ ms }) => ms);
  // The scale ignores the slowest tenth, or one pause of the browser's would flatten the rest.
  const usual = quantile(times, 0.9);
  const top = 2 ** Math.max(0, Math.ceil(Math.log2(usual * 1.2)));
  const bottom = PLOT.y + PLOT.height;
  pen.fillStyle = ink.deep;
  pen.fillRect(0, FIELD_HEIGHT, PLOT.x + PLOT.width + 12, bottom);
  for (const share of [0, 0.5, 1]) {
    const y = bottom - share * PLOT.height;
    drawLine(pen, { x: PLOT.x, y }, { x: PLOT.x + PLOT.width, y }, ink.line);
    drawLabel(pen, `${top * share} ms`, PLOT.x - 8, y, { align: 1 });
  }
  const bar = PLOT.width / PLOT.frames;
  for (const [index, { ms, color }] of samples.entries()) {
    const height = Math.max(1, Math.min(1, ms / top) * PLOT.height);
    pen.fillStyle = color;
    pen.fillRect(PLOT.x + index * bar, bottom - height, bar - 0.6, height);
  }
  drawLabel(pen, title, PLOT.x + PLOT.width, FIELD_HEIGHT + 15, { color: ink.paper, align: 1 });
}

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { panel } = stage;
  const chosen = panel.choice("Method", Object.keys(METHODS), invalidate, "Box");
  const judge = panel.choice("Judge", ["Each frame", "Swept"], invalidate);
  const count = panel.slider("Objects", { min: 50, max: 5000, step: 50, value: 150 }, invalidate);
  const speed = panel.slider(
    "Speed",
    { min: 0, max: 40, step: 0.5, value: 0.5, unit: "px/frame" },
    invalidate,
  );
  const showExact = panel.readout("Exact hits");

  const colors = [ink.orange, ink.blue, ink.green, ink.pink, ink.violet];
  const rows = Object.entries(METHODS).map(([name, create], index) => {
    const cells = [0, 1, 2, 3].map(() => element("td"));
    const tr = element("tr", {}, element("th", { scope: "row" }, name), ...cells);
    return { name, create, cells, tr, color: colors[index] };
  });
  const headings = ["Method", "ms", "Hits", "False", "Missed"].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const body = element("tbody", {}, ...rows.map(({ tr }) => tr));
  const notice = element("p", { role: "alert" });
  panel.controls.append(
    notice,
    element("table", {}, element("thead", {}, element("tr", {}, ...headings)), body),
  );

  /** @type {{ ms: number, color: string }[]} */
  const samples = [];
  let verdict = compare([], []);
  let frame = 0;
  let changed = false;
  let due = true;
  if (prefersStillness()) speed.value = 0;
  let lab = setUp();

  /** A dragged slider fires many times a frame, so the lab is rebuilt at the next tick. */
  function invalidate() {
    changed = true;
  }

  function setUp() {
    const capped = chosen.value === "Pixel" && count.value > PIXEL_LIMIT;
    if (capped) count.value = PIXEL_LIMIT;
    setText(
      notice,
      capped ? `Pixel tests every pair, so it stops at ${PIXEL_LIMIT} objects. Try Combined.` : "",
    );
    const crowd = createCrowd(count.value, stage.width / FIELD_HEIGHT);
    // Unless it is chosen, the slowest method is scored only while that causes no stutter.
    const affordable = rows.filter(
      ({ name }) => name !== "Pixel" || name === chosen.value || count.value <= 300,
    );
    for (const row of rows) {
      for (const cell of row.cells) setText(cell, "–");
      if (row.name === chosen.value) row.tr.setAttribute("aria-current", "true");
      else row.tr.removeAttribute("aria-current");
    }
    const trials = affordable.map((row) => ({
      row,
      method: row.create(crowd),
      times: /** @type {number[]} */ ([]),
    }));
    return { crowd, trials, exact: METHODS.Combined(crowd, judge.value === "Swept") };
  }

  function dispose() {
    for (const method of [lab.exact, ...lab.trials.map((trial) => trial.method)]) method.dispose?.();
  }

  function update() {
    // One measurement for each picture: catching up on lost ticks would only slow a heavy frame further.
    if (!due) return;
    due = false;
    if (changed) {
      dispose();
      lab = setUp();
      changed = false;
      frame = 0;
    }
    lab.crowd.move(speed.value);
    const exact = measure(lab.exact).pairs;
    const audit = frame % AUDIT_FRAMES === 0;
    for (const { row, method, times } of lab.trials) {
      if (!audit && row.name !== chosen.value) continue;
      const { ms, pairs } = measure(method);
      const score = compare(pairs, exact);
      if (times.push(ms) > TIMES_KEPT) times.shift();
      const figures = [
        quantile(times, 0.5).toFixed(2),
        pairs.length,
        score.invented.length,
        score.missed.length,
      ];
      if (audit) for (const [index, cell] of row.cells.entries()) setText(cell, String(figures[index]));
      if (row.name !== chosen.value) continue;
      verdict = score;
      if (samples.push({ ms, color: row.color }) > PLOT.frames) samples.shift();
    }
    if (audit) showExact(exact.length);
    frame++;
  }

  /** @param {CanvasRenderingContext2D} pen */
  function drawField(pen) {
    const { things, width } = lab.crowd;
    const zoom = stage.width / width;
    const hit = new Set([...verdict.right, ...verdict.invented].flatMap(indexesOf));
    const { a: across, d: down } = pen.getTransform();
    pen.save();
    for (const [index, { x, y, rotation, image }] of things.entries()) {
      const [cos, sin] = [Math.cos(rotation) * zoom * across, Math.sin(rotation) * zoom * across];
      pen.setTransform(cos, sin, -sin, cos, x * zoom * across, y * zoom * down);
      pen.globalAlpha = hit.has(index) ? DIM : 1;
      pen.drawImage(canvasOf(image), -image.width / 2, -image.height / 2);
    }
    pen.restore();
    pen.lineWidth = 2 + 2 * zoom;
    pen.lineCap = "round";
    for (const pairs of [verdict.invented, verdict.missed]) {
      pen.strokeStyle = pairs === verdict.missed ? ink.gold : ink.red;
      pen.beginPath();
      for (const [a, b] of pairs.map(indexesOf)) {
        pen.moveTo(things[a].x * zoom, things[a].y * zoom);
        pen.lineTo(things[b].x * zoom, things[b].y * zoom);
      }
      pen.stroke();
    }
  }

  return {
    update,
    dispose,
    preview() {
      for (let frames = 0; frames < 24; frames++) {
        due = true;
        update();
      }
    },
    draw(pen) {
      drawField(pen);
      drawPlot(pen, samples, `${chosen.value}: time per frame`);
      due = true;
    },
  };
}
