// Draws an image and its solid pixels at any scale. A canvas that shrinks an image skips pixels; this skips none.
/** @import { Mask, Pixels, Pose } from "hittest" */
import { mask } from "hittest";
import { canvasOf, carved, dimmed, opaque, posed } from "../../art/draw.js";
import { reduced } from "../../art/pixels.js";

/** The opacity of the pixels that are not solid. */
const GHOST = 0.2;

export class Likeness {
  /** How many of the image's pixels, each way, make one of `#small`. */
  #factor = 1;
  #small;
  /** @type {{ threshold: number, shape: Mask } | undefined} */
  #solid;

  /** @param {Pixels} image */
  constructor(image) {
    this.image = image;
    this.#small = image;
  }

  /**
   * Draws the image by its centre.
   * @param {CanvasRenderingContext2D} pen @param {Pose} pose @param {number} threshold @param {boolean} dim
   */
  draw(pen, pose, threshold, dim) {
    posed(pen, pose, () => {
      const { a, b } = pen.getTransform();
      this.#reduceBy(Math.ceil(1 / Math.hypot(a, b)));
      const [small, factor, solid] = [this.#small, this.#factor, this.#solidAt(threshold)];
      pen.translate(-this.image.width / 2, -this.image.height / 2);
      pen.scale(factor, factor);
      pen.globalAlpha = GHOST;
      pen.drawImage(canvasOf(small), 0, 0);
      pen.globalAlpha = 1;
      dimmed(pen, dim, () => pen.drawImage(carved(opaque(small), solid), 0, 0));
    });
  }

  /** @param {number} factor */
  #reduceBy(factor) {
    if (factor === this.#factor) return;
    this.dispose();
    this.#factor = factor;
    this.#small = reduced(this.image, factor);
  }

  /** @param {number} threshold */
  #solidAt(threshold) {
    if (this.#solid?.threshold !== threshold) this.dispose();
    this.#solid ??= { threshold, shape: mask(this.#small, { threshold }) };
    return this.#solid.shape;
  }

  dispose() {
    this.#solid?.shape.dispose();
    this.#solid = undefined;
  }
}
