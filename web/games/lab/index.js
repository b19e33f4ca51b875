// The stress lab: its controls, its field, and the timing and scoring that fill its table.
/** @import { Scene, Stage } from "../../stage/stage.js" */
import { canvasOf, DIM } from "../../art/draw.js";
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
    return { crowd, trials, verdict: compare([], []), frame: 0, turn: 0, nextTiming: 0 };
  }

  function dispose() {
    for (const method of lab.trials.flatMap(({ scored, timed }) => [scored, timed])) method.dispose?.();
  }

  /** Scores the method on show, and now and then all of them. */
  function score() {
    const audit = lab.frame % AUDIT_FRAMES === 0;
    // Fast sweeps from the last frame that it saw, so it must see them all.
    const needed = ["Combined", "Fast", table.chosen];
    const trials = lab.trials.filter(({ name }) => audit || needed.includes(name));
    const found = Object.fromEntries(
      trials.map(({ name, scored }) => [name, pairsOf(scored, lab.crowd.things)]),
    );
    const exact = judge.value === "Swept" ? found.Fast : found.Combined;
    lab.verdict = compare([], []);
    for (const { name, row } of trials) {
      // What Fast finds between two frames is no invention, though the other judge does not look there.
      const verdict = compare(found[name], name === "Fast" ? found.Fast : exact);
      if (name === table.chosen) lab.verdict = verdict;
      if (audit) row.showCounts([found[name].length, verdict.invented.length, verdict.missed.length]);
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
      pen.strokeStyle = pairs === verdict.missed ? ink.gold : ink.red;
      pen.beginPath();
      for (const [a, b] of pairs.map(indexesOf)) {
        pen.moveTo(things[a].x * zoom, things[a].y * zoom);
        pen.lineTo(things[b].x * zoom, things[b].y * zoom);
      }
      pen.stroke();
    }
    due = true;
  }

  return { update, dispose, draw, preview: score };
}
