// A pixel-art bullet and a swung sword against a crescent, once a frame or swept.
/** @import { Scene, Stage } from "../stage/stage.js" */
/** @import { Motion, Place } from "./kit/courses.js" */
/** @import { Flyer } from "./kit/flight.js" */
import { mask, overlaps, sweep } from "hittest";
import { canvasOf, dimmed, drawBoard, drawSprite, posed } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { bullet as bulletImage, centred, crescent, sword as swordImage } from "../art/sprites.js";
import { draggable } from "../stage/drag.js";
import { straight, swing } from "./kit/courses.js";
import { drawVerdict, flight } from "./kit/flight.js";

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const moonImage = crescent(52);
  const method = stage.panel.choice("Test", ["Swept", "Once a frame"], () => race.restart());

  // #region shown
  const bullet = mask(bulletImage, centred);
  const hilt = { anchor: { x: 0, y: 0.5 } };
  const sword = mask(swordImage, hilt); // It turns about its origin.
  const moon = mask(moonImage, centred);
  const moonAt = { x: 470, y: 200, scale: 5, rotation: 0 };

  // A move is { x, y, turn }: the bullet only
  // goes along, and the sword only turns.
  /** @param {Place} from @param {Motion} move @param {string} name */
  function test(from, move, name) {
    const shape = name === "Sword" ? sword : bullet;
    const pose = { ...from, scale: 4 };
    if (method.value === "Swept") {
      return sweep(shape, pose, move, moon, moonAt);
    }
    pose.x += move.x;
    pose.rotation += move.turn;
    return overlaps(shape, pose, moon, moonAt);
  }
  // #endregion

  /** @param {import("hittest").Pixels} image @param {import("hittest").Mask} shape @returns {Flyer["draw"]} */
  const drawing =
    (image, { offset }) =>
    (pen, at) =>
      posed(pen, { ...at, scale: 4 }, () => pen.drawImage(canvasOf(image), offset.x, offset.y));
  /** @type {Flyer[]} */
  const flyers = [
    {
      name: "Bullet",
      color: ink.red,
      course: straight(200, -1),
      speed: 145,
      draw: drawing(bulletImage, bullet),
    },
    {
      name: "Sword",
      color: ink.cyan,
      course: swing({ x: 606, y: 345 }, sword.width * 4),
      speed: 110,
      draw: drawing(swordImage, sword),
    },
  ];
  const showHit = stage.panel.lamp("Moon");
  const race = flight(stage, flyers, test);
  const drawHandles = draggable(stage, [{ shape: moon, pose: moonAt, knob: 165 }], { onMove: race.replay });

  return {
    update: race.update,
    preview: race.preview,
    draw(pen) {
      drawBoard(pen, stage);
      for (const [index, lane] of race.lanes.entries())
        drawVerdict(pen, { x: 120 + index * 220, y: 420 }, lane);
      dimmed(pen, race.hit, () => drawSprite(pen, moonImage, moonAt));
      race.draw(pen);
      drawHandles(pen);
      showHit(race.hit);
    },
  };
}
