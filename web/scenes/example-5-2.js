// Example 5-2: the times of contact and separation, and an event at either.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { circle, overlapTimes } from "hittest";
import {
  along,
  dimmed,
  drawBall,
  drawBoard,
  drawCircle,
  drawCross,
  drawLabel,
  drawLine,
  drawTag,
} from "../art/draw.js";
import { ink } from "../art/palette.js";
import { drawSign, flight } from "./kit/flight.js";
import { BALL_RADIUS, BLUE, ballFlyer } from "./kit/race.js";

const EVENTS = [
  { name: "Contact", symbol: "t1", color: ink.gold },
  { name: "Separation", symbol: "t2", color: ink.cyan },
];

const REACH = BALL_RADIUS + BLUE.radius;
const RULER_Y = 104;

/** The equation of a frame and its solution, in numbers that a visitor can check. @param {Vec} from @param {Vec} move */
function workings(from, move) {
  const [dx, dy] = [from.x - BLUE.x, from.y - BLUE.y];
  const halfChord = Math.sqrt(REACH ** 2 - dy ** 2);
  return {
    equation: `(${dx} + ${move.x}t)² + ${dy}² = ${REACH}²`,
    solution: `t = (${-dx} ± ${halfChord.toFixed(2)}) / ${move.x}`,
  };
}

/** Marks where the frame began, and measures from there to the blue ball's centre. @param {CanvasRenderingContext2D} pen @param {Vec} from */
function drawStart(pen, from) {
  const [left, right] = [from, BLUE].map(({ x }) => ({ x, y: RULER_Y }));
  drawCircle(pen, from, BALL_RADIUS, ink.paper, true);
  drawCross(pen, BLUE);
  drawLine(pen, from, left, ink.mist, true);
  drawLine(pen, BLUE, right, ink.mist, true);
  drawLine(pen, left, right, ink.paper);
  drawTag(pen, `frame began at dx = ${from.x - BLUE.x}`, from.x, RULER_Y - 16, { color: ink.paper });
}

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // #region shown
  const ball = circle(BALL_RADIUS);
  const blue = circle(BLUE.radius);

  // overlapTimes finds the overlap that meets a move. To
  // see one coming, and going, ask of a longer move.
  const SPAN = 200; // Frames, each way.
  /** @param {Vec} from @param {Vec} move */
  function roots(from, move) {
    const start = along(from, move, -SPAN);
    const whole = { x: move.x * 2 * SPAN, y: move.y * 2 * SPAN };
    const times = overlapTimes(ball, start, whole, blue, BLUE);
    if (!times) return []; // The lines never come close.
    return [times.enter, times.exit].map((t) => (2 * t - 1) * SPAN);
  }

  // In a frame spent wholly inside, t1 < 0 and t2 > 1.
  /** @param {Vec} from @param {Vec} move */
  function isHit(from, move) {
    return overlapTimes(ball, from, move, blue, BLUE) !== null;
  }

  // Each event fires once, in the frame it falls in.
  /** @param {number} time */
  function fires(time) {
    return time > 0 && time <= 1;
  }
  // #endregion

  const showHit = stage.panel.lamp("Blue ball");
  const race = flight(stage, [ballFlyer("Green ball", ink.green, 1, 20)], isHit);
  const readouts = EVENTS.map(({ name, symbol }) => ({
    showTime: stage.panel.readout(symbol, 6),
    showEvent: stage.panel.readout(name, 8),
  }));
  const [showEquation, showSolution] = ["Equation", "Roots"].map((label) => stage.panel.readout(label, 28));

  return {
    update: race.update,
    preview: race.preview,
    draw(pen) {
      drawBoard(pen, stage);
      dimmed(pen, race.hit, () => drawBall(pen, BLUE, BLUE.radius, ink.blue));
      race.draw(pen);
      const [{ flyer, frames, move }] = race.lanes;
      const from = frames.at(-1)?.from ?? flyer.course.start;
      const { equation, solution } = workings(from, move);
      drawLabel(pen, equation, stage.width / 2, 40, { size: 3, color: ink.paper });
      drawStart(pen, from);
      showEquation(equation);
      showSolution(solution);
      const history = frames.map((frame) => roots(frame.from, frame.move));
      for (const [index, time] of roots(from, move).entries()) {
        const event = EVENTS[index];
        const when = history.findIndex((each) => fires(each[index]));
        const news = when < 0 ? "" : `frame ${when + 1}`;
        drawSign(pen, { x: 220 + index * 280, y: 390 }, event, news || ". . .", when >= 0);
        readouts[index].showTime(time.toFixed(2));
        readouts[index].showEvent(news || "not yet");

        const at = along(from, move, time);
        drawCircle(pen, at, BALL_RADIUS, event.color);
        drawLine(pen, { x: at.x, y: at.y + BALL_RADIUS }, { x: at.x, y: 276 }, event.color, true);
        const text = `${event.symbol} = ${time.toFixed(2)}`;
        drawTag(pen, text, at.x, 296, { size: 3, color: event.color, align: 0.85 - index * 0.7 });
      }
      showHit(race.hit);
    },
  };
}
