// Example 5-2: the times of contact and separation, and an event at either.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { circle, overlapTimes } from "hittest";
import { along, dimmed, drawBall, drawBoard, drawCircle, drawLabel, drawLine } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { drawSign, flight } from "./kit/flight.js";
import { BALL_RADIUS, BLUE, ballFlyer } from "./kit/race.js";

const EVENTS = [
  { name: "Contact", symbol: "t1", color: ink.gold, end: /** @type {const} */ ("enter") },
  { name: "Separation", symbol: "t2", color: ink.cyan, end: /** @type {const} */ ("exit") },
];

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // #region shown
  const ball = circle(BALL_RADIUS);
  const blue = circle(BLUE.radius);

  // Null, or { enter, exit }: t1 and t2. In a frame
  // spent wholly inside, t1 < 0 and t2 > 1.
  /** @param {Vec} from @param {Vec} move */
  function times(from, move) {
    return overlapTimes(ball, from, move, blue, BLUE);
  }

  // Each event fires once, in the frame it falls in.
  /** @param {number} time */
  function fires(time) {
    return time > 0 && time <= 1;
  }
  // #endregion

  const showHit = stage.panel.lamp("Blue ball");
  const race = flight(
    stage,
    [ballFlyer("Green ball", ink.green, 1, 20)],
    (from, move) => !!times(from, move),
  );
  const readouts = EVENTS.map(({ name, symbol }) =>
    [symbol, name].map((label) => stage.panel.readout(label)),
  );

  return {
    update: race.update,
    preview: race.preview,
    draw(pen) {
      drawBoard(pen, stage);
      dimmed(pen, race.hit, () => drawBall(pen, BLUE, BLUE.radius, ink.blue));
      race.draw(pen);
      const { frames } = race.lanes[0];
      const history = frames.map(({ from, move }) => times(from, move));
      for (const [index, event] of EVENTS.entries()) {
        const now = history.at(-1)?.[event.end].toFixed(2);
        const when = history.findIndex((each) => each && fires(each[event.end]));
        const news = when < 0 ? "" : `frame ${when + 1}`;
        drawSign(pen, { x: 220 + index * 280, y: 390 }, event, news || ". . .", when >= 0);
        readouts[index][0](now ?? "none");
        readouts[index][1](news || "not yet");

        const first = history.findIndex(Boolean);
        const time = history[first]?.[event.end];
        if (time === undefined) continue;
        const at = along(frames[first].from, frames[first].move, time);
        drawCircle(pen, at, BALL_RADIUS, event.color);
        drawLine(pen, { x: at.x, y: at.y + BALL_RADIUS }, { x: at.x, y: 276 }, event.color, true);
        const text = now ? `${event.symbol} = ${now}` : event.symbol;
        drawLabel(pen, text, at.x, 296, { size: 3, color: event.color, align: 0.85 - index * 0.7 });
      }
      showHit(race.hit);
    },
  };
}
