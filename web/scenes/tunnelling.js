// A pixel-art bullet against a crescent, once a frame or swept.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
/** @import { Flyer } from "./kit/flight.js" */
import { mask, overlaps, sweep } from "hittest";
import { dimmed, drawBoard, drawSprite } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { bullet as bulletImage, centred, crescent } from "../art/sprites.js";
import { draggable } from "../stage/drag.js";
import { straight } from "./kit/courses.js";
import { drawVerdict, flight } from "./kit/flight.js";

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const moonImage = crescent(52);
  const method = stage.panel.choice("Test", ["Swept", "Once a frame"], () => race.restart());

  // #region shown
  const bullet = mask(bulletImage, centred);
  const moon = mask(moonImage, centred);
  const moonAt = { x: 470, y: 200, scale: 5, rotation: 0 };

  /** @param {Vec} from @param {Vec} move */
  function test(from, move) {
    const pose = { ...from, scale: 4 };
    if (method.value === "Swept") {
      return sweep(bullet, pose, move, moon, moonAt);
    }
    pose.x += move.x;
    return overlaps(bullet, pose, moon, moonAt);
  }
  // #endregion

  /** @type {Flyer} */
  const flyer = {
    name: "Bullet",
    color: ink.red,
    course: straight(200, -1),
    speed: 145,
    draw: (pen, at) => drawSprite(pen, bulletImage, { ...at, scale: 4 }),
  };
  const showHit = stage.panel.lamp("Moon");
  const race = flight(stage, [flyer], test);
  const drawHandles = draggable(stage, [{ shape: moon, pose: moonAt, knob: 165 }], race.replay);

  return {
    update: race.update,
    preview: race.preview,
    draw(pen) {
      drawBoard(pen, stage);
      drawVerdict(pen, { x: 160, y: 390 }, race.lanes[0]);
      dimmed(pen, race.hit, () => drawSprite(pen, moonImage, moonAt));
      race.draw(pen);
      drawHandles(pen);
      showHit(race.hit);
    },
  };
}
