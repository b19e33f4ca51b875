// BitmapData.hitTest on two images, beside the exact test that can turn them.
/** @import { Thing } from "../stage/grasp.js" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { mask, overlaps } from "hittest";
import { BitmapData, Point } from "hittest/flash";
import { carved, dimmed, drawBoard, drawFrame, drawSprite, opaque } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { enlarged } from "../art/pixels.js";
import { centred, comet as cometArt, octopus as octopusArt } from "../art/sprites.js";
import { draggable } from "../stage/drag.js";
import { exactSwitch } from "./kit/clips.js";

export const actionScript = `function isHit():Boolean {
  var first:Point = corner(octopus, octopusAt);
  var second:Point = corner(comet, cometAt);
  return octopus.hitTest(first, 255, comet, second, alpha);
}`;

/** @param {{ width: number, height: number }} image @param {import("hittest").Vec} centre */
const corner = (image, centre) => new Point(centre.x - image.width / 2, centre.y - image.height / 2);

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  // BitmapData knows no scale either, so the art is enlarged pixel by pixel.
  const [cometImage, octopusImage] = [enlarged(cometArt, 5), enlarged(octopusArt, 11)];
  const cometAt = { x: 190, y: 190, rotation: 0 };
  const octopusAt = { x: 520, y: 280 };
  const isExact = exactSwitch(stage);
  const alpha = stage.panel.slider("Comet threshold", { min: 0, max: 255, value: 64 }, () => {
    handle.shape.dispose();
    handle.shape = cometMask();
  });

  // #region shown
  // As Flash did it: upright, at whole pixels.
  const octopus = BitmapData.fromImageData(octopusImage);
  const comet = BitmapData.fromImageData(cometImage);
  function isHit() {
    const first = corner(octopus, octopusAt);
    const second = corner(comet, cometAt);
    return octopus.hitTest(first, 255, comet, second, alpha.value);
  }

  // Exact: masks take the whole pose, rotation too.
  const octopusMask = mask(octopusImage, centred);
  function cometMask() {
    return mask(cometImage, { ...centred, threshold: alpha.value });
  }
  /** @param {import("hittest").Mask} shape */
  function isExactHit(shape) {
    return overlaps(octopusMask, octopusAt, shape, cometAt);
  }
  // #endregion

  /** Where the comet is tested, which in Flash is not where it is drawn. */
  const testedAt = () => (isExact() ? cometAt : { ...cometAt, rotation: 0 });
  /** @type {Thing & { shape: import("hittest").Mask }} */
  const handle = {
    shape: cometMask(),
    pose: cometAt,
    knob: 90,
    ghost: () => ({ shape: handle.shape, pose: testedAt() }),
  };
  const drawHandles = draggable(stage, [handle]);
  const showHit = stage.panel.lamp("Octopus");

  return {
    draw(pen) {
      const hit = isExact() ? isExactHit(handle.shape) : isHit();
      const solid = carved(opaque(cometImage), handle.shape);
      const tested = testedAt();
      drawBoard(pen, stage);
      dimmed(pen, hit, () => drawSprite(pen, octopusImage, octopusAt));
      drawFrame(pen, handle.shape.bounds(tested), ink.mist, true);
      dimmed(pen, true, () => drawSprite(pen, solid, tested));
      drawSprite(pen, solid, cometAt);
      drawHandles(pen);
      showHit(hit);
    },
  };
}
