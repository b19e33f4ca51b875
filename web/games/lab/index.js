// The stress lab: its controls, its field, and the timing and scoring that fill its table.
/** @import { Scene, Stage } from "../../stage/stage.js" */
import { canvasOf, DIM, drawLabel } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { counted } from "../../page/words.js";
import { prefersStillness } from "../../stage/stage.js";
import { compare, createCrowd, indexesOf, pairsOf } from "./crowd.js";
import { METHODS } from "./rules.js";
import { record, stopwatch } from "./stopwatch.js";
import { resultsTable } from "./table.js";

/** Testing every pair of more things than this would freeze the page. */
const PIXEL_LIMIT = 1000;
/** Every so many frames, all methods are scored on the same frame. */
const AUDIT_FRAMES = 20;
/** After a timed run, the next waits a frame for each so many milliseconds that it took. */
const TIMING_MS_A_FRAME = 2;
/** Colours that no sprite has. */
const LINES = { invented: "#ff2020", missed: ink.green };

const SWEPT_NOTE = "A true hit counts for a method that reported it in this frame or the last.";
/** @param {number} count */
const betweenNote = (count) =>
  `Fast also found ${counted(count, "hit")} between frames, which only Swept counts.`;

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { panel } = stage;
  const table = resultsTable(Object.keys(METHODS), "Box");
  panel.readouts.after(table.element);
  const judge = panel.choice("Judge", ["Each frame", "Swept"], invalidate);
  const count = panel.slider("Objects", { min: 50, max: 5000, step: 50, value: 150 }, invalidate);
  const speed = panel.slider(
    "Speed",
    { min: 0, max: 40, step: 0.5, value: prefersStillness() ? 0 : 0.5, unit: "px/frame" },
    invalidate,
  );
  const showExact = panel.readout("Exact hits");

  let changed = false;
  let due = true;
  let lab = setUp();

  /** A dragged slider fires many times a frame, so the lab is rebuilt at the next tick. */
  function invalidate() {
    changed = true;
  }

  /** Why a method is left out, if it is. @param {string} name */
  function excuse(name) {
    if (name !== "Pixel" || count.value <= PIXEL_LIMIT) return "";
    const tests = counted((count.value * (count.value - 1)) / 2, "test");
    return `Not run above ${counted(PIXEL_LIMIT, "object")}: ${tests} a frame would freeze the page.`;
  }

  function setUp() {
    const newCrowd = () => createCrowd(count.value, stage.width / stage.height);
    const [crowd, filmed] = [newCrowd(), newCrowd()];
    const film = record(filmed, speed.value);
    const trials = Object.entries(METHODS).flatMap(([name, create]) => {
      const row = table.rows[name];
      row.reset(excuse(name));
      if (excuse(name)) return [];
      const [scored, timed] = [create(crowd), create(filmed)];
      return { name, row, scored, timed, watch: stopwatch(timed, film) };
    });
    const found = Object.fromEntries(trials.map(({ name, scored }) => [name, pairsOf(scored, crowd.things)]));
    table.showNote("…");
    return { crowd, trials, found, verdict: compare([], []), frame: 0, turn: 0, nextTiming: 0 };
  }

  function dispose() {
    for (const method of lab.trials.flatMap(({ scored, timed }) => [scored, timed])) method.dispose?.();
  }

  /** Scores the method on show, and now and then all of them. */
  function score() {
    const audit = lab.frame % AUDIT_FRAMES === 0;
    const beforeAudit = (lab.frame + 1) % AUDIT_FRAMES === 0;
    // Fast sweeps from the last frame that it saw, so it must see them all.
    const needed = ["Combined", "Fast", table.chosen];
    const trials = lab.trials.filter(({ name }) => audit || beforeAudit || needed.includes(name));
    const earlier = lab.found;
    const found = Object.fromEntries(
      trials.map(({ name, scored }) => [name, pairsOf(scored, lab.crowd.things)]),
    );
    lab.found = found;

    const swept = judge.value === "Swept";
    const exact = swept ? found.Fast : found.Combined;
    lab.verdict = compare([], []);
    for (const { name, row } of trials.filter(
      ({ name }) => earlier[name] && (audit || name === table.chosen),
    )) {
      const verdict = compare(found[name], exact, swept ? earlier[name] : []);
      // What Fast finds between two frames is no invention, though this judge does not look there.
      const between = name === "Fast" ? verdict.invented.splice(0) : null;
      if (name === table.chosen) lab.verdict = verdict;
      if (!audit) continue;
      const { right, invented, missed } = verdict;
      row.showCounts([right.length + invented.length, invented.length, missed.length]);
      if (between) table.showNote(swept ? SWEPT_NOTE : betweenNote(between.length));
    }
    if (audit) showExact(exact.length);
  }

  /** Times the methods in turn, seldom enough to keep the field moving. */
  function time() {
    if (lab.frame < lab.nextTiming) return;
    const { row, watch } = lab.trials[lab.turn++ % lab.trials.length];
    const ms = watch.run();
    row.showTime(ms);
    lab.nextTiming = lab.frame + Math.min(AUDIT_FRAMES, ms / TIMING_MS_A_FRAME);
  }

  function update() {
    // One frame for each picture: catching up on lost ticks would only slow a heavy frame further.
    if (!due) return;
    due = false;
    if (changed) {
      dispose();
      lab = setUp();
      changed = false;
    }
    lab.crowd.move(speed.value);
    score();
    time();
    lab.frame++;
  }

  /** @param {CanvasRenderingContext2D} pen */
  function draw(pen) {
    const { crowd, verdict } = lab;
    const { things, width } = crowd;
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
      pen.strokeStyle = pairs === verdict.missed ? LINES.missed : LINES.invented;
      pen.beginPath();
      for (const [a, b] of pairs.map(indexesOf)) {
        pen.moveTo(things[a].x * zoom, things[a].y * zoom);
        pen.lineTo(things[b].x * zoom, things[b].y * zoom);
      }
      pen.stroke();
    }
    if (excuse(table.chosen)) drawNoResult(pen);
    due = true;
  }

  /** A field without lines would pass for a perfect score. @param {CanvasRenderingContext2D} pen */
  function drawNoResult(pen) {
    const [x, y] = [stage.width / 2, stage.height / 2];
    pen.fillStyle = `${ink.deep}e0`;
    pen.fillRect(0, 0, stage.width, stage.height);
    drawLabel(pen, "no result", x, y - 24, { size: 5, color: ink.paper });
    drawLabel(pen, `${table.chosen} stops at ${counted(PIXEL_LIMIT, "object")}`, x, y + 28, { size: 3 });
  }

  return { update, dispose, draw, preview: score };
}
