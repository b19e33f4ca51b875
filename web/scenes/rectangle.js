// The rectangle method: two boxes, with their shadows on each axis.
/** @import { Scene, Stage } from "../stage/stage.js" */
import { box, overlaps } from "hittest";
import { dimmed, drawBoard, drawFrame, drawSprite } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { blueBricks, crate as crateArt } from "../art/sprites.js";
import { draggable } from "../stage/drag.js";

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // #region shown
  const centred = { anchor: { x: 0.5, y: 0.5 } };
  const crate = box(96, 96, centred);
  const wall = box(240, 160, centred);
  const crateAt = { x: 170, y: 180 };
  const wallAt = { x: 460, y: 250 };

  function isHit() {
    return overlaps(crate, crateAt, wall, wallAt);
  }
  // #endregion

  const drawHandles = draggable(stage, [
    { shape: crate, pose: crateAt },
    { shape: wall, pose: wallAt },
  ]);
  const showHit = stage.panel.lamp("Wall");
  const showX = stage.panel.readout("|dx|");
  const showY = stage.panel.readout("|dy|");
  /** @param {number} gap @param {number} reach */
  const comparison = (gap, reach) =>
    `${Math.floor(Math.abs(gap))} ${Math.abs(gap) < reach ? "<" : "≥"} ${reach}`;

  return {
    draw(pen) {
      drawBoard(pen, stage);
      const hit = isHit();
      const [a, b] = [crate.bounds(crateAt), wall.bounds(wallAt)];
      for (const [lane, { x, y, width, height }] of [a, b].entries()) {
        const color = [ink.gold, ink.blue][lane];
        pen.fillStyle = `${color}12`;
        pen.fillRect(x, y + height, width, stage.height);
        pen.fillRect(0, y, x, height);
        pen.fillStyle = color;
        pen.fillRect(x, stage.height - 12 - lane * 10, width, 8);
        pen.fillRect(4 + lane * 10, y, 8, height);
      }
      dimmed(pen, hit, () => {
        for (let y = 40; y < b.height; y += 80) {
          for (let x = 40; x < b.width; x += 80)
            drawSprite(pen, blueBricks, { x: b.x + x, y: b.y + y, scale: 5 });
        }
        drawFrame(pen, b, ink.blue);
      });
      drawSprite(pen, crateArt, { ...crateAt, scale: 6 });
      drawHandles(pen);
      showHit(hit);
      showX(comparison(crateAt.x - wallAt.x, (a.width + b.width) / 2));
      showY(comparison(crateAt.y - wallAt.y, (a.height + b.height) / 2));
    },
  };
}
