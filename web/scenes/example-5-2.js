// Example 5-2: the times of contact and separation, and an event at either.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { circle, overlapTimes } from "hittest";
import { along, dimmed, drawBall, drawBoard, drawCircle, drawLine, drawTag } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { drawSign, flight } from "./kit/flight.js";
import { BALL_RADIUS, BLUE, ballFlyer } from "./kit/race.js";

const EVENTS = [
  { name: "Contact", symbol: "t1", color: ink.gold },
  { name: "Separation", symbol: "t2", color: ink.cyan },
];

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

  return {
    update: race.update,
    preview: race.preview,
    draw(pen) {
      drawBoard(pen, stage);
      dimmed(pen, race.hit, () => drawBall(pen, BLUE, BLUE.radius, ink.blue));
      race.draw(pen);
      const [{ flyer, frames, move }] = race.lanes;
      const from = along(flyer.course.start, move, race.frame - 1);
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
