// Things that fly across a stage one slow frame at a time, with speed sliders, pause, step and trails.
/** @import { Hit, Vec } from "hittest" */
/** @import { Stage } from "../../stage/stage.js" */
/** @import { Course, Motion, Place } from "./courses.js" */
import { along, drawArrow, drawCircle, drawDot, drawLabel, drawTag } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { prefersStillness } from "../../stage/stage.js";
import { advanced } from "./courses.js";

/**
 * @typedef {object} Flyer
 * @property {string} name
 * @property {string} color
 * @property {Course} course
 * @property {number} speed At first, in the course's unit.
 * @property {(pen: CanvasRenderingContext2D, at: Place) => void} draw
 */
/**
 * Judges one frame's move. A `Hit` says where in the move it came, and the flyer stops there. `true` says only
 * that the frame saw an overlap, and the flyer goes on.
 * @typedef {(from: Place, move: Motion, name: string) => boolean | Hit | null} Test
 */
/** @typedef {{ from: Place, move: Motion, to: Place, hit: ReturnType<Test> }} Frame */

/** Ten frames a second: slow enough to follow by eye. */
const TICKS_A_FRAME = 6;
/** How long a flight that plays by itself shows its end, in frames. */
const FRAMES_OF_REST = 12;
const STILL = { x: 0, y: 0, turn: 0 };

/** One flyer and the frames that it has flown. */
class Lane {
  /** @type {Frame[]} */
  frames = [];

  /** @param {Stage} stage @param {Flyer} flyer @param {() => void} onSpeed */
  constructor({ panel }, flyer, onSpeed) {
    this.flyer = flyer;
    this.slider = panel.slider(`${flyer.name} speed`, { ...flyer.course.range, value: flyer.speed }, onSpeed);
    this.report = panel.readout(flyer.name, Math.max(6, flyer.course.verb.length));
  }

  get at() {
    return this.frames.at(-1)?.to ?? this.flyer.course.start;
  }

  get move() {
    return this.flyer.course.move(this.slider.value);
  }

  /** The swept hit that stopped it, if one has. */
  get impact() {
    const hit = this.frames.at(-1)?.hit;
    return typeof hit === "object" ? hit : null;
  }

  get finished() {
    return this.impact !== null || this.flyer.course.isOver(this.at);
  }

  get verdict() {
    return this.frames.some(({ hit }) => hit) ? "hit" : this.finished ? "missed" : this.flyer.course.verb;
  }

  /** Whether the flyer is on the target now, be that before its first frame or after its last. @param {Test} test */
  isOnTarget(test) {
    const latest = this.frames.at(-1);
    return Boolean(latest ? latest.hit : test(this.at, STILL, this.flyer.name));
  }

  /** Flies on until it has flown `count` frames, or has finished. @param {number} count @param {Test} test */
  flyTo(count, test) {
    while (this.frames.length < count && !this.finished) {
      const { at: from, move } = this;
      const hit = test(from, move, this.flyer.name);
      const time = hit && hit !== true ? hit.time : 1;
      this.frames.push({ from, move, to: advanced(from, move, time), hit });
    }
  }

  /** @param {CanvasRenderingContext2D} pen */
  draw(pen) {
    const { course, color } = this.flyer;
    pen.strokeStyle = `${color}70`;
    pen.lineWidth = 1.5;
    pen.stroke(new Path2D(this.frames.map(({ from, to }) => course.trail(from, to)).join("")));
    drawDot(pen, course.mark(course.start), 4, color);
    for (const { to, hit } of this.frames) {
      drawDot(pen, course.mark(to), 4, color);
      if (hit === true) drawCircle(pen, course.mark(to), 7, ink.gold);
    }
    if (this.impact) {
      const { time, point, normal } = this.impact;
      const tag = along(point, course.tagOffset, 1);
      drawArrow(pen, point, along(point, normal, 76), ink.gold);
      const percent = Math.round(time * 100);
      drawTag(pen, `t = ${(percent / 100).toFixed(2)}`, tag.x, tag.y - 10, { color: ink.gold });
      drawTag(pen, `${percent}% into frame ${this.frames.length}`, tag.x, tag.y + 10, { color: ink.gold });
    }
    this.flyer.draw(pen, this.at);
    this.report(this.verdict);
  }
}

/** @param {Stage} stage @param {Flyer[]} flyers @param {Test} test */
export function flight(stage, flyers, test) {
  const { panel } = stage;
  const showFrame = panel.readout("Frame", 3);
  const playback = panel.pauseButton(prefersStillness());
  panel.button("Step", () => {
    playback.paused = true;
    step();
  });
  panel.button("Restart", restart);
  const lanes = flyers.map((flyer) => new Lane(stage, flyer, restart));
  let ticks = 0;
  let frame = 0;
  let rested = 0;

  /** Flies the same frames again, for when the target has moved: no old hit is left in empty space. */
  function replay() {
    rested = 0;
    for (const lane of lanes) {
      lane.frames = [];
      lane.flyTo(frame, test);
    }
  }

  function restart() {
    frame = 0;
    replay();
  }

  const isOver = () => lanes.every((lane) => lane.finished);

  /** Flies one frame, or after the last goes back to the start. */
  function step() {
    if (isOver()) return restart();
    frame++;
    for (const lane of lanes) lane.flyTo(frame, test);
  }

  return {
    lanes,
    restart,
    replay,
    get frame() {
      return frame;
    },
    /** Whether anything lies on the target, or has stopped against it. */
    get hit() {
      return lanes.some((lane) => lane.isOnTarget(test));
    },
    update() {
      if (playback.paused || ++ticks % TICKS_A_FRAME !== 0) return;
      if (!isOver() || ++rested > FRAMES_OF_REST) step();
    },
    preview() {
      while (lanes.some((lane) => !lane.finished && lane.at.x < stage.width * 0.75)) step();
    },
    /** @param {CanvasRenderingContext2D} pen */
    draw(pen) {
      for (const lane of lanes) lane.draw(pen);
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

/** @param {CanvasRenderingContext2D} pen @param {Vec} at @param {Lane} lane */
export function drawVerdict(pen, at, { flyer, verdict }) {
  const text = { hit: "hit!", missed: "missed" }[verdict] ?? ". . .";
  drawSign(pen, at, flyer, text, verdict === "hit");
}
