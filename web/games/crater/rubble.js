// Crumbs of ground that tumble off the screen. They are only drawn, and collide with nothing.
/** @import { Mask, Pixels, Vec } from "hittest" */
import { drawSprite } from "../../art/draw.js";
import { HEIGHT } from "./land.js";

const GRAVITY = 0.1;

/** The pixels of the ground's picture that a crumb covers. @param {Pixels} ground @param {Mask} crumb */
function cutOut(ground, crumb) {
  const image = crumb.toPixels();
  for (let at = 0; at < image.width * image.height; at++) {
    const [x, y] = [crumb.offset.x + (at % image.width), crumb.offset.y + Math.floor(at / image.width)];
    const from = 4 * (y * ground.width + x);
    image.data.set(ground.data.subarray(from, from + 3), 4 * at);
  }
  return image;
}

export function rubble() {
  /** @type {(Vec & { rotation: number, spin: number, fall: number, image: Pixels })[]} */
  let all = [];
  return {
    /** @param {Pixels} ground @param {Mask} crumb */
    add(ground, crumb) {
      const [x, y] = [crumb.offset.x + crumb.width / 2, crumb.offset.y + crumb.height / 2];
      all.push({
        x,
        y,
        rotation: 0,
        spin: (Math.random() - 0.5) / 2,
        fall: -1,
        image: cutOut(ground, crumb),
      });
    },
    update() {
      for (const piece of all) {
        piece.fall += GRAVITY;
        piece.y += piece.fall;
        piece.rotation += piece.spin;
      }
      all = all.filter(({ y }) => y < HEIGHT);
    },
    /** @param {CanvasRenderingContext2D} pen */
    draw(pen) {
      for (const piece of all) drawSprite(pen, piece.image, piece);
    },
  };
}
