// Things that fly across a stage one slow frame at a time, with speed sliders, pause, step and trails.
/** @import { Hit, Vec } from "hittest" */
/** @import { Stage } from "../../stage/stage.js" */
import { along, drawArrow, drawCircle, drawDot, drawLabel } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { prefersStillness } from "../../stage/stage.js";

/**
 * @typedef {object} Flyer
 * @property {string} name
 * @property {string} color
 * @property {number} y
 * @property {number} speed Pixels a frame, at first.
 * @property {number} hop Which way its trail arches: -1 is up.
 * @property {(pen: CanvasRenderingContext2D, at: Vec) => void} draw
 */
/** Judges one frame's move. @typedef {(from: Vec, move: Vec) => boolean | Hit | null} Test */
/** @typedef {{ from: Vec, move: Vec, to: Vec, hit: ReturnType<Test> }} Frame */

const START_X = 15;
/** Ten frames a second: slow enough to follow by eye. */
const TICKS_A_FRAME = 6;
const FRAMES_OF_REST = 10;

/** @param {Stage} stage @param {Flyer[]} flyers @param {Test} test */
export function flight(stage, flyers, test) {
  const { panel } = stage;
  const showFrame = panel.readout("Frame");
  const pauseButton = panel.button("Pause", () => pause(!paused));
  panel.button("Step", () => {
    pause(true);
    step();
  });
  panel.button("Restart", restart);
  const lanes = flyers.map((flyer) => {
    const range = { min: 5, max: 700, step: 5, value: flyer.speed, unit: "px/frame" };
    return {
      ...flyer,
      slider: panel.slider(`${flyer.name} speed`, range, restart),
      report: panel.readout(flyer.name),
      at: { x: START_X, y: flyer.y },
      frames: /** @type {Frame[]} */ ([]),
      verdict: "flying",
    };
  });
  let paused = false;
  let ticks = 0;
  let frame = 0;
  let rested = 0;
  let hit = false;

  function restart() {
    frame = rested = 0;
    hit = false;
    for (const lane of lanes)
      Object.assign(lane, { at: { x: START_X, y: lane.y }, frames: [], verdict: "flying" });
  }

  function step() {
    const flying = lanes.filter((lane) => lane.at.x < stage.width);
    if (flying.length === 0) return restart();
    frame++;
    hit = false;
    for (const lane of flying) {
      const [from, move] = [lane.at, { x: lane.slider.value, y: 0 }];
      const result = test(from, move);
      lane.at = along(from, move, 1);
      lane.frames.push({ from, move, to: lane.at, hit: result });
      if (result) [hit, lane.verdict] = [true, "hit"];
      else if (lane.at.x >= stage.width && lane.verdict !== "hit") lane.verdict = "missed";
    }
  }

  /** @param {boolean} value */
  function pause(value) {
    paused = value;
    pauseButton.textContent = paused ? "Play" : "Pause";
  }
  pause(prefersStillness());

  /** @param {CanvasRenderingContext2D} pen @param {typeof lanes[0]} lane */
  function drawTrail(pen, lane) {
    const arches = lane.frames.map(({ from, move }) => {
      const rise = lane.hop * Math.min(move.x * 0.9, 150);
      return `M${from.x} ${from.y}q${move.x / 2} ${rise} ${move.x} 0`;
    });
    pen.strokeStyle = `${lane.color}70`;
    pen.lineWidth = 1.5;
    pen.stroke(new Path2D(arches.join("")));
    drawDot(pen, { x: START_X, y: lane.y }, 4, lane.color);
    for (const { to, hit } of lane.frames) {
      drawDot(pen, to, 4, lane.color);
      if (hit === true) drawCircle(pen, to, 7, ink.gold);
    }
    const swept = lane.frames.find((each) => each.hit);
    if (!swept?.hit || swept.hit === true) return;
    const { time, point, normal } = swept.hit;
    drawArrow(pen, point, along(point, normal, 76), ink.gold);
    lane.draw(pen, along(swept.from, swept.move, time));
    drawLabel(pen, `t = ${time.toFixed(2)}`, point.x - 40, point.y + lane.hop * 50, {
      color: ink.gold,
      align: 1,
    });
  }

  return {
    lanes,
    restart,
    /** Whether anything hit in the latest frame. */
    get hit() {
      return hit;
    },
    update() {
      if (paused || ++ticks % TICKS_A_FRAME !== 0) return;
      const landed = lanes.every((lane) => lane.at.x >= stage.width);
      if (!landed || ++rested > FRAMES_OF_REST) step();
    },
    preview() {
      while (lanes.some((lane) => lane.at.x < stage.width * 0.75)) step();
    },
    /** @param {CanvasRenderingContext2D} pen */
    draw(pen) {
      for (const lane of lanes) {
        drawTrail(pen, lane);
        lane.draw(pen, lane.at);
        lane.report(lane.verdict);
      }
      showFrame(frame);
    },
  };
}

/**
 * A signboard on two legs, lit when it has news.
 * @param {CanvasRenderingContext2D} pen @param {Vec} at
 * @param {{ name: string, color: string }} flyer @param {string} text @param {boolean} lit
 */
export function drawSign(pen, { x, y }, { name, color }, text, lit) {
  pen.fillStyle = ink.line;
  for (const side of [-60, 52]) pen.fillRect(x + side, y + 36, 8, 80);
  pen.fillStyle = color;
  pen.fillRect(x - 100, y - 40, 200, 80);
  pen.fillStyle = lit ? ink.paper : ink.deep;
  pen.fillRect(x - 96, y - 14, 192, 50);
  drawLabel(pen, name, x, y - 27, { color: ink.deep });
  drawLabel(pen, text, x, y + 11, { size: 4, color: lit ? ink.deep : color });
}

/** @param {CanvasRenderingContext2D} pen @param {Vec} at @param {Flyer & { verdict: string }} lane */
export function drawVerdict(pen, at, lane) {
  const text = { hit: "hit!", missed: "missed" }[lane.verdict] ?? ". . .";
  drawSign(pen, at, lane, text, lane.verdict === "hit");
}
