// The scene of examples 3, 4-3 and 5: a fast red ball and a slow green one fly at a big blue ball.
/** @import { Scene, Stage } from "../../stage/stage.js" */
/** @import { Flyer, Test } from "./flight.js" */
import { dimmed, drawBall, drawBoard } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { straight } from "./courses.js";
import { drawVerdict, flight } from "./flight.js";

export const BLUE = { x: 365, y: 180, radius: 54 };
export const BALL_RADIUS = 12;

/** @param {string} name @param {string} color @param {number} hop @param {number} speed @returns {Flyer} */
export const ballFlyer = (name, color, hop, speed) => ({
  name,
  color,
  speed,
  course: straight(BLUE.y + hop * 20, hop),
  draw: (pen, at) => drawBall(pen, at, BALL_RADIUS, color),
});

/** @param {Stage} stage @param {Test} test @returns {Scene & { restart: () => void }} */
export function raceScene(stage, test) {
  const showHit = stage.panel.lamp("Blue ball");
  const flyers = [ballFlyer("Red ball", ink.red, -1, 140), ballFlyer("Green ball", ink.green, 1, 20)];
  const race = flight(stage, flyers, test);
  return {
    update: race.update,
    preview: race.preview,
    restart: race.restart,
    draw(pen) {
      drawBoard(pen, stage);
      dimmed(pen, race.hit, () => drawBall(pen, BLUE, BLUE.radius, ink.blue));
      race.draw(pen);
      for (const [index, lane] of race.lanes.entries())
        drawVerdict(pen, { x: 220 + index * 280, y: 390 }, lane);
      showHit(race.hit);
    },
  };
}
