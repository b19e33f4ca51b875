// The pixel method: two masks at any angle, and a point against one of them.
/** @import { Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { circle, contains, mask, overlaps } from "hittest";
import { dimmed, drawBoard, drawCross, drawFrame, drawSprite, drawTag, posed } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { key as keyImage, octopus as octopusImage } from "../art/sprites.js";
import { draggable } from "../stage/drag.js";

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // #region shown
  // An image, a canvas or ImageData will do.
  const centred = { anchor: { x: 0.5, y: 0.5 } };
  const key = mask(keyImage, centred);
  const octopus = mask(octopusImage, centred);
  const keyAt = { x: 150, y: 200, scale: 8, rotation: 0.3 };
  const octopusAt = { x: 450, y: 260, scale: 15, rotation: 0 };

  function isHit() {
    return overlaps(key, keyAt, octopus, octopusAt);
  }

  /** @param {Vec} point */
  function isUnder(point) {
    return contains(octopus, octopusAt, point);
  }

  // How many of the octopus's pixels, and where.
  function damage() {
    return octopus.overlap(octopusAt, key, keyAt);
  }
  // #endregion

  /** The point that is tested. It follows the pointer, stays where a finger was lifted, and takes keys. */
  const probe = { x: 150, y: 380 };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    stage.canvas.addEventListener(type, (event) => Object.assign(probe, stage.within(stage.point(event), 0)));
  }
  const drawHandles = draggable(
    stage,
    [
      { shape: key, pose: keyAt, knob: 70 },
      { shape: octopus, pose: octopusAt, knob: 190 },
      { shape: circle(6), pose: probe, keysOnly: true },
    ],
    { probing: true },
  );
  const showHit = stage.panel.lamp("Octopus");
  const showCount = stage.panel.readout("Pixels hit");
  const showPointer = stage.panel.lamp("Pointer");

  return {
    draw(pen) {
      drawBoard(pen, stage);
      const hit = isHit();
      const under = isUnder(probe);
      const { count, bounds } = damage();
      drawFrame(pen, octopus.bounds(octopusAt), under ? ink.violet : ink.line, true);
      dimmed(pen, hit, () => drawSprite(pen, octopusImage, octopusAt));
      posed(pen, octopusAt, () => {
        pen.strokeStyle = ink.red;
        pen.lineWidth = 0.2;
        if (count > 0)
          pen.strokeRect(
            octopus.offset.x + bounds.x,
            octopus.offset.y + bounds.y,
            bounds.width,
            bounds.height,
          );
      });
      drawSprite(pen, keyImage, keyAt);
      drawHandles(pen);
      drawCross(pen, probe);
      drawTag(pen, under ? "hit" : "point", probe.x, probe.y - 28, { color: under ? ink.gold : ink.mist });
      showHit(hit);
      showCount(count);
      showPointer(under);
    },
  };
}
